import { useSummary } from "../../review/summary";
import { useViewState } from "../../review/use-view-state";

export type Timeline = NonNullable<ReturnType<typeof useTimeline>>;

/** The timeline in the chosen order of its race. `mayStop` tells whether any order stops. */
export function useTimeline() {
  const { timeline } = useSummary();
  const { order } = useViewState();
  if (!timeline) return undefined;
  const chosen = order && timeline.byOrder?.[order];
  return { ...timeline, ...chosen, order: chosen && order, mayStop: timeline.stops.total > 0 };
}
