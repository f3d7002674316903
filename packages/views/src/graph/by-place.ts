import { groupBy, isDefined, NODE_KINDS, unique } from "@iam-radius/common";
import type { ReportEdge } from "@iam-radius/contract";
import { harmOf } from "../harm";
import { modulesOf } from "../words";
import { bundlesOf, type Candidate, type Cluster, clusterFrom, type Folded } from "./clusters";
import { COLUMN } from "./columns";
import { type Divider, splitToFit } from "./split";

const BY_KIND: Divider[] = [
  { keyOf: (it) => String(harmOf(it)) },
  { keyOf: ({ node }) => node.kind },
  { keyOf: ({ node }) => node.noun },
];

/** An account or a stack names a fold only where there are several. */
function byPlace(candidates: Candidate[]): Divider[] {
  const wide: Divider[] = [
    { keyOf: ({ node }) => node.account && `Account ${node.account}`, names: true },
    { keyOf: ({ node }) => node.stack, names: true },
  ];
  const depth = candidates.reduce((most, { node }) => Math.max(most, modulesOf(node).length), 0);
  return [
    ...wide.filter(({ keyOf }) => new Set(candidates.map(keyOf)).size > 1),
    ...Array.from({ length: depth }, (_, at): Divider => ({
      keyOf: ({ node }) => modulesOf(node)[at],
      names: true,
    })),
  ];
}

/** Units stay apart for as long as they can, and accounts fold under their unit. */
const BY_TREE: Divider[] = [
  { keyOf: ({ node }) => node.kind },
  {
    keyOf: ({ node, edges }) =>
      node.kind === "unit"
        ? node.id
        : edges.find(({ kind, from }) => kind === "parent" && from === node.id)?.to,
  },
];

/** The cluster that a node belongs beside, or nothing if several share it. */
function homeFinder(clusterOf: Map<string, Cluster>, candidates: Candidate[]) {
  const homesAt = ({ node, edges }: Candidate, homeOf: (id: string) => string | undefined) =>
    unique(edges.map(({ from, to }) => homeOf(from === node.id ? to : from)).filter(isDefined));
  const direct = new Map(
    candidates.map((it) => [it.node.id, homesAt(it, (id) => clusterOf.get(id)?.id)]),
  );
  return (candidate: Candidate) => {
    const own = direct.get(candidate.node.id) ?? [];
    // An instance is at home where its profile is.
    const homes = own.length > 0 ? own : homesAt(candidate, (id) => direct.get(id)?.[0]);
    return homes.length === 1 ? homes[0] : undefined;
  };
}

/**
 * At most `rows` clusters in a column. Principals, or the members of the fold that is `opened`, divide
 * by account, stack and module. The other columns follow them.
 */
export function foldByPlace(
  given: Candidate[],
  edges: ReportEdge[],
  rows: number,
  opened: Set<string>,
): Folded {
  const candidates = given.map((it) => ({
    ...it,
    column: COLUMN[NODE_KINDS[it.node.kind].column],
  }));
  const anchor = candidates.find(({ node }) => opened.has(node.id))?.column ?? COLUMN.principals;
  const columns = [...groupBy(candidates, ({ column }) => column)].sort(
    ([a], [b]) => Math.abs(a - anchor) - Math.abs(b - anchor),
  );
  const clusterOf = new Map<string, Cluster>();
  const clusters = columns.flatMap(([column, all], position) => {
    const isAnchor = position === 0;
    const groups = [...groupBy(all, ({ node }) => opened.has(node.id))];
    const made = groups.flatMap(([isOpened, members]) => {
      const isTree = NODE_KINDS[members[0].node.kind].part === "branch";
      const beside = isAnchor ? [] : [{ keyOf: homeFinder(clusterOf, members) }];
      const places = isAnchor || column === COLUMN.principals ? byPlace(members) : [];
      // What uses principals forms chains, which stay together.
      const kinds = isAnchor || column !== COLUMN.users ? BY_KIND : [];
      const dividers = [...(isTree ? BY_TREE : [...beside, ...places]), ...kinds];
      // A row is kept for what the anchor's clusters share.
      const room = isAnchor && all.length > rows ? rows - 1 : rows;
      const most = groups.length === 1 ? room : isOpened ? room - 1 : 1;
      return splitToFit(members, dividers, Math.max(isOpened ? 2 : 1, most), isOpened).map(
        (part) => ({ ...clusterFrom(part.members), place: part.place }),
      );
    });
    // A place that has several folds names none of them.
    const byName = groupBy(made, ({ place }) => place);
    for (const cluster of made)
      if (byName.get(cluster.place)?.length !== 1) cluster.place = undefined;
    for (const cluster of made) for (const { id } of cluster.members) clusterOf.set(id, cluster);
    return made;
  });
  return { clusters, clusterOf, bundles: bundlesOf(edges, clusterOf, true), isByPlace: true };
}
