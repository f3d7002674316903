import "@xyflow/react/dist/base.css";
import type { Graph } from "@iam-radius/views";
import { ReactFlow, ViewportPortal } from "@xyflow/react";
import { SquareArrowOutUpRight } from "lucide-react";
import { Tooltip } from "radix-ui";
import { useMemo, useRef } from "react";
import { useViewState } from "../../review/use-view-state";
import { type FlowEdge, GrantEdge } from "./grant-edge";
import { type FlowNode, NodeCard } from "./node-card";
import { Headings, Legend, Navigator } from "./overlays";
import { useCamera } from "./use-camera";

const NODE_TYPES = { card: NodeCard };
const EDGE_TYPES = { grant: GrantEdge };

export function GraphCanvas({ graph }: { graph: Graph }) {
  const pane = useRef<HTMLDivElement>(null);
  const camera = useCamera(graph, pane);
  const { moment = "after", order } = useViewState();

  const nodes = useMemo(
    () =>
      graph.nodes.map((node): FlowNode => {
        const { id, x, y, width, height } = node;
        return {
          id,
          type: "card",
          position: { x, y },
          width,
          height,
          measured: { width, height },
          data: { node, hasRadius: graph.hasRadius },
        };
      }),
    [graph],
  );
  const edges = useMemo(
    () =>
      graph.edges.map((edge): FlowEdge => ({
        id: edge.id,
        type: "grant",
        source: edge.from,
        target: edge.to,
        ariaLabel: edge.statement,
        data: { edge, moment, order },
      })),
    [graph, moment, order],
  );

  return (
    <div
      ref={pane}
      onFocus={({ target }) => target.matches(":focus-visible") && camera.reveal(target)}
      className="absolute inset-0 bg-[radial-gradient(var(--texture)_0.8px,transparent_1.1px)] bg-size-[16px_16px] [--xy-attribution-background-color:transparent] [--xy-background-color:transparent] [&_.react-flow\_\_attribution_a]:text-fg-3"
    >
      <Tooltip.Provider delayDuration={120}>
        <ReactFlow
          aria-label="Graph of grants. The table holds the same."
          nodes={nodes}
          edges={edges}
          nodeTypes={NODE_TYPES}
          edgeTypes={EDGE_TYPES}
          onInit={camera.reset}
          minZoom={0.1}
          maxZoom={1.6}
          panOnScroll
          zoomOnDoubleClick={false}
          nodesDraggable={false}
          nodesConnectable={false}
          nodesFocusable={false}
          edgesFocusable={false}
          elementsSelectable={false}
          disableKeyboardA11y
          deleteKeyCode={null}
          panActivationKeyCode={null}
          attributionPosition="top-right"
        >
          <ViewportPortal>
            {graph.frames.map((frame) => (
              <StackFrame key={frame.stack} frame={frame} />
            ))}
          </ViewportPortal>
          <Headings graph={graph} />
          <Navigator onFit={camera.showAll} />
          <Legend />
        </ReactFlow>
      </Tooltip.Provider>
    </div>
  );
}

function StackFrame({ frame: { stack, x, y, width, height } }: { frame: Graph["frames"][number] }) {
  return (
    <div
      style={{ left: x, top: y, width, height }}
      className="absolute -z-1 rounded-xl border bg-well"
    >
      <p className="flex h-8 items-center gap-1.5 px-3.25 text-small whitespace-nowrap text-fg-3">
        <SquareArrowOutUpRight size={12} />
        <b className="truncate font-medium text-fg">{stack}</b>
        another stack
      </p>
    </div>
  );
}
