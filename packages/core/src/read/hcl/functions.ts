import { compareText } from "@iam-radius/common";
import { Unresolved } from "../keep";
import { LIMITS, overLimit } from "../limits";
import {
  builtFrom,
  FAILURE,
  forced,
  fromPlain,
  HclSet,
  identityOf,
  sortedEntries,
  textOf,
  unresolvedIn,
  type Hcl,
} from "./values";

/** Thrown by a function that needs more of an argument than is known. */
export const NOT_KNOWN = new Error("An argument is not known");

function known(value: Hcl | undefined): Hcl {
  if (value === undefined) throw FAILURE;
  const whole = forced(value);
  if (whole instanceof Unresolved) throw NOT_KNOWN;
  return whole;
}

function list(value: Hcl | undefined): Hcl[] {
  const whole = known(value);
  if (!Array.isArray(whole)) throw FAILURE;
  return whole;
}

function map(value: Hcl | undefined): Map<string, Hcl> {
  const whole = known(value);
  if (!(whole instanceof Map)) throw FAILURE;
  return whole;
}

const text = (value: Hcl | undefined) => textOf(known(value));
const number = (value: Hcl | undefined) => Number(text(value));

function required(value: Hcl | undefined): Hcl {
  if (value === undefined) throw FAILURE;
  return value;
}

function withinLimit(size: number): number {
  if (size > LIMITS.valueSize / 16) throw overLimit("valueSize");
  return size;
}

/** Two unknowns may or may not be equal, so both stay. */
function distinct(items: Hcl[]): Hcl[] {
  const isOpen = (item: Hcl) => unresolvedIn(item).length > 0;
  return [
    ...new Map(
      items.map((item, index) => [isOpen(item) ? index : identityOf(item), item]),
    ).values(),
  ];
}

export function setOf(items: Hcl[]): HclSet {
  const set = new HclSet();
  for (const item of distinct(items)) set.push(item);
  return set.sort((a, b) => compareText(identityOf(a), identityOf(b)));
}

function flatten(items: Hcl[]): Hcl[] {
  return items.flatMap((item) => (Array.isArray(item) ? flatten(item) : [item]));
}

function format([pattern, ...args]: Hcl[]): Hcl {
  let next = 0;
  const written = text(pattern).replace(
    /%(?:\[(\d+)\])?(.)/g,
    (_, position: string | undefined, verb: string) => {
      if (verb === "%") return verb;
      if (!"svd".includes(verb)) throw NOT_KNOWN;
      if (position) next = Number(position) - 1;
      return textOf(required(args[next++]));
    },
  );
  return builtFrom(args, written);
}

function formatList(args: Hcl[]): Hcl {
  const length = args.map(known).find(Array.isArray)?.length ?? 1;
  return Array.from({ length }, (_, index) =>
    format(args.map((arg) => (Array.isArray(arg) ? required(arg[index]) : arg))),
  );
}

function length(value: Hcl | undefined): number {
  const whole = known(value);
  return whole instanceof Map ? whole.size : (Array.isArray(whole) ? whole : text(whole)).length;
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

function join(separator: string, parts: Hcl[]): Hcl {
  withinLimit(separator.length * parts.length);
  return builtFrom(parts, parts.map(textOf).join(separator));
}

function decoded(json: string): Hcl {
  try {
    return fromPlain(JSON.parse(json));
  } catch {
    throw FAILURE;
  }
}

function replace([subject, search, replacement]: Hcl[]): Hcl {
  // Between slashes it is a regular expression, which is not run on a stranger's word.
  if (/^\/.+\/$/.test(text(search))) throw NOT_KNOWN;
  return join(text(replacement), text(subject).split(text(search)));
}

const same = ([value]: Hcl[]) => required(value);
const isSet = (value: Hcl) => value !== null && value !== "";

/** The functions that IAM code leans on. Any other gives an unknown. */
export const FUNCTIONS = new Map<string, (args: Hcl[]) => Hcl>(
  Object.entries({
    alltrue: ([items]) => list(items).every((item) => text(item) === "true"),
    anytrue: ([items]) => list(items).some((item) => text(item) === "true"),
    basename: ([path]) => text(path).split("/").at(-1) ?? "",
    chomp: ([value]) => text(value).replace(/\n$/, ""),
    coalesce: (args) =>
      required(
        args.find(
          (arg) =>
            (arg instanceof Unresolved && arg.unknown.$unknown.length > 0) || isSet(known(arg)),
        ),
      ),
    coalescelist: (args) => required(args.find((arg) => list(arg).length > 0)),
    compact: ([items]) => list(items).filter(isSet),
    concat: (args) => args.flatMap(list),
    contains: ([items, wanted]) =>
      list(items).some((item) => identityOf(known(item)) === identityOf(known(wanted))),
    distinct: ([items]) => distinct(list(items)),
    element: ([items, index]) => required(list(items).at(number(index) % list(items).length)),
    endswith: ([value, suffix]) => text(value).endsWith(text(suffix)),
    flatten: ([items]) => flatten(list(items)),
    format,
    formatlist: formatList,
    join: ([separator, ...lists]) => join(text(separator), lists.flatMap(list)),
    jsondecode: ([json]) => decoded(text(json)),
    jsonencode: ([value]) => builtFrom([required(value)], identityOf(known(value))),
    keys: ([value]) => sortedEntries(map(value)).map(([key]) => key),
    length: ([value]) => length(value),
    lookup: ([value, key, fallback]) =>
      map(value).has(text(key)) ? (map(value).get(text(key)) ?? null) : required(fallback),
    lower: ([value]) => text(value).toLowerCase(),
    max: (args) => Math.max(...args.map(number)),
    merge: (args) => new Map(args.flatMap((arg) => (arg === null ? [] : [...map(arg)]))),
    min: (args) => Math.min(...args.map(number)),
    nonsensitive: same,
    one: ([items]) => list(items)[0] ?? null,
    range,
    replace,
    sensitive: same,
    setproduct: (args) => product(args.map(list)),
    setunion: (args) => setOf(args.flatMap(list)),
    slice: ([items, start, end]) => list(items).slice(number(start), number(end)),
    sort: ([items]) => list(items).map(text).sort(compareText),
    split: ([separator, value]) => text(value).split(text(separator)),
    startswith: ([value, prefix]) => text(value).startsWith(text(prefix)),
    substr: ([value, start, count]) =>
      text(value)
        .slice(number(start))
        .slice(0, number(count) < 0 ? undefined : number(count)),
    tobool: ([value]) => text(value) === "true",
    tolist: ([items]) => (items === null ? null : [...list(items)]),
    tomap: same,
    tonumber: ([value]) => number(value),
    toset: ([items]) => (items === null ? null : setOf(list(items))),
    tostring: ([value]) => (value === null ? null : text(value)),
    trimprefix: ([value, prefix]) =>
      text(value).slice(text(value).startsWith(text(prefix)) ? text(prefix).length : 0),
    trimspace: ([value]) => text(value).trim(),
    trimsuffix: ([value, suffix]) => {
      const [whole, end] = [textOf(required(value)), text(suffix)];
      return builtFrom(
        [required(value)],
        whole.endsWith(end) ? whole.slice(0, whole.length - end.length) : whole,
      );
    },
    upper: ([value]) => text(value).toUpperCase(),
    values: ([value]) => sortedEntries(map(value)).map(([, item]) => item),
    zipmap: ([keys, items]) =>
      new Map(list(keys).map((key, index) => [text(key), required(list(items)[index])])),
  } satisfies Record<string, (args: Hcl[]) => Hcl>),
);
