import { isCollection, isOpenList, Lazy, Sensitive, Unknown, type Value } from "./value";

/** What a value holds at any depth. A collection never changes, so the summary of a large or nested one is cached. */
type Summary = { size: number; hasUnknown: boolean; hasMark: boolean; hasLazy: boolean };

const SCALAR: Summary = { size: 1, hasUnknown: false, hasMark: false, hasLazy: false };
const UNKNOWN: Summary = { ...SCALAR, hasUnknown: true };
const LAZY: Summary = { ...UNKNOWN, hasLazy: true };

const summaries = new WeakMap<object, Summary>();

/** Most collections are short-lived lists of arguments, which cost less to walk again than to cache. */
const LARGEST_UNCACHED = 8;

function combined(whole: object, parts: Iterable<Value>[], hasUnknown: boolean): Summary {
  const total = { size: 1, hasUnknown, hasMark: false, hasLazy: false };
  let count = 0;
  let isNested = false;
  for (const values of parts) {
    for (const value of values) {
      const part = summaryOf(value);
      total.size += (typeof value === "string" ? value.length : part.size) + 1;
      total.hasUnknown ||= part.hasUnknown;
      total.hasMark ||= part.hasMark;
      total.hasLazy ||= part.hasLazy;
      count++;
      isNested ||= part !== SCALAR && part !== UNKNOWN && part !== LAZY;
    }
  }
  if (isNested || count > LARGEST_UNCACHED) summaries.set(whole, total);
  return total;
}

/** A lazy object counts as unknown, because it is not evaluated here. */
export function summaryOf(value: Value): Summary {
  if (typeof value !== "object" || value === null) return SCALAR;
  if (value instanceof Lazy) return LAZY;
  if (value instanceof Sensitive)
    return { ...summaryOf(value.value), size: sizeOf(value.value), hasMark: true };
  if (value instanceof Unknown) {
    const { origin } = value;
    if (origin.kind !== "template") return UNKNOWN;
    return summaries.get(value) ?? combined(value, [origin.parts], true);
  }
  if (!isCollection(value)) return SCALAR;
  return (
    summaries.get(value) ??
    combined(
      value,
      value instanceof Map ? [value.keys(), value.values()] : [value],
      isOpenList(value),
    )
  );
}

/** Roughly its length as text. A shared part counts each time that it is used. */
export function sizeOf(value: Value): number {
  return typeof value === "string" ? value.length : summaryOf(value).size;
}

export function isWhollyKnown(value: Value): boolean {
  return !summaryOf(value).hasUnknown;
}
