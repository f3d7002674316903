import { cached, compareText } from "@iam-radius/common";
import { isObject } from "../../model/json";
import { hasPlaceholder, placeholder, type Reference, type Unknown } from "../../model/value";
import { OPAQUE, Unresolved } from "../keep";

/** A resource or a module, whose attributes are worked out only when they are read. */
export class Lazy {
  constructor(
    readonly get: (key: string | number | Unresolved, isAttribute: boolean) => Hcl,
    /** What it is when it is used as a whole. */
    readonly whole: () => Hcl,
  ) {}
}

/** An object whose members are worked out by name. */
export function namespace(get: (name: string) => Hcl, whole: () => Hcl = () => OPAQUE): Lazy {
  return new Lazy((key) => (typeof key === "string" ? get(key) : OPAQUE), whole);
}

export type Hcl = null | boolean | number | string | Unresolved | Lazy | Hcl[] | Map<string, Hcl>;

/** A set iterates with its elements as keys. */
export class HclSet extends Array<Hcl> {
  static override get [Symbol.species](): ArrayConstructor {
    return Array;
  }
}

/** What Terraform would report as an error, and `try` would catch. Made once, as a stack trace is slow. */
export const FAILURE = new Error("The expression has no value");

export function attempt(evaluate: () => Hcl): Hcl | undefined {
  try {
    return evaluate();
  } catch (error) {
    if (error === FAILURE) return undefined;
    throw error;
  }
}

export function referenceTo(reference: Reference): Unresolved {
  return new Unresolved({ $unknown: [reference] });
}

export function forced(value: Hcl): Exclude<Hcl, Lazy> {
  return value instanceof Lazy ? forced(value.whole()) : value;
}

export function unresolvedIn(value: Hcl): Unknown[] {
  const whole = forced(value);
  if (whole instanceof Unresolved) return [whole.unknown];
  if (whole instanceof Map) return [...whole.values()].flatMap(unresolvedIn);
  return Array.isArray(whole) ? whole.flatMap(unresolvedIn) : [];
}

/** An unknown text that is worked out from these values. */
export function derivedFrom(values: Hcl[], text: string): Unresolved {
  const unknowns = unresolvedIn(values);
  const references = unknowns.flatMap(({ $unknown }) => $unknown);
  const distinct = new Map(references.map((reference) => [placeholder(reference), reference]));
  const unknown: Unknown = { $unknown: [...distinct.values()], text };
  if (unknowns.length === 0 || unknowns.some(({ opaque }) => opaque)) unknown.opaque = true;
  return new Unresolved(unknown);
}

/** A value inside a string, with a placeholder for what is unknown. */
export function textOf(value: Hcl): string {
  const whole = forced(value);
  if (whole instanceof Unresolved) {
    const { $unknown, opaque, text } = whole.unknown;
    return text ?? placeholder($unknown.length === 1 && !opaque ? $unknown[0] : undefined);
  }
  if (typeof whole === "object") throw FAILURE;
  return String(whole);
}

/** A string that was built from `parts`, which is unknown if one of them is. */
export function builtFrom(parts: Hcl[], text: string): Hcl {
  return unresolvedIn(parts).length > 0 ? derivedFrom(parts, text) : text;
}

export function sortedEntries(map: Map<string, Hcl>): [string, Hcl][] {
  return [...map].sort(([a], [b]) => compareText(a, b));
}

/** As JSON would hold it, with `unresolved` in place of each unknown. */
export function plainOf(
  value: Hcl,
  unresolved: (value: Unresolved) => unknown = (same) => same,
): unknown {
  const whole = forced(value);
  if (whole instanceof Unresolved) return unresolved(whole);
  if (Array.isArray(whole)) return whole.map((item) => plainOf(item, unresolved));
  if (!(whole instanceof Map)) return whole;
  return Object.fromEntries(
    sortedEntries(whole).map(([key, item]) => [key, plainOf(item, unresolved)]),
  );
}

/** `unresolved` stands for each unknown, and is what the gaps of a text come from. */
export function fromPlain(json: unknown, unresolved: Hcl = OPAQUE): Hcl {
  if (json instanceof Unresolved) return unresolved;
  if (Array.isArray(json)) return json.map((item) => fromPlain(item, unresolved));
  if (isObject(json))
    return new Map(Object.entries(json).map(([key, item]) => [key, fromPlain(item, unresolved)]));
  if (typeof json === "string" && hasPlaceholder(json)) return derivedFrom([unresolved], json);
  return typeof json === "string" || typeof json === "number" || typeof json === "boolean"
    ? json
    : null;
}

/** Equal for equal values. */
export function identityOf(value: Hcl): string {
  return JSON.stringify(plainOf(value, textOf));
}

const sizes = new WeakMap<object, number>();

/** Counts a shared part each time that it is used, without walking it again. */
export function sizeOf(value: Hcl): number {
  if (typeof value === "string") return value.length;
  if (value instanceof Unresolved)
    return value.unknown.$unknown.length + (value.unknown.text?.length ?? 1);
  if (!(value instanceof Map || Array.isArray(value))) return 1;
  return cached(sizes, value, () =>
    [...value.values()].reduce<number>((sum, item) => sum + sizeOf(item) + 1, 0),
  );
}
