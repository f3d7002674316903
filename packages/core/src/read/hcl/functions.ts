import { COLLECTION_FUNCTIONS } from "./collection-functions";
import {
  known,
  list,
  NOT_KNOWN,
  number,
  required,
  text,
  withinLimit,
  type Functions,
} from "./operands";
import {
  builtFrom,
  FAILURE,
  fromPlain,
  identityOf,
  textOf,
  unresolvedIn,
  type Hcl,
} from "./values";
import { parsedOrUndefined, withEscapedGaps } from "../../model/json";

function format([pattern, ...args]: Hcl[]): Hcl {
  let next = 0;
  const written = text(pattern).replace(
    /%(?:\[(\d+)\])?(0\d)?(.)/g,
    (_, position: string | undefined, width: string | undefined, verb: string) => {
      if (verb === "%") return verb;
      if (!"svdq".includes(verb)) throw NOT_KNOWN;
      if (position) next = Number(position) - 1;
      const value = required(args[next++]);
      if (width) return text(value).padStart(Number(width), "0");
      return verb === "q" ? JSON.stringify(textOf(value)) : textOf(value);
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

function join(separator: Hcl, parts: Hcl[]): Hcl {
  withinLimit(textOf(separator).length * parts.length);
  const between = parts.length > 1 ? [separator] : [];
  return builtFrom([...between, ...parts], parts.map(textOf).join(textOf(separator)));
}

/** Decodes a text that may have gaps. A gap may stand for anything, so a text with one never fails. */
export function decoded(source: Hcl | undefined, decode: (text: string) => unknown): Hcl {
  const json = decode(textOf(required(source)));
  const hasGaps = unresolvedIn(required(source)).length > 0;
  if (hasGaps && (typeof json !== "object" || json === null)) throw NOT_KNOWN;
  if (json === undefined) throw FAILURE;
  return fromPlain(json, source);
}

export const isRegularExpression = (search: string) => /^\/.+\/$/s.test(search);

export function replaceText([subject, search, replacement]: Hcl[]): Hcl {
  if (isRegularExpression(text(search))) throw NOT_KNOWN;
  return join(required(replacement), text(subject).split(text(search)));
}

/** Trims the known ends of a text that may have gaps. */
const trimming =
  (trim: (whole: string, part: () => string) => string) =>
  ([value, part]: Hcl[]) => {
    const whole = textOf(required(value));
    const trimmed = trim(whole, () => text(part));
    if (trimmed === whole && /^⟨|⟩$/.test(whole)) throw NOT_KNOWN;
    return builtFrom([required(value)], trimmed);
  };

function trim(whole: string, characters: string): string {
  const all = [...whole];
  const isKept = (character: string) => !characters.includes(character);
  return all.slice(all.findIndex(isKept), all.findLastIndex(isKept) + 1).join("");
}

/** The functions that IAM code leans on. Any other gives a symbol. */
export const FUNCTIONS: Functions = {
  ...COLLECTION_FUNCTIONS,
  abs: ([value]) => Math.abs(number(value)),
  basename: ([path]) => text(path).replace(/\/$/, "").split("/").at(-1) ?? "",
  ceil: ([value]) => Math.ceil(number(value)),
  chomp: trimming((whole) => whole.replace(/\r?\n$/, "")),
  dirname: ([path]) =>
    text(path).slice(0, Math.max(text(path).lastIndexOf("/"), 0)) ||
    (text(path).startsWith("/") ? "/" : "."),
  endswith: ([value, suffix]) => text(value).endsWith(text(suffix)),
  floor: ([value]) => Math.floor(number(value)),
  format,
  formatlist: formatList,
  indent: ([width, value]) =>
    join(`\n${" ".repeat(Math.min(Math.abs(number(width)), 100))}`, text(value).split("\n")),
  join: ([separator, ...lists]) => join(text(separator), lists.flatMap(list)),
  jsondecode: ([json]) => decoded(json, (source) => parsedOrUndefined(withEscapedGaps(source))),
  jsonencode: ([value]) => builtFrom([required(value)], identityOf(required(value))),
  lower: ([value]) => text(value).toLowerCase(),
  replace: replaceText,
  split: ([separator, value]) => text(value).split(text(separator)),
  startswith: ([value, prefix]) => text(value).startsWith(text(prefix)),
  strcontains: ([value, part]) => text(value).includes(text(part)),
  substr: ([value, start, count]) =>
    text(value)
      .slice(number(start))
      .slice(0, number(count) < 0 ? undefined : number(count)),
  title: ([value]) => text(value).replace(/\b[a-z]/g, (letter) => letter.toUpperCase()),
  tobool: ([value]) => (value === null ? null : text(value) === "true"),
  tonumber: ([value]) => {
    if (value !== null && Number.isNaN(number(value))) throw FAILURE;
    return value === null ? null : number(value);
  },
  tostring: ([value]) =>
    value === null ? null : builtFrom([required(value)], textOf(required(value))),
  trim: ([value, characters]) => trim(text(value), text(characters)),
  trimprefix: trimming((whole, prefix) =>
    whole.slice(whole.startsWith(prefix()) ? prefix().length : 0),
  ),
  trimspace: trimming((whole) => whole.trim()),
  trimsuffix: trimming((whole, suffix) =>
    whole.slice(0, whole.length - (whole.endsWith(suffix()) ? suffix().length : 0)),
  ),
  upper: ([value]) => text(value).toUpperCase(),
};
