import type { Graph } from "@iam-radius/views";

export type Viewport = { x: number; y: number; zoom: number };
type Size = { width: number; height: number };
type Box = Size & { x: number; y: number };

/** Below this, names cannot be read, so a larger graph scrolls instead. A phone is held closer. */
const READABLE_ZOOM = { desk: 0.66, phone: 0.5 };
const isPhone = (pane: Size) => pane.width < 600;
/** A graph that is a little too tall shrinks this far to be seen whole. */
const COMFORTABLE_ZOOM = 0.8;
/** At the bottom are the way to the rest of the account, the legend and the zoom buttons. */
const MARGIN = { side: 14, top: 10, bottom: 88 };

function zoomsToFit(graph: Size, pane: Size) {
  return {
    across: Math.min(1, (pane.width - 2 * MARGIN.side) / graph.width),
    down: (pane.height - MARGIN.top - MARGIN.bottom) / graph.height,
  };
}

/** A graph too wide for its pane shows its right side, where the principals and their policies are. */
function placed(graph: Size, pane: Size, zoom: number): Viewport {
  const spare = pane.width - graph.width * zoom;
  const spareBelow = pane.height - MARGIN.top - MARGIN.bottom - graph.height * zoom;
  return {
    zoom,
    x: Math.round(spare >= MARGIN.side ? (spare - MARGIN.side) / 2 : spare - MARGIN.side / 2),
    y: Math.round(MARGIN.top + (isPhone(pane) ? MARGIN.top : Math.max(0, spareBelow / 3))),
  };
}

/** The top of the graph, where the worst is, at a size that can be read. */
export function firstView(graph: Size, pane: Size): Viewport {
  const { across, down } = zoomsToFit(graph, pane);
  const zoom = down >= COMFORTABLE_ZOOM ? Math.min(across, down) : across;
  return placed(graph, pane, Math.max(READABLE_ZOOM[isPhone(pane) ? "phone" : "desk"], zoom));
}

export function wholeView(graph: Size, pane: Size): Viewport {
  const { across, down } = zoomsToFit(graph, pane);
  return placed(graph, pane, Math.min(across, down));
}

/** Scrolls to the radius only if none of it is in sight, so that a click on the graph moves nothing. */
export function withRadiusInSight(graph: Graph, pane: Size, view: Viewport): Viewport {
  const lit = graph.nodes.filter((node) => node.lit > 0);
  const target = lit.find(({ isCentre }) => isCentre) ?? lit[0];
  const isInSight = ({ y, height }: Box) =>
    y * view.zoom + view.y > 0 && (y + height) * view.zoom + view.y < pane.height - MARGIN.bottom;
  if (!graph.hasRadius || !target || lit.some(isInSight)) return view;
  return { ...view, y: Math.round(pane.height / 3 - target.y * view.zoom) };
}

/** In a pane too narrow for the graph, the radius's left end is worth more than what is dimmed on its right. */
export function withRadiusStart(graph: Graph, pane: Size, view: Viewport): Viewport {
  const lit = graph.nodes.filter((node) => node.lit > 0);
  const left = Math.min(...lit.map(({ x }) => x)) * view.zoom;
  const right = Math.max(...lit.map(({ x, width }) => x + width)) * view.zoom;
  const fits = right - left <= pane.width - MARGIN.side;
  return fits && left + view.x < 0 ? { ...view, x: Math.round(MARGIN.side / 2 - left) } : view;
}
