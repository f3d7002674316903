import { compareNames, shared } from "../collections";
import { harmOf, isChanging } from "../harm";
import type { ReportIndex } from "../report-index";
import { type Card, cardOf } from "./cards";
import { type Bundle, type Cluster, type Folded, frameOf } from "./clusters";
import { COLUMN } from "./columns";
import { type Size, SIZES } from "./geometry";
import { type EdgeShape, layOut, type NodeShape } from "./layout";
import { labelWidthOf, type Link, linkOf, sharedFateOf } from "./links";
import { layOutRing } from "./ring";
import { routeEdges } from "./routes";
import { placesInTree } from "./tree";

export type Picture = ReturnType<typeof pictureOf>;

/** A folded graph with its words, laid out for the room that there is. */
export function pictureOf(index: ReportIndex, folded: Folded, room: Size, isNarrow: boolean) {
  const clusters = folded.clusters.map((cluster) => ({
    cluster,
    card: cardOf(index, cluster, folded.isByPlace),
  }));
  clusters.sort((a, b) => compareNames(a.card.title, b.card.title));
  const cards = new Map(clusters.map(({ card }) => [card.id, card]));
  const drawn = folded.bundles.filter((bundle) => !folded.isByPlace || !isInner(bundle));
  const bundles = drawn.map((bundle) => ({
    bundle,
    link: linkOf(index, bundle, cards, folded.isByPlace),
  }));
  bundles.sort((a, b) => harmOf(a.link) - harmOf(b.link));
  const links = bundles.map(({ link }) => link);

  const tree = placesInTree(folded);
  const nodeShapes = clusters.map(({ cluster, card }) => ({
    ...nodeShapeOf(cluster, card),
    tree: tree.get(cluster),
    ...(folded.isByPlace && { frame: undefined, isOneLine: card.count > 1 }),
  }));
  const isCycle =
    links.length > 0 && links.every(({ kind, from, to }) => kind === "dependency" && from !== to);

  function arranged(sharedFate: ReturnType<typeof sharedFateOf>) {
    const widthOf = (link: Link) => labelWidthOf(link, sharedFate !== undefined, folded.isByPlace);
    const edgeShapes = links.map((link): EdgeShape => ({
      id: link.id,
      from: link.from,
      to: link.to,
      labelWidth: widthOf(link),
      harm: harmOf(link),
      isInTree: link.kind === "parent",
    }));
    const ring = isCycle ? layOutRing(nodeShapes, edgeShapes) : undefined;
    const layout = ring?.layout ?? layOut(nodeShapes, edgeShapes, room, isNarrow);
    const routes = () => ring?.routes ?? routeEdges(edgeShapes, layout);
    return { folded, clusters, bundles, sharedFate, widthOf, layout, routes, isCycle };
  }

  const first = arranged(sharedFateOf(links));
  const saidOnce = first.layout.width > room.width ? sharedFateOf(links, 2) : undefined;
  return saidOnce ? arranged(saidOnce) : first;
}

/** An edge within a fold by place, or one that stays as it is between two of a column, is drawn when they are opened. */
function isInner({ from, to, edges: [edge] }: Bundle): boolean {
  if (from.column !== to.column || from.members.length + to.members.length === 2) return false;
  return from === to || (!isChanging(edge) && edge.kind !== "parent");
}

function nodeShapeOf(cluster: Cluster, card: Card): NodeShape {
  const isFold = card.count > 1;
  // The button that opens a fold stands beside its title.
  const button = isFold && !card.members ? SIZES.openerInCharacters : 0;
  return {
    id: card.id,
    column: cluster.column,
    height: card.height,
    skirt: isFold ? SIZES.sheets : 0,
    titleLength: card.title.length + button,
    textLength: Math.max(
      card.subtitle.length * 0.76 + button,
      (card.members?.range.length ?? 0) * 0.78,
    ),
    frame: cluster.column >= COLUMN.branches ? undefined : shared(cluster.members, frameOf),
    harm: harmOf(cluster),
  };
}
