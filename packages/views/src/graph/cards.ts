import { capitalised, formatCount, isPrincipal, NODE_KINDS, nounOf } from "@iam-radius/common";
import type { Fate, NodeKind, Presence, Severity } from "@iam-radius/contract";
import { compareNames, shared } from "../collections";
import { outcomesOf, phraseOf } from "../outcomes";
import type { ReportIndex } from "../report-index";
import { placeOf } from "../rows";
import type { Selection } from "../selection";
import { timelineIn, type RaceOrder } from "../timeline";
import { nameOf, namesOf } from "../words";
import { frameOf, type Cluster } from "./clusters";
import { COLUMN } from "./columns";
import { SIZES } from "./geometry";

/** What a node of the graph says. */
export type Card = {
  id: string;
  selection: Selection;
  kind: NodeKind;
  noun?: string;
  title: string;
  subtitle: string;
  /** Shorter forms of the subtitle, the longest first. */
  shortSubtitles: string[];
  /** Above 1, it is a fold. */
  count: number;
  /** Only what holds grants takes on their fate. */
  fate: Fate;
  severity?: Severity;
  isOutside: boolean;
  isRewritten: boolean;
  /** A fold that is hit shows its members as dots, and names them under these. */
  members?: { dots: number; range: string };
  /** `byOrder` replaces the value once the order of a race is chosen. */
  facts: { term: string; value: string; fate?: Fate; byOrder?: Record<RaceOrder, string> }[];
  height: number;
};

export function cardOf(index: ReportIndex, cluster: Cluster): Card {
  const [first] = cluster.members;
  const count = cluster.members.length;
  const noun = shared(cluster.members, nounOf) ?? NODE_KINDS[first.kind].noun;
  const isHit = isPrincipal(first) && cluster.fate !== "kept";
  const members =
    count > 1 && isHit
      ? { dots: Math.min(count, SIZES.mostDots), range: rangeOf(cluster) }
      : undefined;
  const facts = count === 1 && first.kind === "policy" ? holderFacts(index, first.id) : [];
  const [subtitle = "", ...shortSubtitles] = subtitlesOf(
    index,
    cluster,
    noun,
    members !== undefined,
  );
  return {
    id: cluster.id,
    selection: count > 1 ? `fold:${cluster.id}` : `node:${cluster.id}`,
    kind: first.kind,
    noun,
    title: namesOf(cluster.members),
    subtitle,
    shortSubtitles,
    count,
    fate: cluster.column === COLUMN.policies ? "kept" : cluster.fate,
    severity: cluster.severity,
    isOutside: cluster.members.every(({ outside }) => outside),
    isRewritten: cluster.members.some(({ change }) => change === "rewritten"),
    members,
    facts,
    height: heightOf(members?.dots ?? 0, facts.length),
  };
}

function subtitlesOf(
  index: ReportIndex,
  cluster: Cluster,
  noun: string,
  namesMembers: boolean,
): string[] {
  const { members, column } = cluster;
  const outcome = shared(members, ({ id }) => {
    const [worst] = outcomesOf(index).get(id) ?? [];
    return worst && phraseOf(worst, members.length);
  });
  const isFramed = column !== COLUMN.policies && shared(members, frameOf) !== undefined;
  const place = isFramed ? undefined : shared(members, placeOf);
  const change = shared(members, (node) => node.change);
  if (members.length === 1) {
    const remark = change === "created" ? "new" : (outcome ?? change);
    // A module tells apart only what has no name yet; the line has little room.
    const isTelling = members[0].outside || members[0].unjoined || members[0].name === undefined;
    const where = isTelling ? place : undefined;
    // The tile shows the kind too, so the noun gives way to what happens.
    return [line(noun, remark, where), line(noun, remark), line(remark ?? noun)];
  }
  const remarks = [line(outcome ?? change, place), line(outcome ?? change)].filter(Boolean);
  return remarks.length > 0 ? remarks : [namesMembers ? "Different fates" : rangeOf(cluster)];
}

function line(...parts: (string | undefined)[]): string {
  return capitalised(parts.filter(Boolean).join(" · "));
}

const SUBTITLE = { chrome: 57, perCharacter: 5.3 };

/** The fullest subtitle that a node of this width shows whole. */
export function subtitleFor({ subtitle, shortSubtitles }: Card, width: number): string {
  const fits = (text: string) => SUBTITLE.chrome + text.length * SUBTITLE.perCharacter <= width;
  return [subtitle, ...shortSubtitles].find(fits) ?? shortSubtitles.at(-1) ?? subtitle;
}

function rangeOf({ members }: Cluster): string {
  const names = members.map(nameOf);
  const first = names.reduce((a, b) => (compareNames(a, b) <= 0 ? a : b));
  const last = names.reduce((a, b) => (compareNames(a, b) >= 0 ? a : b));
  return first === last ? first : `${first} to ${last}`;
}

/** Before and after, for a policy that several hold and some may lose. */
function holderFacts(index: ReportIndex, id: string): Card["facts"] {
  const holders = index.edgesTo(id).filter(({ kind }) => kind === "attachment");
  const hit = holders.filter(({ fate }) => fate === "lost" || fate === "raced");
  if (hit.length < 2) return [];
  const countAt = (moment: "now" | "after", presence: Presence, order?: RaceOrder) =>
    holders.filter((edge) => (timelineIn(edge, order)?.[moment] ?? "present") === presence).length;
  const after = (order?: RaceOrder) => {
    const surely = countAt("after", "present", order);
    return countBetween(surely, surely + countAt("after", "either", order));
  };
  return [
    { term: "Holders now", value: formatCount(countAt("now", "present")) },
    {
      term: "After the apply",
      value: after(),
      byOrder: { "adder-last": after("adder-last"), "remover-last": after("remover-last") },
      fate: hit.some(({ fate }) => fate === "lost") ? "lost" : "raced",
    },
  ];
}

function countBetween(least: number, most: number): string {
  if (least === most) return least === 0 ? "none" : formatCount(least);
  if (least === 0) return most === 1 ? "1 or none" : `up to ${formatCount(most)}`;
  return `${formatCount(least)} to ${formatCount(most)}`;
}

function heightOf(dots: number, facts: number): number {
  const dotRows = Math.ceil(dots / SIZES.dotsPerRow);
  const members = dots > 0 ? dotRows * SIZES.dotRow + SIZES.dotPadding + SIZES.footer : 0;
  return SIZES.header + members + (facts > 0 ? facts * SIZES.factRow + SIZES.factPadding : 0);
}
