import { groupBy, unique } from "@iam-radius/common";
import { overlaps, pathThrough, pointOnCurve, SIZES, type Box, type Point } from "./geometry";
import type { EdgeShape, Layout } from "./layout";
import { pathAlongTrunk, trunksOf, type Trunk } from "./trunks";

export type Route = {
  path: string;
  /** Where the line ends and the arrow's head begins, and its angle in degrees. */
  head: Point & { angle: number };
  /** The middle of its label. Where the words find no room, only the mark is drawn. */
  label?: Point & { isCompact: boolean };
};

/** Where an edge meets a node. */
type Port = { box: Box; side: 1 | -1; towards: number; y: number; isAlone?: boolean };
type Course = {
  edge: EdgeShape;
  start: Port;
  end: Port;
  passes: Box[];
  lane?: number;
  trunkX?: number;
};

const HEAD_LENGTH = 9;
const PORT_SPACING = 15;
const LOOP_REACH = 36;
const MARK_SIZE = 18;
const ELBOW_DROP = 10;
/** Places along a curve to try for a label, the best first. */
export const LABEL_STOPS = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82, 0.1, 0.9];

export function routeEdges(edges: EdgeShape[], layout: Layout): Map<string, Route> {
  const elbows = new Map(edges.flatMap((edge) => elbowOf(edge, layout)));
  const courses = edges.flatMap((edge) =>
    elbows.has(edge.id) ? [] : (courseOf(edge, layout) ?? []),
  );
  joinTrunks(courses, trunksOf(edges, layout));
  spreadPorts(unique(courses.flatMap(({ start, end }) => [start, end])));

  for (const course of courses) if (course.trunkX === undefined) level(course);

  const taken: Box[] = [...layout.nodes.values()];
  const worstFirst = courses.toSorted((a, b) => b.edge.harm - a.edge.harm);
  const curves = worstFirst.map((course): [string, Route] => {
    const { path, head, stops } = trace(course);
    // In a lane, the words are tried there alone: among the curves they would hide other edges.
    const wordStops = course.lane ? stops.slice(0, 1) : stops;
    const label = placeLabel(course.edge, wordStops, stops, taken);
    return [course.edge.id, { path, head, label }];
  });
  return new Map([...elbows, ...curves]);
}

/** An edge of a tree that has nothing to say runs as in an outline: out to the left, and up to its parent. */
function elbowOf(edge: EdgeShape, { nodes }: Layout): [string, Route][] {
  const [from, to] = [nodes.get(edge.from), nodes.get(edge.to)];
  if (!from || !to || !edge.isInTree || edge.harm > 0) return [];
  if (from.x <= to.x || from.x > to.x + to.width || from.y < to.y) return [];
  const [x, y] = [to.x + SIZES.indent / 2, from.y + ELBOW_DROP];
  const head = { x, y: to.y + to.height + HEAD_LENGTH, angle: -90 };
  return [[edge.id, { path: `M${from.x} ${y}H${x}V${head.y}`, head }]];
}

function courseOf(edge: EdgeShape, layout: Layout): Course | undefined {
  const from = layout.nodes.get(edge.from);
  const to = layout.nodes.get(edge.to);
  if (!from || !to) return undefined;
  const passes = layout.passes.get(edge.id) ?? [];
  const middleOf = (box: Box) => box.y + box.height / 2;
  const way = Math.sign(
    (layout.columnOf.get(edge.to) ?? 0) - (layout.columnOf.get(edge.from) ?? 0),
  );
  // An edge within one column loops out on its right.
  return {
    edge,
    passes,
    lane: way > 0 ? layout.lanes.get(to.x) : undefined,
    start: { box: from, side: way < 0 ? -1 : 1, towards: middleOf(passes[0] ?? to), y: 0 },
    end: { box: to, side: way > 0 ? -1 : 1, towards: middleOf(passes.at(-1) ?? from), y: 0 },
  };
}

/** The edges of a trunk meet their hub at one port. */
function joinTrunks(courses: Course[], trunks: Map<string, Trunk>): void {
  const ports = new Map<string, Port>();
  for (const course of courses) {
    const trunk = trunks.get(course.edge.id);
    if (!trunk) continue;
    const key = `${trunk.hub} ${trunk.x}`;
    const port = ports.get(key) ?? course[trunk.hub];
    ports.set(key, port);
    course[trunk.hub] = port;
    course.trunkX = trunk.x;
  }
}

/** Edges leave one side of a node in the order of their other ends, so that they do not cross there. */
function spreadPorts(ports: Port[]): void {
  for (const side of groupBy(ports, ({ box, side }) => `${box.x} ${box.y} ${side}`).values()) {
    const { box } = side[0];
    const spacing = Math.min(
      Math.max(PORT_SPACING, box.height / 5),
      (box.height - 14) / side.length,
    );
    side.sort((a, b) => a.towards - b.towards);
    side.forEach((port, position) => {
      port.isAlone = side.length === 1;
      port.y = Math.round(box.y + box.height / 2 + (position - (side.length - 1) / 2) * spacing);
    });
  }
}

/** An edge that is nearly level looks like a mistake. An end with a side to itself gives way. */
function level({ start, end, passes }: Course): void {
  if (passes.length > 0 || start.side === end.side || Math.abs(start.y - end.y) > PORT_SPACING)
    return;
  if (start.isAlone) start.y = end.y;
  else if (end.isAlone) end.y = start.y;
}

function pointOf({ box, side, y }: Port, away = 0): Point {
  return { x: (side === 1 ? box.x + box.width : box.x) + side * away, y };
}

function trace({ start, end, passes, lane, trunkX }: Course) {
  const first = pointOf(start);
  const last = pointOf(end, HEAD_LENGTH);
  const head: Route["head"] = { ...last, angle: end.side === 1 ? 180 : 0 };
  if (trunkX !== undefined) return { path: pathAlongTrunk(first, last, trunkX), head, stops: [] };
  if (start.side === end.side) {
    const reach = last.x + LOOP_REACH;
    const path = `M${first.x} ${first.y}C${reach} ${first.y} ${reach} ${last.y} ${last.x} ${last.y}`;
    const at = (out: number, share = 0.5) => ({
      x: reach + out,
      y: first.y + (last.y - first.y) * share,
    });
    return { path, head, stops: [at(-10), at(-14, 0.2), at(-14, 0.8), at(10), at(30)] };
  }
  const through = passes.flatMap((box) =>
    [-start.side, start.side].map((side) =>
      pointOf({ box, side: side > 0 ? 1 : -1, y: box.y, towards: 0 }),
    ),
  );
  const points = [first, ...through, ...(lane ? [pointOf(end, lane)] : []), last];
  const inLane = lane ? [pointOf(end, (lane + HEAD_LENGTH) / 2)] : [];
  // Outside a lane, a label stands in the leftmost gap that the edge crosses, which is wide enough.
  const [from = first, to = last] = start.side === 1 ? points : points.toReversed();
  return {
    path: pathThrough(points),
    head,
    stops: [...inLane, ...LABEL_STOPS.map((t) => pointOnCurve(from, to, t))],
  };
}

export function placeLabel(
  { labelWidth }: EdgeShape,
  wordStops: Point[],
  markStops: Point[],
  taken: Box[],
): Route["label"] {
  if (labelWidth === 0) return undefined;
  // A label that only touches its line is still read as the line's.
  const nudged = [0, -SIZES.label / 2, SIZES.label / 2].flatMap((by) =>
    wordStops.map(({ x, y }) => ({ x, y: y + by })),
  );
  const sizes = [
    { width: labelWidth, height: SIZES.label, isCompact: false, stops: nudged },
    { width: MARK_SIZE, height: MARK_SIZE, isCompact: true, stops: markStops },
  ];
  for (const { width, height, isCompact, stops } of sizes) {
    for (const { x, y } of stops) {
      const box = { x: x - width / 2, y: y - height / 2, width, height };
      if (taken.some((other) => overlaps(box, other, 3))) continue;
      taken.push(box);
      return { x: Math.round(x), y: Math.round(y), isCompact };
    }
  }
  return undefined;
}
