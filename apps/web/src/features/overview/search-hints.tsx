import { counted } from "@iam-radius/views";
import { Database } from "lucide-react";
import { Button } from "../../components/button";
import { useSelect } from "../../review/use-selection";
import { useView } from "../../review/use-view";
import { useSetViewState } from "../../review/use-view-state";

const MOST_RESOURCES = 3;

/** What a search finds beyond the rows: the resources of that name, and those who get there as another. */
export function SearchHints({ text }: { text: string }) {
  const { resources, indirect } = useView("reach", { text }).data ?? {};
  const select = useSelect();
  const setState = useSetViewState();
  if (!resources || !indirect || resources.total + indirect.total === 0) return null;
  const openList = () => setState({ list: "open", tab: "principals" });
  return (
    <div className="flex shrink-0 flex-wrap items-center gap-1.5 border-b px-4 py-1.5 text-small text-fg-2">
      {resources.total > 0 && "Who can reach"}
      {resources.rows.slice(0, MOST_RESOURCES).map(({ selection, title }) => (
        <Button
          key={selection}
          size="small"
          icon={Database}
          className="max-w-64"
          onClick={() => select(selection, { search: selection.slice("reach:".length) })}
        >
          <span className="truncate">{title}</span>
        </Button>
      ))}
      {resources.total > MOST_RESOURCES && (
        <Button size="small" variant="ghost" onClick={openList}>
          {counted(resources.total - MOST_RESOURCES, "more resource")}
        </Button>
      )}
      {indirect.total > 0 && (
        <Button size="small" variant="ghost" className="ml-auto" onClick={openList}>
          {counted(indirect.total, "more principal")} by becoming one of these
        </Button>
      )}
    </div>
  );
}
