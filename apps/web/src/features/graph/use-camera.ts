import type { Graph } from "@iam-radius/views";
import { useReactFlow } from "@xyflow/react";
import { type RefObject, useEffect, useEffectEvent, useState } from "react";
import { firstView, wholeView, withRadiusInSight } from "./camera";

const REVEAL_MARGIN = 64;

/** Decides what part of the graph is in sight: afresh for a new layout or pane, and as little as it can otherwise. */
export function useCamera(graph: Graph, pane: RefObject<HTMLElement | null>) {
  const { setViewport, getViewport } = useReactFlow();
  const [paneSize, setPaneSize] = useState({ width: 0, height: 0 });
  const paneBox = () => pane.current?.getBoundingClientRect() ?? new DOMRect();
  const animated = () => ({
    duration: matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 240,
  });

  function reset() {
    const box = paneBox();
    setPaneSize({ width: box.width, height: box.height });
    void setViewport(withRadiusInSight(graph, box, firstView(graph, box)));
  }

  const onLayout = useEffectEvent(reset);
  const layout = graph.nodes.map(({ id, x, y }) => `${id} ${x} ${y}`).join();
  useEffect(() => {
    // It also fires once when it starts to observe.
    const observer = new ResizeObserver(() => onLayout());
    if (pane.current) observer.observe(pane.current);
    return () => observer.disconnect();
  }, [layout, pane]);

  const onRadius = useEffectEvent(() => {
    const view = getViewport();
    const next = withRadiusInSight(graph, paneBox(), view);
    if (next !== view) void setViewport(next);
  });
  useEffect(() => onRadius(), [graph]);

  return {
    paneSize,
    reset,
    showAll: () => void setViewport(wholeView(graph, paneBox()), animated()),

    /** Brings what the keyboard has reached into sight. */
    reveal(element: Element) {
      if (!element.closest(".react-flow__viewport")) return;
      const [inner, outer] = [element.getBoundingClientRect(), paneBox()];
      const { x, y, zoom } = getViewport();
      const shift = (before: number, after: number) => Math.max(0, before) - Math.max(0, after);
      void setViewport({
        zoom,
        x: x + shift(outer.left - inner.left, inner.right - outer.right),
        y:
          y +
          shift(outer.top + REVEAL_MARGIN - inner.top, inner.bottom + REVEAL_MARGIN - outer.bottom),
      });
    },
  };
}
