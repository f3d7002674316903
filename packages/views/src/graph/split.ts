import { groupBy } from "@iam-radius/common";
import { compareNames } from "../collections";
import { harmOf } from "../harm";
import { nameOf } from "../words";
import type { Candidate } from "./clusters";

type Some = [Candidate, ...Candidate[]];

/** One way to tell nodes apart. `names` says that its value is a place, which a fold is called by. */
export type Divider = { keyOf: (candidate: Candidate) => string | undefined; names?: true };

/** `depth` counts the dividers that have been tried on it. */
export type Part = { members: Some; place?: string; depth: number };

/** Parts that are drawn beside a remainder must hold this share of the whole, or be the worst of it. */
const TELLING_SHARE = 0.25;

const harmIn = (members: Some) => members.reduce((most, it) => Math.max(most, harmOf(it)), 0);

function worstFirst<Item extends { members: Some }>(parts: Item[]): Item[] {
  return parts
    .map((part) => ({ part, harm: harmIn(part.members) }))
    .sort((a, b) => b.harm - a.harm || b.part.members.length - a.part.members.length)
    .map(({ part }) => part);
}

function isSome(members: Candidate[]): members is Some {
  return members.length > 0;
}

/** The part in at most `most` parts. What finds no room stays together, as a remainder. */
function divided(part: Part, { keyOf, names }: Divider, most: number, last: number): Part[] {
  const depth = part.depth + 1;
  const groups = groupBy(part.members, keyOf);
  const parts = Array.from(groups, ([key, members]) => ({
    members,
    place: names && key !== undefined ? key : part.place,
    depth,
  }));
  if (parts.length === 1 && !names) return [{ ...part, depth }];
  if (parts.length <= most) return parts;
  const ranked = worstFirst(parts);
  const rest = ranked.slice(most - 1).flatMap(({ members }) => members);
  const [worst] = ranked;
  if (!worst || !isSome(rest) || most < 2) return [{ ...part, depth }];
  const isLarge = 1 - rest.length / part.members.length >= TELLING_SHARE;
  if (isLarge && depth < last)
    return [...ranked.slice(0, most - 1), { members: rest, place: part.place, depth: last }];
  const worse = ranked.slice(0, most - 1).filter(({ members }) => harmIn(members) > harmIn(rest));
  const others = ranked.slice(worse.length).flatMap(({ members }) => members);
  return isSome(others) ? [...worse, { ...part, members: others, depth }] : worse;
}

/** Nodes that nothing tells apart, as runs of their names. Each run opens in as few steps as can be. */
function inRuns({ members, place, depth }: Part, most: number): Part[] {
  const sorted = members
    .map((it) => ({ it, name: nameOf(it.node) }))
    .sort((a, b) => compareNames(a.name, b.name))
    .map(({ it }) => it);
  const count = Math.max(2, Math.min(most, Math.ceil(sorted.length / (most - 1))));
  const size = Math.ceil(sorted.length / count);
  return Array.from({ length: count }, (_, at) => sorted.slice(at * size, (at + 1) * size))
    .filter(isSome)
    .map((run) => ({ members: run, place, depth }));
}

/**
 * Divides nodes by each divider in turn, and at last one by one, for as long as there are at most `most`
 * parts. The worst is divided first. A fold that `isOpened` never stays in one piece.
 */
export function splitToFit(members: Some, given: Divider[], most: number, isOpened: boolean) {
  const dividers: Divider[] = [...given, { keyOf: ({ node }) => node.id }];
  let parts: Part[] = [{ members, depth: 0 }];
  for (const [depth, divider] of dividers.entries()) {
    let free = most - parts.length;
    parts = worstFirst(parts).flatMap((part) => {
      if (part.depth !== depth) return [part];
      const next = divided(part, divider, free + 1, dividers.length);
      free -= next.length - 1;
      return next;
    });
  }
  const [only] = parts;
  return isOpened && only && parts.length === 1 && members.length > 1 ? inRuns(only, most) : parts;
}
