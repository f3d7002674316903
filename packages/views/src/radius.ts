import { reachable, senseOf } from "@iam-radius/common";
import type { ReportEdge } from "@iam-radius/contract";
import { lookUp } from "./collections";
import type { ReportIndex } from "./report-index";
import { parseSelection, parseWay } from "./selection";

export type Radius = { nodes: Set<string>; edges: Set<ReportEdge>; centre?: string };

type Seeds = { nodes?: string[]; edges?: string[]; centre?: string };

/** All that a selection reaches. A fold or a bundle has a radius only in the graph that draws it. */
export function radiusOf(index: ReportIndex, selection: string | undefined): Radius | undefined {
  const seeds = seedsOf(index, selection);
  return seeds && spread(index, seeds);
}

function seedsOf(index: ReportIndex, selection: string | undefined): Seeds | undefined {
  const { report } = index;
  const { kind, id = "" } = parseSelection(selection) ?? {};
  const isSelected = (item: { id: string }) => item.id === id;
  switch (kind) {
    case "finding":
      return report.findings.find(isSelected);
    case "change": {
      const change = report.changes.find(isSelected);
      return change && { ...change, nodes: [...change.principals, ...change.workloads] };
    }
    case "node":
      return index.nodes.has(id) ? around(index, [id], id) : undefined;
    case "way":
      return seedsOf(index, `node:${parseWay(selection)?.id}`);
    case "edge":
      return index.edges.has(id) ? { edges: [id] } : undefined;
    case "blind-spot":
      return report.blindSpots.find(isSelected);
    case "drift":
      return report.drift.find(isSelected);
    case "recovery":
      return { edges: report.recovery?.missing.flatMap(({ edges }) => edges) };
    default:
      return undefined;
  }
}

export function around(index: ReportIndex, nodes: string[], centre?: string): Seeds {
  return { nodes, centre, edges: nodes.flatMap(index.edgesAt).map(({ id }) => id) };
}

/** Adds the ends of the edges, the edges that explain why a node is named, and those who rely on any of it. */
export function spread(index: ReportIndex, seeds: Seeds): Radius | undefined {
  const named = [...(seeds.nodes ?? []), ...(seeds.centre ? [seeds.centre] : [])];
  const edges = new Set(lookUp(index.edges, seeds.edges ?? []));
  const nodes = new Set(named.filter((id) => index.nodes.has(id)));
  const centre = seeds.centre ?? commonEnd([...edges]);
  for (const edge of edges) nodes.add(edge.from).add(edge.to);

  // The units between an account that is hit and the policy that changes.
  const above = (id: string) => index.edgesFrom(id).filter(({ kind }) => kind === "parent");
  for (const id of reachable(named, (each) => above(each).map(({ to }) => to))) {
    for (const edge of above(id)) {
      nodes.add(edge.to);
      edges.add(edge);
    }
  }
  for (const edge of named.flatMap(index.edgesFrom)) {
    if (nodes.has(edge.to)) edges.add(edge);
  }
  // A set visits what is added during the loop, so this follows chains to their start.
  for (const id of nodes) {
    for (const edge of index.edgesTo(id).filter((each) => senseOf(each) === "runs")) {
      edges.add(edge);
      nodes.add(edge.from);
    }
  }
  return nodes.size > 0 ? { nodes, edges, centre } : undefined;
}

function commonEnd(edges: ReportEdge[]): string | undefined {
  const [first] = edges;
  if (!first) return undefined;
  if (edges.every(({ to }) => to === first.to)) return first.to;
  return edges.every(({ from }) => from === first.from) ? first.from : undefined;
}
