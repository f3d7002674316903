import { useShortcut } from "../../lib/use-shortcut";
import { useSummary } from "../../review/summary";
import { useSelect, useSelection } from "../../review/use-selection";
import { useView } from "../../review/use-view";

/** `j` and `k` step through the findings. From anything else, they go to the first. */
export function useFindingKeys(): void {
  const select = useSelect();
  const { firstFinding } = useSummary();
  const detail = useView("detail", { selection: useSelection() ?? "" }).data;

  function step(way: "next" | "previous") {
    const target = detail?.kind === "finding" ? detail[way] : firstFinding;
    if (target) select(target);
  }
  useShortcut("j", () => step("next"));
  useShortcut("k", () => step("previous"));
}
