import { lookUp } from "../collections";
import { radiusOf } from "../radius";
import type { ReportIndex } from "../report-index";
import { parseSelection } from "../selection";
import {
  type Candidate,
  candidatesOf,
  type Cluster,
  foldAt,
  type Folded,
  frameOf,
  type Level,
} from "./clusters";
import type { GraphQuery } from "./query";
import { scopeOf } from "./scope";

const MOST_NODES = 150;
const MOST_EDGES = 260;
/** A graph of more nodes than this is not seen at once. */
const ONE_SCREEN = 24;
/** Opening a fold takes this many members out of it. */
const OPENED_AT_ONCE = 30;
const MOST_PINNED = 2 * OPENED_AT_ONCE + 1;

const identity = ({ node, severity }: Candidate) => [
  node.noun,
  node.change,
  frameOf(node),
  severity,
];
const isQuiet = ({ notable, severity, node }: Candidate) =>
  notable.length === 0 && !severity && !node.change;

/** From the finest to the coarsest. The first that fits is used, and the last always does. */
const BY_FATE: Level[] = [
  {
    likeness: (it, links) => [
      ...identity(it),
      links(it.notable.length > 0 ? it.notable : it.edges),
    ],
    atLeast: () => 7,
  },
  {
    likeness: (it, links) => [...identity(it), links(it.notable)],
    atLeast: (it) => (isQuiet(it) ? 2 : 4),
  },
  { likeness: (it) => [...identity(it), it.fate, isQuiet(it)], atLeast: () => 4 },
  { likeness: (it) => [it.fate, it.severity], atLeast: () => 2 },
  { likeness: (it) => [it.fate], atLeast: () => 2 },
];

const LEVELS: Record<GraphQuery["foldBy"], Level[]> = {
  fate: BY_FATE,
  module: [
    { likeness: ({ node }) => [node.stack, node.module], atLeast: () => 2 },
    ...BY_FATE.slice(3),
  ],
  stack: [
    { likeness: ({ node }) => [node.stack, node.outside], atLeast: () => 2 },
    ...BY_FATE.slice(3),
  ],
};

/**
 * Folds as little as keeps the graph within its bounds. What the user has opened or selected is pinned,
 * which draws it on its own. `leading` has the clusters to put on top.
 */
export function fold(index: ReportIndex, query: GraphQuery): Folded & { leading: Set<Cluster> } {
  const scope = scopeOf(index, query);
  const candidates = candidatesOf(index, scope);
  const pinned: string[] = [];

  function foldAroundPins(): Folded {
    const pins = new Set(pinned.slice(-MOST_PINNED));
    let folded: Folded = { clusters: [], bundles: [], clusterOf: new Map() };
    for (const level of LEVELS[query.foldBy]) {
      folded = foldAt(level, candidates, scope.edges, pins);
      if (folded.clusters.length <= MOST_NODES && folded.bundles.length <= MOST_EDGES) break;
    }
    return folded;
  }

  let folded = foldAroundPins();
  function pin(ids: string[]) {
    if (!lookUp(folded.clusterOf, ids).some(({ members }) => members.length > 1)) return;
    pinned.push(...ids);
    folded = foldAroundPins();
  }

  const lead = folded.clusters.length > ONE_SCREEN ? radiusOf(index, query.lead) : undefined;
  if (lead && lead.nodes.size <= ONE_SCREEN / 2 && query.foldBy === "fate") pin([...lead.nodes]);
  for (const id of query.opened) {
    const members = folded.clusterOf.get(id)?.members.map((member) => member.id) ?? [];
    // The oldest pins fall back into their fold, and must not be the next to come out.
    const seen = new Set(pinned);
    const unseen = members.filter((member) => !seen.has(member));
    pin((unseen.length > 0 ? unseen : members).slice(0, OPENED_AT_ONCE));
  }
  const selected = parseSelection(query.selection);
  if (selected?.kind === "node") pin([selected.id]);
  return { ...folded, leading: new Set(lookUp(folded.clusterOf, lead?.nodes ?? [])) };
}
