import { append, compareText } from "@iam-radius/common";
import { Unresolved } from "../keep";
import {
  known,
  list,
  map,
  members,
  NOT_KNOWN,
  number,
  required,
  text,
  withinLimit,
  type Functions,
} from "./operands";
import { isOpenList, isOpenMap, isSurelySet, memberOf, nameIn, opened, symbolOf } from "./symbols";
import {
  FAILURE,
  forced,
  HclSet,
  identityOf,
  Lazy,
  sortedEntries,
  textOf,
  unresolvedIn,
  type Hcl,
} from "./values";

/** An unknown equals itself. */
function distinct(items: Hcl[]): Hcl[] {
  return [...new Map(items.map((item) => [identityOf(item), item])).values()];
}

export function setOf(items: Hcl[]): HclSet {
  const set = new HclSet();
  for (const item of distinct(items)) set.push(item);
  return set.sort((a, b) => compareText(identityOf(a), identityOf(b)));
}

/** Works on the elements of lists that are known in part, and gives such a list. */
function splicing(lists: Hcl[], make: (items: Hcl[]) => Hcl[]): Hcl {
  const wholes = lists.map(forced);
  if (wholes.every((each) => each instanceof Unresolved)) throw NOT_KNOWN;
  const isOpen = (each: Hcl) => each instanceof Unresolved || isOpenList(each);
  const made = make(wholes.flatMap((each) => (isOpen(each) ? each : list(each))));
  return wholes.some(isOpen) ? opened(made) : made;
}

function flatten(items: Hcl[]): Hcl[] {
  const inner = items.map((item) => (Array.isArray(item) ? flatten(item) : [item]));
  const flat = inner.flatMap((each) => each);
  return isOpenList(items) || inner.some(isOpenList) ? opened(flat) : flat;
}

/** An unknown map may override whatever stands before it. */
function merge(args: Hcl[]): Hcl {
  const parts = args.map(forced).filter((part) => part !== null);
  if (parts.length > 0 && parts.every((part) => part instanceof Unresolved)) throw NOT_KNOWN;
  const merged = new Map<string, Hcl>();
  for (const part of parts) {
    if (part instanceof Unresolved) {
      for (const [key, value] of merged)
        merged.set(key, symbolOf(`${nameIn(part)}.${key}`, [value, part], "merge"));
      merged.set(textOf(part), part);
    } else for (const [key, value] of members(part)) merged.set(key, value);
  }
  return merged;
}

function lookup([value, key, fallback]: Hcl[]): Hcl {
  if (value instanceof Lazy && forced(value) instanceof Unresolved)
    return value.get(text(key), true);
  const all = members(value);
  if (all.has(text(key))) return memberOf(all, text(key)) ?? null;
  if (isOpenMap(all)) throw NOT_KNOWN;
  return required(fallback);
}

function length(value: Hcl | undefined): number {
  const whole = known(value);
  return whole instanceof Map
    ? map(whole).size
    : (Array.isArray(whole) ? whole : text(whole)).length;
}

function range(args: Hcl[]): Hcl {
  const [start = 0, end = 0, step = 1] =
    args.length === 1 ? [0, number(args[0])] : args.map(number);
  const count = Math.ceil((end - start) / step);
  // Terraform's own limit.
  if (!(count <= 1024)) throw FAILURE;
  return Array.from({ length: count }, (_, index) => start + index * step);
}

function product(lists: Hcl[][]): Hcl[][] {
  withinLimit(lists.reduce((count, items) => count * items.length, lists.length));
  return lists.reduce<Hcl[][]>(
    (rows, items) => rows.flatMap((row) => items.map((item) => [...row, item])),
    [[]],
  );
}

function transpose(value: Hcl | undefined): Hcl {
  const turned = new Map<string, Hcl[]>();
  for (const [key, items] of sortedEntries(map(value)))
    for (const item of list(items)) append(turned, text(item), key);
  return turned;
}

/** What stands for a value that has to be told from others. */
function surely(value: Hcl | undefined): string {
  if (unresolvedIn(required(value)).length > 0) throw NOT_KNOWN;
  return identityOf(required(value));
}

const holds = (items: Hcl | undefined, wanted: Hcl | undefined) =>
  list(items).some((item) => surely(item) === surely(wanted));
const isSet = (value: Hcl) => value !== null && value !== "";
const same = ([value]: Hcl[]) => required(value);
const unlessNull = (make: (items: Hcl[]) => Hcl[]) => (args: Hcl[]) =>
  args[0] === null ? null : splicing(args, make);

export const COLLECTION_FUNCTIONS: Functions = {
  alltrue: ([items]) => list(items).every((item) => text(item) === "true"),
  anytrue: ([items]) => list(items).some((item) => text(item) === "true"),
  chunklist: ([items, size]) =>
    list(range([0, list(items).length, number(size)])).map((start) =>
      list(items).slice(number(start), number(start) + number(size)),
    ),
  coalesce: (args) =>
    required(
      args.find((arg) => (arg instanceof Unresolved && isSurelySet(arg)) || isSet(known(arg))),
    ),
  coalescelist: (args) => required(args.find((arg) => list(arg).length > 0)),
  compact: (args) => splicing(args, (items) => items.filter(isSet)),
  concat: (args) => splicing(args, (items) => items),
  contains: ([items, wanted]) => holds(items, wanted),
  distinct: (args) => splicing(args, distinct),
  element: ([items, index]) => required(list(items).at(number(index) % list(items).length)),
  flatten: (args) => splicing(args, flatten),
  index: ([items, wanted]) =>
    required([...list(items).keys()].find((at) => surely(list(items)[at]) === surely(wanted))),
  keys: ([value]) => sortedEntries(map(value)).map(([key]) => key),
  length: ([value]) => length(value),
  lookup,
  max: (args) => Math.max(...args.map(number)),
  merge,
  min: (args) => Math.min(...args.map(number)),
  nonsensitive: same,
  one: ([items]) => list(items)[0] ?? null,
  range,
  reverse: (args) => splicing(args, (items) => items.toReversed()),
  sensitive: same,
  setintersection: ([first, ...others]) =>
    setOf(list(first).filter((item) => others.every((other) => holds(other, item)))),
  setproduct: (args) => product(args.map(list)),
  setsubtract: ([first, other]) => setOf(list(first).filter((item) => !holds(other, item))),
  setunion: (args) => splicing(args, setOf),
  slice: ([items, start, end]) => list(items).slice(number(start), number(end)),
  sort: (args) =>
    splicing(args, (items) => items.toSorted((a, b) => compareText(textOf(a), textOf(b)))),
  sum: ([items]) => list(items).reduce<number>((total, item) => total + number(item), 0),
  tolist: unlessNull((items) => items),
  tomap: same,
  toset: unlessNull(setOf),
  transpose: ([value]) => transpose(value),
  values: ([value]) => sortedEntries(map(value)).map(([, item]) => item),
  zipmap: ([keys, items]) =>
    new Map(list(keys).map((key, index) => [textOf(key), required(list(items)[index])])),
};
