import {
  concatMap,
  itemsOf,
  placeholderFor,
  placeholdersIn,
  UNKNOWN_TEXT,
} from "@iam-radius/common";
import { shortHashOf } from "./hash";

/** The resource or instance that an expression refers to, after following variables and module outputs. */
export type Reference = {
  /** Absolute. A module or resource without its key stands for any instance. */
  address: string;
  attribute?: string;
  /** The expression also reads `each.key` or `count.index`, so it likely means this key. */
  sameKey?: string | number;
};

/** A value that only the apply, or a fuller input, can tell. */
export type Unknown = {
  $unknown: Reference[];
  /** The expression also reads something that the input lacks, such as a local. */
  opaque?: true;
  /** Where no reference shows: the resource that it likely comes from. It is only told to the reader. */
  likely?: string;
  /** For a string whose literal parts are known: the whole, with a `placeholder` for each unknown part. */
  text?: string;
  /** Stands for this many unchanged elements or attributes, which plan text leaves out. */
  hidden?: number;
  /** For a JSON string: what plan text shows of its content. */
  shown?: Value;
};

export type Value = null | boolean | number | string | Unknown | Value[] | Attributes;

/** A missing attribute is unseen; `null` is unset. */
export type Attributes = { [name: string]: Value };

export function isUnknown(value: Value | undefined): value is Unknown {
  return typeof value === "object" && value !== null && "$unknown" in value;
}

export function isAttributes(value: Value | undefined): value is Attributes {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isUnknown(value);
}

export function fieldOf(value: Value | undefined, name: string): Value | undefined {
  const attributes: Attributes | undefined = isAttributes(value) ? value : undefined;
  return attributes?.[name];
}

export function mapValues(
  values: Attributes,
  map: (value: Value, name: string) => Value,
): Attributes {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, map(value, name)]),
  );
}

/** Every unknown inside a value, at any depth. */
export function unknownsIn(value: Value | undefined): Unknown[] {
  if (isUnknown(value)) return [value];
  if (typeof value !== "object" || value === null) return [];
  return Object.values(value).flatMap(unknownsIn);
}

/** The placeholder for what a reference will give. */
export function placeholder(reference?: Reference): string {
  if (!reference) return UNKNOWN_TEXT;
  return placeholderFor([reference.address, reference.attribute].filter(Boolean).join("."));
}

/** The placeholder for an unknown with no reference, which names the resource that it likely comes from. */
export function guessedPlaceholder(likely: string | undefined): string {
  return likely === undefined ? placeholder() : placeholderFor(`unknown, likely ${likely}`);
}

export function hasBarePlaceholder(text: string): boolean {
  return placeholdersIn(text).some((name) => /^unknown(?:$|,)/.test(name));
}

/** Plan text's mark for what it leaves out of a list, or, under `HIDDEN_KEY`, of an object. */
export function isHidden(value: Value | undefined): value is Unknown & { hidden: number } {
  return isUnknown(value) && value.hidden !== undefined;
}

/** Stands for a secret. It holds no separator of an ARN, and is the same for the same text. */
export function sensitiveMark(secret: string): string {
  return `(sensitive-${shortHashOf(secret)})`;
}

/** The values at a dotted path, through every repeated block and list on the way. */
export function valuesAt(value: Value | undefined, path: string): Value[] {
  return path
    .split(".")
    .reduce<Value[]>(
      (found, name) => concatMap(found, (each) => itemsOf(fieldOf(each, name) ?? [])),
      value === undefined ? [] : [value],
    );
}

/** A resource's kept values on one side of the change. `undefined` if it does not exist then. */
export function attributesAt(
  { actions, before, after }: { actions: string[]; before?: Attributes; after?: Attributes },
  side: "before" | "after",
): Attributes | undefined {
  if (side === "before") return before;
  return after ?? (actions.includes("delete") ? undefined : before);
}
