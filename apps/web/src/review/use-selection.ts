import type { Selection, ViewQuery } from "@iam-radius/views";
import { useIsPhone } from "../lib/use-media";
import { useSummary } from "./summary";
import { useSetViewState, useViewState } from "./use-view-state";
import { readViewState } from "./view-state";

/** Selects the review as a whole, which lights nothing. */
export const WHOLE_REVIEW = "review";

export function useSelection(): string | undefined {
  const { firstSelection } = useSummary();
  return (useViewState().select ?? firstSelection) || undefined;
}

/** With no argument, it clears the selection. */
export function useSelect() {
  const setState = useSetViewState();
  return (selection?: Selection | typeof WHOLE_REVIEW) => {
    const { select, lead } = readViewState(location.search);
    const nextLead = canLead(selection) ? undefined : canLead(select) ? select : lead;
    setState({ select: selection ?? "", lead: nextLead, sheet: undefined });
  };
}

/** What is picked from a list may rearrange a large graph. What is picked in the graph never does. */
function canLead(selection: string | undefined): boolean {
  return /^(finding|change|blind-spot|drift):/.test(selection ?? "");
}

export function useGraphQuery(): ViewQuery<"graph"> {
  const { firstSelection } = useSummary();
  const { scope, foldBy, fates, kinds, severities, expanded, opened, ...state } = useViewState();
  const selection = useSelection();
  const lead = canLead(selection) ? selection : (state.lead ?? firstSelection);
  const isNarrow = useIsPhone();
  return { scope, foldBy, fates, kinds, severities, expanded, opened, lead, selection, isNarrow };
}
