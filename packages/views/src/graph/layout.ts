import { groupBy, unique } from "@iam-radius/common";
import { COLUMN } from "./columns";
import { SIZES, type Box } from "./geometry";
import { arrangeRows, FRAME_PADDING, type Slot } from "./rows-layout";

export type NodeShape = {
  id: string;
  column: number;
  height: number;
  /** Room to keep free under it. */
  skirt: number;
  /** In characters. A title that is too long for its column takes a second line. */
  titleLength: number;
  /** The width of its other lines, in characters of the title. */
  textLength: number;
  frame?: string;
  harm: number;
};

export type EdgeShape = { id: string; from: string; to: string; labelWidth: number; harm: number };

export type Layout = {
  width: number;
  height: number;
  columns: Map<number, { x: number; width: number }>;
  /** By the `x` of a column that many labelled edges enter: the width of the level stretch before it, where their labels line up. */
  lanes: Map<number, number>;
  nodes: Map<string, Box>;
  /** The places where an edge passes through the columns between its ends, from its start. */
  passes: Map<string, Box[]>;
  frames: (Box & { stack: string })[];
};

const NODE_WIDTH = { least: 160, most: 216, mostInCrowd: 196, chrome: 62, perCharacter: 7.4 };
const PLAIN_GAP = 44;
/** Many edges need room to be told apart, even with no labels. */
const BUSY = { edges: 12, gap: 96 };
const LABELS_FOR_A_LANE = 7;
const AROUND_LANE = 18;
const AROUND_LABEL = { wide: 76, narrow: 22 };
/** Room above the first row for the columns' headings. */
const HEADINGS = 30;

export function layOut(nodes: NodeShape[], edges: EdgeShape[], isNarrow: boolean): Layout {
  const used = unique(nodes.map(({ column }) => column)).sort();
  const { columns, lanes } = placeColumns(used, nodes, edges, isNarrow);
  const heightOf = ({ height, titleLength, column }: NodeShape) =>
    widthFor(titleLength) > (columns.get(column)?.width ?? 0) ? height + SIZES.secondLine : height;
  const slots = new Map(nodes.map((node) => [node.id, slotOf(node, heightOf(node))]));
  const passes = new Map(edges.map((edge) => [edge.id, connect(edge, slots, used)]));
  const anchor = used.findLast((column) => column <= COLUMN.principals) ?? COLUMN.policies;
  arrangeRows([...slots.values(), ...[...passes.values()].flat()], anchor);

  const boxOf = ({ column, y, height }: Slot): Box => ({
    ...(columns.get(column) ?? { x: 0, width: 0 }),
    y: y + HEADINGS,
    height,
  });
  const boxes = new Map(
    nodes.flatMap((node) => {
      const slot = slots.get(node.id);
      return slot ? [[node.id, { ...boxOf(slot), height: heightOf(node) }] as const] : [];
    }),
  );
  const framed = [...slots.values()].filter(({ frame }) => frame);
  const frames = Array.from(
    groupBy(framed, ({ frame = "" }) => frame),
    ([stack, inside]) => ({
      stack,
      ...frameAround(inside.map(boxOf)),
    }),
  );
  const all = [...boxes.values(), ...frames];
  return {
    width: Math.max(0, ...all.map(({ x, width }) => x + width)),
    height: Math.max(0, ...all.map(({ y, height }) => y + height + SIZES.sheets)),
    columns,
    lanes,
    nodes: boxes,
    passes: new Map(Array.from(passes, ([id, through]) => [id, through.map(boxOf)])),
    frames,
  };
}

function widthFor(characters: number): number {
  return Math.round(NODE_WIDTH.chrome + characters * NODE_WIDTH.perCharacter);
}

function slotOf({ column, skirt, frame, harm }: NodeShape, height: number): Slot {
  return { column, height: height + skirt, frame, harm, neighbours: [], y: 0 };
}

/** Makes neighbours of an edge's ends, by way of a slot in each column between them. */
function connect(edge: EdgeShape, slots: Map<string, Slot>, used: number[]): Slot[] {
  const from = slots.get(edge.from);
  const to = slots.get(edge.to);
  if (!from || !to || from.column === to.column) return [];
  const between = used.filter((column) => (column - from.column) * (column - to.column) < 0);
  if (from.column > to.column) between.reverse();
  const passes = between.map((column): Slot => ({
    column,
    height: 2,
    frame: from.frame,
    harm: Math.min(from.harm, to.harm),
    neighbours: [],
    y: 0,
  }));
  let before = from;
  for (const slot of [...passes, to]) {
    before.neighbours.push(slot);
    slot.neighbours.push(before);
    before = slot;
  }
  return passes;
}

/** A column is as wide as its names need, and the gap after it as wide as its labels do. */
function placeColumns(used: number[], nodes: NodeShape[], edges: EdgeShape[], isNarrow: boolean) {
  const columns: Layout["columns"] = new Map();
  const lanes: Layout["lanes"] = new Map();
  const columnById = new Map(nodes.map(({ id, column }) => [id, column]));
  const columnOf = (id: string) => columnById.get(id) ?? 0;
  let x = FRAME_PADDING.side;
  for (const column of used) {
    const inColumn = nodes.filter((node) => node.column === column);
    const wanted = widthFor(Math.max(...inColumn.flatMap((it) => [it.titleLength, it.textLength])));
    const isCrowded = used.length > 2 && column < COLUMN.principals;
    const most = isCrowded ? NODE_WIDTH.mostInCrowd : NODE_WIDTH.most;
    const width = Math.max(NODE_WIDTH.least, isNarrow ? 0 : Math.min(most, wanted));
    const leaving = edges.filter(
      ({ from, to }) => Math.min(columnOf(from), columnOf(to)) === column,
    );
    const labels = leaving.map(({ labelWidth }) => labelWidth).filter(Boolean);
    const label = Math.max(0, ...labels);
    columns.set(column, { x, width });
    const hasLane = labels.length >= LABELS_FOR_A_LANE;
    const forLabels =
      label > 0 ? label + AROUND_LABEL[isNarrow && !hasLane ? "narrow" : "wide"] : 0;
    x += width + Math.max(forLabels, leaving.length >= BUSY.edges ? BUSY.gap : PLAIN_GAP);
    if (hasLane) lanes.set(x, label + AROUND_LANE);
  }
  return { columns, lanes };
}

function frameAround(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x)) - FRAME_PADDING.side;
  const y = Math.min(...boxes.map((box) => box.y)) - FRAME_PADDING.top;
  return {
    x,
    y,
    width: Math.max(...boxes.map((box) => box.x + box.width)) + FRAME_PADDING.side - x,
    height: Math.max(...boxes.map((box) => box.y + box.height)) + FRAME_PADDING.bottom - y,
  };
}
