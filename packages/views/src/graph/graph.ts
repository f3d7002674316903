import type { ReportEdge } from "@iam-radius/contract";
import { compareNames, shared } from "../collections";
import { harmOf } from "../harm";
import { pageOf, pageQuery } from "../page";
import { around, type Radius, radiusOf, spread } from "../radius";
import { indexOf, type ReportIndex } from "../report-index";
import { grantRow, nodeRow } from "../rows";
import { parseSelection } from "../selection";
import { defineView } from "../view";
import { type Card, cardOf, subtitleFor } from "./cards";
import { COLUMN, headingOf } from "./columns";
import { type Cluster, type Folded, frameOf } from "./clusters";
import { fold } from "./fold";
import { type Box, SIZES } from "./geometry";
import { type EdgeShape, layOut, type NodeShape } from "./layout";
import { labelWidthOf, type Link, linkOf, sharedFateOf } from "./links";
import { graphQuerySchema } from "./query";
import { layOutRing } from "./ring";
import { type Route, routeEdges } from "./routes";
import { scopeOf } from "./scope";

/** `lit` counts the members in the selection's radius. With no radius, all are. */
export type GraphNode = Card &
  Box & { lit: number; isCentre: boolean; hasTwoLines: boolean; fittedSubtitle: string };
export type GraphEdge = Link & Route & { isLit: boolean; labelWidth: number };

export type Graph = {
  width: number;
  height: number;
  headings: { x: number; text: string }[];
  frames: (Box & { stack: string })[];
  nodes: GraphNode[];
  /** The worst comes last, to be drawn on top. */
  edges: GraphEdge[];
  /** The fate of all the edges, which then have a label only to give a count or a note. */
  sharedFate: ReturnType<typeof sharedFateOf>;
  hasRadius: boolean;
  /** The report's nodes that are neither drawn nor folded. */
  leftOut: number;
};

export const graph = defineView(graphQuerySchema, (report, query): Graph => {
  const index = indexOf(report);
  const folded = fold(index, query);
  const radius = radiusIn(index, folded, query.selection);
  const clusters = folded.clusters.map((cluster) => ({ cluster, card: cardOf(index, cluster) }));
  clusters.sort((a, b) => compareNames(a.card.title, b.card.title));
  const cards = new Map(clusters.map(({ card }) => [card.id, card]));
  const bundles = folded.bundles.map((bundle) => ({ bundle, link: linkOf(index, bundle, cards) }));
  bundles.sort((a, b) => harmOf(a.link) - harmOf(b.link));

  const sharedFate = sharedFateOf(bundles.map(({ link }) => link));
  const widthOf = (link: Link) =>
    sharedFate && link.count === 1 && !link.note ? 0 : labelWidthOf(link);
  const edgeShapes = bundles.map(({ link }) => edgeShapeOf(link, widthOf(link)));
  const nodeShapes = clusters.map(({ cluster, card }) =>
    nodeShapeOf(cluster, card, folded.leading.has(cluster)),
  );
  const isCycle =
    bundles.length > 0 &&
    bundles.every(({ link }) => link.kind === "dependency" && link.from !== link.to);
  const { layout, routes } = isCycle
    ? layOutRing(nodeShapes, edgeShapes)
    : layOutColumns(nodeShapes, edgeShapes, query.isNarrow);
  const kindsIn = (column: number) =>
    clusters.filter(({ cluster }) => cluster.column === column).map(({ card }) => card.kind);

  const nodes = clusters.flatMap(({ cluster, card }): GraphNode[] => {
    const box = layout.nodes.get(card.id);
    const lit = cluster.members.filter(({ id }) => radius?.nodes.has(id) ?? true).length;
    const isCentre = folded.clusterOf.get(radius?.centre ?? "") === cluster;
    if (!box) return [];
    const hasTwoLines = box.height > card.height;
    const fittedSubtitle = subtitleFor(card, box.width);
    return [{ ...card, ...box, lit, isCentre, hasTwoLines, fittedSubtitle }];
  });
  return {
    width: layout.width,
    height: layout.height,
    headings: Array.from(layout.columns, ([column, { x }]) => ({
      x,
      text: headingOf(column, kindsIn(column)),
    })),
    frames: layout.frames,
    nodes: nodes.sort((a, b) => a.x - b.x || a.y - b.y),
    edges: bundles.flatMap(({ bundle, link }): GraphEdge[] => {
      const route = routes.get(link.id);
      const isLit = bundle.edges.some((edge) => radius?.edges.has(edge) ?? true);
      return route ? [{ ...link, ...route, isLit, labelWidth: widthOf(link) }] : [];
    }),
    sharedFate,
    hasRadius: radius !== undefined,
    leftOut: report.nodes.length - folded.clusterOf.size,
  };
});

const pagedQuery = graphQuerySchema.extend(pageQuery);

/** Every edge of the graph's scope, unfolded, with the worst on top. */
export const grants = defineView(pagedQuery, (report, query) => {
  const index = indexOf(report);
  const radius = radiusOf(index, query.selection);
  const rank = (edge: ReportEdge) =>
    harmOf({ fate: edge.fate, severity: index.severityOf(edge.id) });
  const isLit = (edge: ReportEdge) => radius?.edges.has(edge) ?? true;
  const ranked = scopeOf(index, query).edges.map((edge) => ({ edge, harm: rank(edge) }));
  ranked.sort((a, b) => b.harm - a.harm);
  return pageOf(ranked, query.offset, ({ edge }) => ({
    ...grantRow(index, edge),
    isLit: isLit(edge),
  }));
});

/** The nodes in the selected fold. */
export const foldMembers = defineView(pagedQuery, (report, query) => {
  const index = indexOf(report);
  const members = selectedIn(fold(index, query), query.selection).cluster?.members ?? [];
  return pageOf(members, query.offset, (node) => nodeRow(index, node));
});

/** The edges in the selected bundle. */
export const bundleMembers = defineView(pagedQuery, (report, query) => {
  const index = indexOf(report);
  const edges = selectedIn(fold(index, query), query.selection).bundle?.edges ?? [];
  return pageOf(edges, query.offset, (edge) => grantRow(index, edge));
});

function selectedIn({ clusterOf, bundles }: Folded, selection: string | undefined) {
  const { kind, id = "" } = parseSelection(selection) ?? {};
  return {
    cluster: kind === "fold" ? clusterOf.get(id) : undefined,
    bundle:
      kind === "bundle"
        ? bundles.find(({ edges }) => edges.some((edge) => edge.id === id))
        : undefined,
  };
}

function radiusIn(
  index: ReportIndex,
  folded: Folded,
  selection: string | undefined,
): Radius | undefined {
  const { cluster, bundle } = selectedIn(folded, selection);
  if (cluster)
    return spread(
      index,
      around(
        index,
        cluster.members.map(({ id }) => id),
        cluster.id,
      ),
    );
  if (bundle) return spread(index, { edges: bundle.edges.map(({ id }) => id) });
  return radiusOf(index, selection);
}

function layOutColumns(nodes: NodeShape[], edges: EdgeShape[], isNarrow: boolean) {
  const layout = layOut(nodes, edges, isNarrow);
  return { layout, routes: routeEdges(edges, layout) };
}

const ABOVE_ANY_HARM = 100;

function nodeShapeOf(cluster: Cluster, card: Card, isLeading: boolean): NodeShape {
  return {
    id: card.id,
    column: cluster.column,
    height: card.height,
    skirt: card.count > 1 ? SIZES.sheets : 0,
    titleLength: card.title.length,
    textLength: Math.max(card.subtitle.length * 0.76, (card.members?.range.length ?? 0) * 0.78),
    frame: cluster.column === COLUMN.policies ? undefined : shared(cluster.members, frameOf),
    harm: harmOf(cluster) + (isLeading ? ABOVE_ANY_HARM : 0),
  };
}

function edgeShapeOf(link: Link, labelWidth: number): EdgeShape {
  return {
    id: link.id,
    from: link.from,
    to: link.to,
    labelWidth,
    harm: harmOf(link),
  };
}
