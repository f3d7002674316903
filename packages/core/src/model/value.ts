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
  /** For a string whose literal parts are known: the whole, with a `placeholder` in each gap. */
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

/** Stands for unknown text inside a string. IAM allows neither bracket in a policy. */
export function placeholder(reference?: Reference): string {
  if (!reference) return "⟨unknown⟩";
  return `⟨${reference.address}${reference.attribute ? `.${reference.attribute}` : ""}⟩`;
}

/** The same where not even a reference shows, with a guess for the reader. */
export function guessedPlaceholder(likely: string | undefined): string {
  return likely === undefined ? placeholder() : `⟨unknown, likely ${likely}⟩`;
}

export function hasBarePlaceholder(text: string): boolean {
  return /⟨unknown[⟩,]/.test(text);
}

export function hasPlaceholder(text: string): boolean {
  return text.includes("⟨");
}

/** Plan text's mark for what it leaves out of a list, or, under `HIDDEN_KEY`, of an object. */
export function isHidden(value: Value | undefined): value is Unknown & { hidden: number } {
  return isUnknown(value) && value.hidden !== undefined;
}

export const HIDDEN_KEY = "…";

/** Stands for a secret. It holds no separator of an ARN, and is the same for the same text. */
export function sensitiveMark(secret: string): string {
  return `(sensitive-${shortHashOf(secret)})`;
}

/** People mask ids by hand with a run of `x`, and a reader masks what is sensitive. */
export function isMasked(text: string): boolean {
  return /x{3}|\*{3}|\(sensitive-/i.test(text);
}
