import { useSetViewState } from "./use-view-state";
import { readViewState } from "./view-state";

/** Draws a fold's members, with their neighbours, in place of all else. Back closes it again. */
export function useOpenFold() {
  const setState = useSetViewState();
  return (id: string) => {
    const { opened, select } = readViewState(location.search);
    // The fold that was selected is no more.
    setState({ opened: [...opened, id], select: select?.startsWith("fold:") ? "" : select });
  };
}
