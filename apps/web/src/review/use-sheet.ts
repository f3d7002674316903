import { useSetViewState, useViewState } from "./use-view-state";

/** The inspector as a sheet. Closing it keeps the selection, so that its radius can be seen in the graph. */
export function useSheet() {
  const { select, sheet } = useViewState();
  const setState = useSetViewState();
  return {
    isOpen: Boolean(select) && sheet !== "closed",
    close: () => setState({ sheet: "closed" }),
  };
}
