import type { Graph } from "@iam-radius/views";
import { useViewport } from "@xyflow/react";

/** Below this zoom the columns are too narrow for their headings. */
const LEAST_ZOOM_FOR_HEADINGS = 0.5;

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
        <span key={heading.x} style={{ left: x + heading.x * zoom }} className="absolute">
          {heading.text}
        </span>
      ))}
    </div>
  );
}
