import type { Graph } from "@iam-radius/views";
import { useReactFlow, useViewport } from "@xyflow/react";
import { ArrowDown, ArrowLeft, ArrowRight, Maximize, Minus, Plus } from "lucide-react";
import { Button, IconButton } from "../../components/button";
import type { Size } from "../../lib/use-size";

/** What stays in sight of the last view after a step to the next. */
const OVERLAP = 96;

export function ZoomButtons({ onFit }: { onFit: () => void }) {
  const { zoomIn, zoomOut } = useReactFlow();
  const { zoom } = useViewport();
  return (
    <div className="flex items-center text-caption text-fg-2 tabular-nums">
      <IconButton icon={Minus} label="Zoom out" onClick={() => void zoomOut()} />
      <span className="w-9 text-center max-md:hidden">{Math.round(zoom * 100)}%</span>
      <IconButton icon={Plus} label="Zoom in" onClick={() => void zoomIn()} />
      <IconButton icon={Maximize} label="Fit to view" onClick={onFit} />
    </div>
  );
}

/** A graph that ends neatly at the pane's edge must not pass for all there is. */
export function OutOfSight({ graph, pane }: { graph: Graph; pane: Size }) {
  const { setViewport } = useReactFlow();
  const view = useViewport();
  if (pane.height === 0) return null;
  const middles = graph.nodes.map(({ x, y, width, height }) => ({
    x: (x + width / 2) * view.zoom + view.x,
    y: (y + height / 2) * view.zoom + view.y,
  }));
  const level = middles.filter(({ y }) => y >= 0 && y <= pane.height);
  const across = pane.width / 2;
  const ways = [
    {
      icon: ArrowLeft,
      words: "more to the left",
      nodes: level.filter(({ x }) => x < 0),
      to: { x: view.x + across },
    },
    {
      icon: ArrowRight,
      words: "more to the right",
      nodes: level.filter(({ x }) => x > pane.width),
      to: { x: view.x - across },
    },
    {
      icon: ArrowDown,
      words: "more below",
      nodes: middles.filter(({ y }) => y > pane.height),
      to: { y: view.y - pane.height + OVERLAP },
    },
  ];
  return ways
    .filter(({ nodes }) => nodes.length > 0)
    .map(({ icon, words, nodes, to }) => (
      <Button
        key={words}
        size="small"
        icon={icon}
        aria-label={`${nodes.length} ${words}`}
        className="rounded-full!"
        onClick={() => void setViewport({ ...view, ...to })}
      >
        {nodes.length} more
      </Button>
    ));
}
