import { FATE_WORDS, type Graph } from "@iam-radius/views";
import { MiniMap, useReactFlow, useViewport } from "@xyflow/react";
import { ArrowDown, Maximize, Minus, Plus } from "lucide-react";
import { Button, IconButton } from "../../components/button";
import { EdgeLine } from "../../components/edge-line";
import { FlapsMark } from "../../components/marks";
import type { FlowNode } from "./node-card";

/** Below this zoom the columns are too narrow for their headings. */
const LEAST_ZOOM_FOR_HEADINGS = 0.5;

/** The height that the legend and its fade cover. */
const COVERED = 64;

/** They follow the graph sideways, and stay on top as it scrolls. */
export function Headings({ graph }: { graph: Graph }) {
  const { x, y, zoom } = useViewport();
  if (zoom < LEAST_ZOOM_FOR_HEADINGS || graph.headings.length === 0) return null;
  return (
    <div
      aria-hidden
      style={{ top: Math.max(0, y + 30 * zoom - 38) }}
      className="pointer-events-none absolute inset-x-0 z-4 h-8 bg-linear-to-b from-canvas from-80% to-transparent text-caption leading-8 font-medium tracking-wider whitespace-nowrap text-fg-3 uppercase"
    >
      {graph.headings.map((heading) => (
        <span
          key={heading.x}
          style={{ left: x + heading.x * zoom }}
          className="absolute max-md:text-[9px]"
        >
          {heading.text}
        </span>
      ))}
    </div>
  );
}

function minimapColour({ data: { node } }: FlowNode): string {
  return node.lit > 0 ? `var(--${node.fate})` : "var(--border-strong)";
}

export function Navigator({ onFit }: { onFit: () => void }) {
  const { zoomIn, zoomOut } = useReactFlow();
  const { zoom } = useViewport();
  return (
    <div className="floating absolute bottom-3 left-3 z-5 w-33 overflow-hidden max-md:hidden">
      <MiniMap<FlowNode>
        pannable
        ariaLabel="Minimap"
        nodeColor={minimapColour}
        nodeBorderRadius={12}
        bgColor="var(--surface)"
        maskColor="color-mix(in srgb, var(--ink) 6%, transparent)"
        style={{ width: 130, height: 64 }}
        className="static! m-0! border-b max-xl:hidden"
      />
      <div className="flex h-7.5 items-center justify-between px-0.5 text-caption text-fg-2 tabular-nums">
        <IconButton icon={Minus} label="Zoom out" onClick={() => void zoomOut()} />
        {Math.round(zoom * 100)}%
        <IconButton icon={Plus} label="Zoom in" onClick={() => void zoomIn()} />
        <IconButton icon={Maximize} label="Fit to view" onClick={onFit} />
      </div>
    </div>
  );
}

/** A graph that ends neatly at the pane's edge must not pass for all there is. */
export function MoreBelow({ graph, paneHeight }: { graph: Graph; paneHeight: number }) {
  const { setViewport } = useReactFlow();
  const view = useViewport();
  const inSight = paneHeight - COVERED;
  const below = graph.nodes.filter(({ y }) => y * view.zoom + view.y > inSight).length;
  if (paneHeight === 0 || below === 0) return null;
  return (
    <Button
      size="small"
      icon={ArrowDown}
      className="absolute right-3 bottom-13 z-5 rounded-full! max-md:bottom-16"
      onClick={() => void setViewport({ ...view, y: view.y - inSight + COVERED })}
    >
      {below} more below
    </Button>
  );
}

export function Legend() {
  return (
    <ul
      aria-label="Legend"
      className="floating absolute right-3 bottom-3 z-5 flex min-h-8 flex-wrap items-center gap-x-3.5 px-3 py-1 text-caption text-fg-2 [--ground:var(--surface)] *:flex *:items-center *:gap-1.5 max-md:left-3 md:max-w-[calc(100%-168px)]"
    >
      {(["kept", "gained", "lost", "interrupted", "raced"] as const).map((fate) => (
        <li key={fate}>
          <svg width={26} height={10} aria-hidden>
            <EdgeLine fate={fate} path="M2 5H25" />
          </svg>
          {FATE_WORDS[fate]}
        </li>
      ))}
      <li>
        <FlapsMark />
        Flaps
      </li>
    </ul>
  );
}
