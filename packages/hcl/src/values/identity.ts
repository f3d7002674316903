// Equality, and the order of a set's elements.
import { cached, oncePer, sha256Of } from "@iam-radius/common";
import { generalText, numberText } from "./number-text";
import { compareNumbers, exactInteger, isNumeric } from "./numbers";
import { markSensitive, withoutMarks } from "./sensitive";
import { isWhollyKnown } from "./summary";
import { typeKey, type Type } from "./types";
import { compareStrings } from "./unicode";
import { isSurelySet, labelOf, settled } from "./unknowns";
import {
  bare,
  isCollection,
  isNull,
  Sequence,
  sequenceOf,
  TypedMap,
  typeOf,
  Unknown,
  type Key,
  type Members,
  type Sensitive,
  type Value,
} from "./value";

const identityOfUnknown = oncePer(({ origin }: Unknown): string => {
  if (origin.kind === "opaque") return "?";
  if (origin.kind === "reference") return `?${JSON.stringify(origin.reference)}`;
  if (origin.kind === "template") return `?(${origin.parts.map(identityOf).join()})`;
  const expression = `${origin.operation} ${origin.operands.map(identityOf).join()}`;
  return `?${sha256Of(expression)}`;
});

const sorted = (members: Members) => [...members].sort((a, b) => compareElements(a[0], b[0]));
const sortedOnce = oncePer(sorted);

/** A small map costs less to sort again than to cache. */
const LARGEST_UNCACHED = 16;

/** Known keys in Terraform's order, and then the unknown ones. */
export function sortedMembers(members: Members): [Key, Value][] {
  return members.size > LARGEST_UNCACHED ? sortedOnce(members) : sorted(members);
}

const identityOfCollection = oncePer((value: Value[] | Members): string => {
  const items = value instanceof Map ? sortedMembers(value).flat() : value;
  return `${typeKey(typeOf(value))}[${items.map(identityOf).join()}]`;
});

/** A text that is equal for equal values. Unknowns are equal here if they have the same expression. */
export function identityOf(value: Value): string {
  const whole = bare(value);
  if (typeof whole === "string") return JSON.stringify(whole);
  if (typeof whole === "boolean" || typeof whole === "number") return String(whole);
  if (isNumeric(whole)) return String(exactInteger(whole) ?? numberText(whole));
  if (whole instanceof Unknown) return identityOfUnknown(whole);
  return isCollection(whole) ? identityOfCollection(whole) : "null";
}

/** `undefined` if it depends on an unknown. */
export function areEqual(first: Value, second: Value): boolean | undefined {
  if (typeof first === "string" && typeof second === "string") return first === second;
  const sides = [settled(first), settled(second)] as const;
  if (sides.every(isWhollyKnown)) return identityOf(sides[0]) === identityOf(sides[1]);
  const mayBeEmpty = (side: Value) => side instanceof Unknown && !isSurelySet(side);
  const isEmpty = (side: Value) => isNull(side) || side === "";
  return sides.some(isEmpty) && !sides.some(mayBeEmpty) ? false : undefined;
}

const GO_ESCAPES: Record<string, string> = {
  "\x07": "a",
  "\b": "b",
  "\f": "f",
  "\n": "n",
  "\r": "r",
  "\t": "t",
  "\v": "v",
  '"': '"',
  "\\": "\\",
};

/** A string as Go's `%q` writes it. */
function goQuoted(text: string): string {
  const escaped = text.replace(/["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    const [letter, width] = code < 0x80 ? ["x", 2] : code <= 0xffff ? ["u", 4] : ["U", 8];
    return `\\${GO_ESCAPES[character] ?? letter + code.toString(16).padStart(width, "0")}`;
  });
  return `"${escaped}"`;
}

const sortKeyOfCollection = oncePer((value: Value[] | Members): string => {
  const terminated = (item: Value) => `${sortKeyOf(item)};`;
  if (value instanceof Sequence) return `[${value.map(terminated).join("")}]`;
  if (Array.isArray(value)) return `<${value.map(terminated).join("")}>`;
  const members = sortedMembers(value);
  if (!(value instanceof TypedMap))
    return `<${members.map(([, item]) => terminated(item)).join("")}>`;
  return `{${members.map(([key, item]) => `${sortKeyOf(key)}:${terminated(item)}`).join("")}}`;
});

/** Terraform orders the collections in a set by this text, so the number 10 comes before 9 there. */
function sortKeyOf(value: Value): string {
  const whole = bare(value);
  if (typeof whole === "string") return goQuoted(whole);
  if (typeof whole === "boolean") return whole ? "T" : "F";
  if (isNumeric(whole)) return generalText(whole, 10);
  if (whole instanceof Unknown) return `?${labelOf(whole)}${identityOfUnknown(whole)}`;
  return isCollection(whole) ? sortKeyOfCollection(whole) : "~";
}

/** Known elements come first, then unknown ones, and null comes last. */
function rankOf(value: Value): number {
  return isNull(value) ? 2 : Number(bare(value) instanceof Unknown);
}

export function compareElements(a: Value, b: Value): number {
  if (typeof a === "string" && typeof b === "string") return compareStrings(a, b);
  if (isNumeric(a) && isNumeric(b)) return compareNumbers(a, b);
  return rankOf(a) - rankOf(b) || compareStrings(sortKeyOf(a), sortKeyOf(b));
}

/** Keeps the first of each group of equal values. */
export function distinct(items: Value[]): Value[] {
  const firsts = new Map<string, Value>();
  for (const item of items) cached(firsts, identityOf(item), () => item);
  return [...firsts.values()];
}

/** The elements of a set cannot have marks, so the set takes them. */
export function setOf(element: Type, items: Value[]): Sequence | Sensitive {
  const marks: Sensitive[] = [];
  const elements = distinct(items.map((item) => withoutMarks(item, marks)));
  const set = sequenceOf("set", element, elements.sort(compareElements));
  return marks.length > 0 ? markSensitive(set) : set;
}

/** The position of the first element with each identity. */
export const positionsIn = oncePer((items: Value[]): Map<string, number> => {
  const positions = new Map<string, number>();
  for (const [at, item] of items.entries()) cached(positions, identityOf(item), () => at);
  return positions;
});
