import type { Fate, ReportEdge, ReportNode, Severity } from "@iam-radius/contract";
import { groupBy, unique } from "../collections";
import { isChanging, worstFate, worstSeverity } from "../harm";
import type { ReportIndex } from "../report-index";
import { fateOfNode } from "../rows";
import { COLUMN, columnsOf } from "./columns";
import type { GraphQuery } from "./query";
import type { Scope } from "./scope";

export const MOST_NODES = 150;
const MOST_EDGES = 260;
/** Opening a fold takes this many members out of it. */
const OPENED_AT_ONCE = 30;
const MOST_PINNED = 61;

/** One node as it is drawn: a single member, or a fold of like ones. */
export type Cluster = {
  id: string;
  column: number;
  members: [ReportNode, ...ReportNode[]];
  fate: Fate;
  severity?: Severity;
};

/** One edge as it is drawn: like edges between two clusters. */
export type Bundle = {
  id: string;
  from: Cluster;
  to: Cluster;
  edges: [ReportEdge, ...ReportEdge[]];
};

export type Folded = { clusters: Cluster[]; bundles: Bundle[]; clusterOf: Map<string, Cluster> };

/** A node with all that folding compares. */
type Candidate = {
  node: ReportNode;
  column: number;
  edges: ReportEdge[];
  /** Those of its edges that change or are at risk. */
  notable: ReportEdge[];
  fate: Fate;
  severity?: Severity;
};

/** One way to fold. Nodes of one kind and column whose `likeness` is equal fold, if there are `atLeast` so many. */
type Level = {
  likeness: (candidate: Candidate, links: (edges: ReportEdge[]) => string) => unknown[];
  atLeast: (candidate: Candidate) => number;
};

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

/** The other stack that a node is framed with. */
export function frameOf({ outside, stack }: ReportNode): string | undefined {
  return outside ? stack : undefined;
}

/** Folds as little as keeps the graph within its bounds. Pinned nodes are drawn on their own. */
export function fold(
  index: ReportIndex,
  scope: Scope,
  query: GraphQuery,
  selected?: string,
): Folded {
  const candidates = candidatesOf(index, scope);
  const foldAround = (pinned: string[]) => {
    const pins = new Set(pinned.slice(-MOST_PINNED));
    let folded: Folded = { clusters: [], bundles: [], clusterOf: new Map() };
    for (const level of LEVELS[query.foldBy]) {
      folded = foldAt(level, candidates, scope.edges, pins);
      if (folded.clusters.length <= MOST_NODES && folded.bundles.length <= MOST_EDGES) break;
    }
    return folded;
  };

  const pinned: string[] = [];
  let folded = foldAround(pinned);
  for (const id of query.opened) {
    const members = folded.clusterOf.get(id)?.members ?? [];
    const start = members.findIndex((member) => member.id === id);
    pinned.push(...members.slice(start, start + OPENED_AT_ONCE).map((member) => member.id));
    folded = foldAround(pinned);
  }
  const isHidden = selected && (folded.clusterOf.get(selected)?.members.length ?? 0) > 1;
  return isHidden ? foldAround([...pinned, selected]) : folded;
}

function candidatesOf(index: ReportIndex, scope: Scope): Candidate[] {
  const columns = columnsOf(scope);
  const inScope = new Set(scope.edges);
  return scope.nodes.map((node) => {
    const edges = index.edgesAt(node.id).filter((edge) => inScope.has(edge));
    const notable = edges.filter((edge) => isChanging(edge) || index.riskOf(edge.id));
    const own = edges.filter(({ from }) => from === node.id);
    const column = columns.get(node.id) ?? COLUMN.principals;
    const edgeFates = (column === COLUMN.policies ? edges : own).map(({ fate }) => fate);
    return {
      node,
      column,
      edges,
      notable,
      fate: worstFate([fateOfNode(index, node.id), ...edgeFates]),
      severity: worstSeverity([node, ...notable].map(({ id }) => index.riskOf(id))),
    };
  });
}

/** Principals fold first, and their neighbours then fold by the clusters that they touch. */
const FOLD_ORDER = [COLUMN.principals, COLUMN.policies, COLUMN.users, COLUMN.farUsers];

function foldAt(
  level: Level,
  candidates: Candidate[],
  edges: ReportEdge[],
  pins: Set<string>,
): Folded {
  const clusterOf = new Map<string, Cluster>();
  const degrees = new Map(candidates.map((it) => [it.node.id, it.edges.length]));

  const linksOf = (id: string) => (own: ReportEdge[]) => {
    const links = own.map((edge) => {
      const other = edge.from === id ? edge.to : edge.from;
      // A neighbour that is this node's alone, such as its inline policy, does not set it apart.
      const end = clusterOf.get(other)?.id ?? (degrees.get(other) === 1 ? "" : other);
      return `${edge.kind} ${edge.fate} ${edge.flaps} ${end}`;
    });
    return unique(links).sort().join();
  };

  const clusters = FOLD_ORDER.flatMap((column) => {
    const groups = groupBy(
      candidates.filter((it) => it.column === column),
      (it) =>
        pins.has(it.node.id)
          ? it.node.id
          : [it.node.kind, ...level.likeness(it, linksOf(it.node.id))].join("\n"),
    );
    const made = [...groups.values()].flatMap((group) =>
      group.length >= level.atLeast(group[0])
        ? [clusterFrom(group)]
        : group.map((it) => clusterFrom([it])),
    );
    for (const cluster of made) for (const { id } of cluster.members) clusterOf.set(id, cluster);
    return made;
  });
  return { clusters, clusterOf, bundles: bundlesOf(edges, clusterOf) };
}

function clusterFrom([first, ...rest]: [Candidate, ...Candidate[]]): Cluster {
  const all = [first, ...rest];
  return {
    id: first.node.id,
    column: first.column,
    members: [first.node, ...rest.map(({ node }) => node)],
    fate: worstFate(all.map(({ fate }) => fate)),
    severity: worstSeverity(all.map(({ severity }) => severity)),
  };
}

function bundlesOf(edges: ReportEdge[], clusterOf: Map<string, Cluster>): Bundle[] {
  const groups = groupBy(edges, ({ from, to, kind, fate, flaps, timeline }) => {
    const moments = timeline && [timeline.now, timeline.next, timeline.afterNext];
    return [clusterOf.get(from)?.id, clusterOf.get(to)?.id, kind, fate, flaps, moments].join("\n");
  });
  return [...groups.values()].flatMap((alike) => {
    const from = clusterOf.get(alike[0].from);
    const to = clusterOf.get(alike[0].to);
    return from && to ? [{ id: alike[0].id, from, to, edges: alike }] : [];
  });
}
