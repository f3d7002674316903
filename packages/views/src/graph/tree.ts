import { groupBy } from "@iam-radius/common";
import { harmOf } from "../harm";
import type { Cluster, Folded } from "./clusters";
import { COLUMN } from "./columns";

export type TreePlace = { rank: number; depth: number };

/** An organisation reads as an outline: the root on top, and under each unit what is in it, the worst first. */
export function placesInTree({ clusters, bundles }: Folded): Map<Cluster, TreePlace> {
  const branches = clusters.filter(({ column }) => column === COLUMN.branches);
  const links = bundles.filter(
    ({ from, to, edges }) =>
      edges[0].kind === "parent" && from !== to && from.column === COLUMN.branches,
  );
  // An account that moves has two parents, and stands under the one that it moves to.
  links.sort((a, b) => Number(a.edges[0].fate !== "lost") - Number(b.edges[0].fate !== "lost"));
  const parents = new Map(links.map(({ from, to }) => [from, to]));
  const children = groupBy(branches, (cluster) => parents.get(cluster));
  const places = new Map<Cluster, TreePlace>();
  const visit = (cluster: Cluster, depth: number) => {
    if (places.has(cluster)) return;
    places.set(cluster, { rank: places.size, depth });
    const under = (children.get(cluster) ?? []).toSorted((a, b) => harmOf(b) - harmOf(a));
    for (const child of under) visit(child, depth + 1);
  };
  for (const cluster of [...(children.get(undefined) ?? []), ...branches]) visit(cluster, 0);
  return places;
}
