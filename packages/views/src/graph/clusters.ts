import { groupBy, sortedUnique } from "@iam-radius/common";
import type { Fate, ReportEdge, ReportNode, Severity } from "@iam-radius/contract";
import { isChanging, worstFate, worstSeverity } from "../harm";
import type { ReportIndex } from "../report-index";
import { fateOfNode } from "../rows";
import { COLUMN, columnsOf } from "./columns";
import type { Scope } from "./scope";

/** One node as it is drawn: a single member, or a fold of like ones. */
export type Cluster = {
  id: string;
  column: number;
  members: [ReportNode, ...ReportNode[]];
  fate: Fate;
  severity?: Severity;
  /** The account, stack or module that it is all of. */
  place?: string;
};

/** One edge as it is drawn: like edges between two clusters. */
export type Bundle = {
  id: string;
  from: Cluster;
  to: Cluster;
  edges: [ReportEdge, ...ReportEdge[]];
};

export type Folded = {
  clusters: Cluster[];
  bundles: Bundle[];
  clusterOf: Map<string, Cluster>;
  /** Its folds hold whatever is in one place, however unlike. */
  isByPlace?: true;
};

/** A node with all that folding compares. */
export type Candidate = {
  node: ReportNode;
  column: number;
  edges: ReportEdge[];
  /** Those of its edges that change or are at risk. */
  notable: ReportEdge[];
  fate: Fate;
  severity?: Severity;
};

/** One way to fold. Nodes of one kind and column whose `likeness` is equal fold, if there are `atLeast` so many. */
export type Level = {
  likeness: (candidate: Candidate, links: (edges: ReportEdge[]) => string) => unknown[];
  atLeast: (candidate: Candidate) => number;
};

/** The other stack that a node is framed with. */
export function frameOf({ outside, stack }: ReportNode): string | undefined {
  return outside ? stack : undefined;
}

export function candidatesOf(index: ReportIndex, scope: Scope): Candidate[] {
  const columns = columnsOf(scope);
  const inScope = new Set(scope.edges);
  return scope.nodes.map((node) => {
    const edges = index.edgesAt(node.id).filter((edge) => inScope.has(edge));
    const notable = edges.filter((edge) => isChanging(edge) || index.riskOf(edge.id));
    const own = edges.filter(({ from }) => from === node.id);
    const column = columns.get(node.id) ?? COLUMN.principals;
    // A limit that a unit gains is no gain of access, so only its outcome colours it.
    const telling = own.filter(({ kind }) => kind !== "control");
    const edgeFates = (column === COLUMN.policies ? edges : telling).map(({ fate }) => fate);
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
const FOLD_ORDER = [
  COLUMN.principals,
  COLUMN.branches,
  COLUMN.policies,
  COLUMN.users,
  COLUMN.farUsers,
];

export function foldAt(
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
    return sortedUnique(links).join();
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

export function clusterFrom([first, ...rest]: [Candidate, ...Candidate[]]): Cluster {
  const all = [first, ...rest];
  return {
    id: first.node.id,
    column: first.column,
    members: [first.node, ...rest.map(({ node }) => node)],
    fate: worstFate(all.map(({ fate }) => fate)),
    severity: worstSeverity(all.map(({ severity }) => severity)),
  };
}

export function bundlesOf(
  edges: ReportEdge[],
  clusterOf: Map<string, Cluster>,
  mixesKinds = false,
): Bundle[] {
  const groups = groupBy(edges, ({ from, to, kind, fate, flaps, timeline }) => {
    const moments = timeline && [timeline.now, timeline.next, timeline.afterNext];
    const sort = mixesKinds ? kind === "parent" : kind;
    return [clusterOf.get(from)?.id, clusterOf.get(to)?.id, sort, fate, flaps, moments].join("\n");
  });
  return [...groups.values()].flatMap((alike) => {
    const from = clusterOf.get(alike[0].from);
    const to = clusterOf.get(alike[0].to);
    return from && to ? [{ id: alike[0].id, from, to, edges: alike }] : [];
  });
}
