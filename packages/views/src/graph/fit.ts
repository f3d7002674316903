import { lookUp } from "../collections";
import { around, spread } from "../radius";
import type { ReportIndex } from "../report-index";
import { parseSelection } from "../selection";
import { type Folding, foldsByLikeness, foldsByPlace } from "./fold";
import { type Picture, pictureOf } from "./picture";
import type { GraphQuery } from "./query";
import { radiusScopeOf, type Scope, scopeOf } from "./scope";

/** A node and the gap under it. */
const ROW = 62;
/** Rather than fold what is not alike, a graph that is a little too wide shrinks this far. */
const LEAST_ZOOM = 0.85;

export type Fitted = {
  picture: Picture;
  scope: Scope;
  /** Only the selection's radius is drawn, since the whole has no room for it. */
  isIsolated: boolean;
  /** The titles of the folds that were opened, one within the other. */
  trail: string[];
};

/** Folds as little as lets the graph be seen whole, and then opens what the user has opened. */
export function fit(index: ReportIndex, query: GraphQuery): Fitted {
  const { room, isNarrow, foldBy } = query;
  const selected = parseSelection(query.selection);
  const top: Folding = {
    pins: new Set(selected?.kind === "node" ? [selected.id] : []),
    opened: new Set(),
    rows: Math.floor(room.height / ROW),
  };

  function byLikeness(scope: Scope, folding: Folding): Picture | undefined {
    for (const folded of foldsByLikeness(index, scope, foldBy, folding)) {
      const picture = pictureOf(index, folded, room, isNarrow);
      const { width, height } = picture.layout;
      if (picture.isCycle || (height <= room.height && width * LEAST_ZOOM <= room.width))
        return picture;
    }
    return undefined;
  }

  function byPlace(scope: Scope, folding: Folding): Picture {
    let picture: Picture | undefined;
    for (const folded of foldsByPlace(index, scope, folding)) {
      picture = pictureOf(index, folded, room, isNarrow);
      if (picture.layout.height <= room.height) break;
    }
    if (!picture) throw new Error("There is always a way to fold by place.");
    return picture;
  }

  const whole = scopeOf(index, query);
  const asItIs = byLikeness(whole, top);
  const radius = asItIs ? undefined : radiusScopeOf(index, query);
  let scope = radius ?? whole;
  let picture = asItIs ?? (radius && byLikeness(radius, top)) ?? byPlace(scope, top);

  const trail: string[] = [];
  for (const id of query.opened) {
    const cluster = picture.folded.clusterOf.get(id);
    const card = picture.clusters.find((each) => each.cluster === cluster)?.card;
    if (!cluster || !card || card.count === 1) continue;
    trail.push(card.title);
    const folding = { ...top, opened: new Set(cluster.members.map((member) => member.id)) };
    scope = within(index, scope, folding.opened);
    picture = byLikeness(scope, folding) ?? byPlace(scope, folding);
  }
  return { picture, scope, isIsolated: radius !== undefined, trail };
}

/** Some of a scope's nodes, with their neighbours in it. */
function within(index: ReportIndex, scope: Scope, ids: Set<string>): Scope {
  const near = spread(index, around(index, [...ids]))?.edges;
  const inScope = new Set(scope.edges);
  const edges = [...(near ?? [])].filter((edge) => inScope.has(edge));
  const ends = edges.flatMap(({ from, to }) => [from, to]);
  return { nodes: lookUp(index.nodes, new Set([...ids, ...ends])), edges };
}
