import { capitalised, EDGE_KINDS, formatCount, unique } from "@iam-radius/common";
import type { EdgeKind, Fate, Severity, Timeline } from "@iam-radius/contract";
import { shared } from "../collections";
import { worstSeverity } from "../harm";
import type { ReportIndex } from "../report-index";
import type { Selection } from "../selection";
import { lookAt, MOMENTS } from "../timeline";
import type { Card } from "./cards";
import type { Bundle } from "./clusters";

/** What an edge of the graph says. */
export type Link = {
  id: string;
  selection: Selection;
  from: string;
  to: string;
  kind: EdgeKind;
  fate: Fate;
  flaps: boolean;
  timeline?: Timeline;
  /** Above 1, it is a bundle. */
  count: number;
  severity?: Severity;
  /** What its label says beside its fate. */
  note?: string;
  /** It is a hop of a path, and its note is what it does. */
  isHop?: true;
  /** "billing holds shared-logs". */
  statement: string;
  /** The first few resources whose change does this. */
  causes: string[];
  isHidden: boolean;
  isCertain: boolean;
};

/** Among folds by place, the cards show the risks, and a bundle only takes their colour. */
export function linkOf(
  index: ReportIndex,
  bundle: Bundle,
  cards: Map<string, Card>,
  isByPlace = false,
): Link {
  const { id, from, to, edges } = bundle;
  const [{ kind, fate, flaps, timeline }] = edges;
  const severity = worstSeverity(edges.map((edge) => index.riskOf(edge.id)));
  const account = shared(edges, (edge) => edge.account);
  const subject = `${from.members.length > 1 ? "Each of " : ""}${cards.get(from.id)?.title}`;
  const object = `${to.members.length > 1 ? "some of " : ""}${cards.get(to.id)?.title}`;
  return {
    id,
    selection: edges.length > 1 ? `bundle:${id}` : `edge:${id}`,
    from: from.id,
    to: to.id,
    kind,
    fate,
    flaps,
    timeline,
    count: edges.length,
    severity,
    note:
      shared(edges, (edge) => edge.note) ??
      (fate === "kept" && severity && !isByPlace ? capitalised(severity) : undefined),
    statement: `${subject} ${shared(edges, (edge) => EDGE_KINDS[edge.kind].verb) ?? "is linked to"} ${object}${account ? ` in ${account}` : ""}`,
    causes: unique(edges.flatMap((edge) => edge.causes ?? [])).slice(0, 3),
    isHidden: edges.some((edge) => edge.hidden),
    isCertain: edges.every((edge) => edge.certain),
  };
}

const LABEL = { chrome: 39, perCharacter: 6.8, flaps: 20, count: 14, bare: 18, most: 220 };

/**
 * Room for the longest thing that the label says at any moment, so that the timeline moves nothing.
 * A fate that `isSaidOnce` is in the legend, and a bundle `isCounted` even where it has no word.
 */
export function labelWidthOf(link: Link, isSaidOnce = false, isCounted = false): number {
  const digits = formatCount(link.count).length * LABEL.perCharacter;
  const bare = link.count > 1 ? Math.ceil(LABEL.bare + digits) : 0;
  if (isSaidOnce && !link.note) return bare;
  const words = MOMENTS.map((moment) =>
    [lookAt(link, moment).word, link.note].filter(Boolean).join(" · "),
  );
  const longest = Math.max(...words.map((word) => word.length));
  if (longest === 0 && !link.flaps) return isCounted ? bare : 0;
  const count = link.count > 1 ? LABEL.count + digits : 0;
  const width =
    LABEL.chrome + longest * LABEL.perCharacter + count + (link.flaps ? LABEL.flaps : 0);
  return Math.min(link.isHop ? Infinity : LABEL.most, Math.ceil(width));
}

const MANY_ALIKE = 7;

/** What becomes of every one of many edges, if it is the same and none is at risk. It is then said once. */
export function sharedFateOf(links: Link[], atLeast = MANY_ALIKE) {
  const [first] = links;
  if (!first || first.fate === "kept" || links.length < atLeast) return undefined;
  const looksOf = (link: Link) => MOMENTS.map((moment) => lookAt(link, moment).word).join();
  const isPlain = ({ severity, flaps }: Link) => !severity && !flaps;
  if (!links.every(isPlain) || shared(links, looksOf) === undefined) return undefined;
  return { fate: first.fate, flaps: first.flaps, timeline: first.timeline };
}
