import { useSetViewState } from "./use-view-state";
import { readViewState } from "./view-state";

/** Takes the first members out of a fold, and draws them one by one. */
export function useOpenFold() {
  const setState = useSetViewState();
  return (id: string) => {
    const { opened, select } = readViewState(location.search);
    // The fold that was selected is no more.
    setState({ opened: [...opened, id], ...(select === `fold:${id}` && { select: "" }) });
  };
}
