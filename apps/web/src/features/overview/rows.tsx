import {
  formatCount,
  type OverviewRow,
  parseWay,
  type Selection,
  waySelection,
} from "@iam-radius/views";
import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import { Mark, ToneIcon } from "../../components/marks";
import { useSelect, useSelection } from "../../review/use-selection";
import { useSetViewState, useViewState } from "../../review/use-view-state";
import { cellInWords, LevelChip } from "./levels";

type Row<Kind> = Extract<OverviewRow, { kind: Kind }>;

function useToggle(key: string) {
  const { toggled } = useViewState();
  const setState = useSetViewState();
  const others = toggled.filter((each) => each !== key);
  return () => setState({ toggled: toggled.includes(key) ? others : [...others, key] });
}

export function GroupCells({ row, span }: { row: Row<"group">; span: number }) {
  const { title, count, changing, atRisk, fate, severity, isOpen } = row;
  const toggle = useToggle(row.key);
  return (
    <th scope="colgroup" colSpan={span} className="bg-canvas font-normal">
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={toggle}
        className="flex h-6.5 w-full items-center gap-1.5 px-4 text-caption whitespace-nowrap text-fg-3 -outline-offset-2"
      >
        <ChevronRight size={12} className={clsx(isOpen && "rotate-90")} />
        <span className="truncate font-medium text-fg-2">{title}</span> {formatCount(count)}
        {changing > 0 && (
          <span className="ml-2 flex items-center gap-1">
            <ToneIcon tone={fate} /> {formatCount(changing)} changing
          </span>
        )}
        {severity && (
          <span className="ml-2 flex items-center gap-1">
            <ToneIcon tone={severity} /> {formatCount(atRisk)} at risk
          </span>
        )}
      </button>
    </th>
  );
}

const CELL_BUTTON =
  "mx-auto block rounded-sm aria-[current=true]:ring-2 aria-[current=true]:ring-ink aria-[current=true]:ring-offset-1 aria-[current=true]:ring-offset-surface";

export function PrincipalCells({ row, services }: { row: Row<"principal">; services: string[] }) {
  const select = useSelect();
  const selection = useSelection();
  const { search = "" } = useViewState();
  const { id, account, title, about, severity, administrator, cells, others, alike } = row;
  const toggle = useToggle(row.key);
  const way = (topic: string): Selection =>
    row.hasWays ? waySelection({ id, account, topic }) : `node:${id}`;
  // A search for a resource stays a part of the question.
  const arns = search.split(/\s+/).filter((term) => term.startsWith("arn:"));
  const fates = new Set(cells.map((cell) => cell?.fate));
  const [fate = "kept"] = fates;
  const isBar =
    (administrator === "is" || administrator === "was") &&
    fates.size === 1 &&
    cells.every((cell) => cell?.level === "full");
  const remarks = [
    administrator === "can" && "Can become an administrator",
    administrator === "is" && !isBar && "Administrator",
    about,
    row.isUnread && "not fully known",
  ]
    .filter(Boolean)
    .join(" · ");

  return (
    <>
      <th scope="row" className="font-normal">
        <div className="flex items-center">
          <button
            type="button"
            aria-current={selection === `node:${id}` || parseWay(selection)?.id === id}
            title={`${title}\n${remarks}`}
            onClick={() => select(`node:${id}`)}
            className="block h-10 min-w-0 flex-1 pr-1 pl-4 text-left -outline-offset-2"
          >
            <span className="flex items-center gap-1.5 leading-4.5 font-semibold">
              <span className="truncate">{title}</span>
              {severity && (
                <span role="img" aria-label={`${severity} risk`}>
                  <ToneIcon tone={severity} size={13} />
                </span>
              )}
            </span>
            <span className="block truncate text-caption text-fg-3">{remarks}</span>
          </button>
          {alike && (
            <button
              type="button"
              aria-expanded={alike.isOpen}
              onClick={toggle}
              className="flex h-6 shrink-0 items-center rounded-sm bg-selected pr-0.5 pl-1.5 text-caption font-medium text-fg-2"
            >
              +{formatCount(alike.count)} <span className="ml-1 max-md:sr-only">alike</span>
              <ChevronRight size={12} className={clsx(alike.isOpen && "rotate-90")} />
            </button>
          )}
        </div>
      </th>
      {isBar ? (
        <td colSpan={services.length} className="px-2.5">
          <button
            type="button"
            tabIndex={-1}
            aria-current={selection === way("iam:*")}
            onClick={() => select(way("iam:*"))}
            className={clsx(CELL_BUTTON, "w-full")}
          >
            <LevelChip cell={{ ...cells[0], level: "permissions", fate }}>Administrator</LevelChip>
          </button>
        </td>
      ) : (
        services.map((service, position) => {
          const cell = cells[position];
          const target = way(
            [`${service}:*`, ...arns.filter((arn) => arn.includes(`:${service}:`))].join(" "),
          );
          return (
            <td key={service}>
              {cell && (
                <button
                  type="button"
                  tabIndex={-1}
                  aria-label={`${title} in ${service}: ${cellInWords(cell)}`}
                  title={`${service}: ${cellInWords(cell)}`}
                  aria-current={row.hasWays && selection === target}
                  onClick={() => select(target)}
                  className={CELL_BUTTON}
                >
                  <LevelChip cell={cell} className="w-10.5" />
                </button>
              )}
            </td>
          );
        })
      )}
      <td>
        {others.count > 0 && !isBar && (
          <button
            type="button"
            tabIndex={-1}
            aria-label={`+${others.count} other services of ${title}`}
            onClick={() => select(`node:${id}`)}
            className="mx-auto flex h-6 min-w-6 items-center justify-center gap-1 text-caption text-fg-3"
          >
            {others.fate !== "kept" && <Mark tone={others.fate} />}+{others.count}
          </button>
        )}
      </td>
    </>
  );
}
