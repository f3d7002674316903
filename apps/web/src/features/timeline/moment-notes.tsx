import { formatCount } from "@iam-radius/views";
import { ToneIcon } from "../../components/marks";
import { Segmented } from "../../components/segmented";
import type { Summary } from "../../review/summary";
import { useSelect } from "../../review/use-selection";
import { useSetViewState, useViewState } from "../../review/use-view-state";

const ORDERS = [
  { value: undefined, label: "Either" },
  { value: "adder-last" as const, label: "Added last" },
  { value: "remover-last" as const, label: "Removed last" },
];

/** Where a failing apply stops, and the choice between a race's two orders. */
export function MomentNotes({ timeline }: { timeline: NonNullable<Summary["timeline"]> }) {
  const { moment = "after", order } = useViewState();
  const setState = useSetViewState();
  const select = useSelect();
  const [stop] = timeline.stops.rows;
  if (!stop && !timeline.hasRace) return null;
  return (
    <div className="flex min-h-9 flex-wrap items-center gap-x-4 gap-y-1 border-b px-4 py-1 text-small text-fg-2">
      {stop && (
        <button
          type="button"
          onClick={() => select(stop.selection)}
          className="flex min-w-0 items-center gap-1.5 rounded-sm whitespace-nowrap hover:underline"
        >
          <ToneIcon tone="high" size={14} />
          The apply {stop.certain ? "stops" : "may stop"} at
          <code className="truncate text-fg">{stop.address}</code>
          {timeline.stops.total > 1 && `and ${formatCount(timeline.stops.total - 1)} more`}
        </button>
      )}
      {timeline.hasRace && (
        <div className="flex flex-1 items-center justify-between gap-2">
          <span className="flex items-center gap-1.5">
            <ToneIcon tone="raced" size={14} />
            <span className="max-md:sr-only">
              Terraform may run the racing steps in either order
            </span>
          </span>
          <Segmented
            label="Order of the race"
            value={order}
            options={ORDERS}
            onChange={(next) =>
              setState({ order: next, moment: moment === "during" ? moment : "after" })
            }
          />
        </div>
      )}
    </div>
  );
}
