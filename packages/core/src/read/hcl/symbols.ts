// What cannot be evaluated is a symbol, which equals itself. A list or a map may be known in part.
import { gapsIn, hasSymbol, isLoneGap, symbolGap } from "../../model/symbol";
import { hasPlaceholder } from "../../model/value";
import { OPAQUE, Unresolved } from "../keep";
import { derivedFrom, forced, identityOf, textOf, unresolvedIn, type Hcl } from "./values";

/** The unknown result of what `name` does with these operands. */
export function symbolOf(name: string, operands: Hcl[], operation = name): Unresolved {
  return derivedFrom(operands, symbolGap(name, `${operation} ${identityOf(operands)}`));
}

/** The same for something that is not in the source at all, such as a variable without a value. */
export function outside(name: string, ...operands: Hcl[]): Unresolved {
  return symbolOf(name, [...operands, OPAQUE]);
}

/** What to call the first thing in these values that is not known. */
export function nameIn(...values: Hcl[]): string {
  const [first] = unresolvedIn(values);
  return gapsIn(first ? textOf(new Unresolved(first)) : identityOf(values))[0]?.name ?? "…";
}

/** The result of a function whose arguments are not known well enough. */
export function calledWith(name: string, args: Hcl[]): Unresolved {
  return symbolOf(`${name}(${nameIn(...args.filter((arg) => arg !== OPAQUE))})`, args, name);
}

/** One of several values. `by` decides which, and does not count among what it refers to. */
export function oneOf(name: string, by: Hcl, candidates: Hcl[]): Unresolved {
  const set = candidates.filter((candidate) => candidate !== null);
  const areAllUnknown = set.every((candidate) => forced(candidate) instanceof Unresolved);
  const text = symbolGap(name, `choice ${identityOf([by, candidates])}`);
  return derivedFrom(areAllUnknown ? set : [...set, OPAQUE], text);
}

/** An ARN or a name that is yet to come is neither null nor empty. A symbol may be anything. */
export function isSurelySet({ unknown: { text, opaque } }: Unresolved): boolean {
  return text === undefined ? !opaque : !(isLoneGap(text) && hasSymbol(text));
}

/** A map with a gap in a key may have other keys than it shows. */
export function isOpenMap(map: Map<string, Hcl>): boolean {
  for (const key of map.keys()) if (hasPlaceholder(key)) return true;
  return false;
}

export function memberOf(map: Map<string, Hcl>, key: string): Hcl | undefined {
  if (map.has(key) || !isOpenMap(map)) return map.get(key);
  return symbolOf(`${nameIn(map)}.${key}`, [map, key], "member");
}

const openLists = new WeakSet<Hcl[]>();

/** Marks a list in which an unknown element stands for any number of them. */
export function opened<List extends Hcl[]>(list: List): List {
  openLists.add(list);
  return list;
}

export function isOpenList(value: Hcl): boolean {
  return Array.isArray(value) && openLists.has(value);
}
