import type { Selection, ViewQuery } from "@iam-radius/views";
import { useCallback } from "react";
import { useSummary } from "./summary";
import { useSetViewState, useViewState } from "./use-view-state";

/** Selects the review as a whole, which lights nothing. */
export const WHOLE_REVIEW = "review";

export function useSelection(): string | undefined {
  const { firstSelection } = useSummary();
  return (useViewState().select ?? firstSelection) || undefined;
}

/** With no argument, it clears the selection. */
export function useSelect() {
  const setState = useSetViewState();
  return useCallback(
    (selection?: Selection | typeof WHOLE_REVIEW) =>
      setState({ select: selection ?? "", sheet: undefined }),
    [setState],
  );
}

export function useGraphQuery(): ViewQuery<"graph"> {
  const { scope, foldBy, fates, kinds, severities, expanded, opened } = useViewState();
  return { scope, foldBy, fates, kinds, severities, expanded, opened, selection: useSelection() };
}
