import { useCallback, useMemo } from "react";
import { useLocation, useNavigate } from "react-router";
import { readViewState, type ViewState, writeViewState } from "./view-state";

/** All that the user has chosen to look at. It lives in the URL, so a link opens on what its sender saw. */
export function useViewState(): ViewState {
  const { search } = useLocation();
  return useMemo(() => readViewState(search), [search]);
}

export function useSetViewState() {
  const navigate = useNavigate();
  return useCallback(
    (change: Partial<ViewState>) => {
      const search = writeViewState({ ...readViewState(location.search), ...change });
      // Back undoes a selection or a what-if, and not each key of a search.
      const isStep = "select" in change;
      void navigate({ search, hash: location.hash }, { replace: !isStep });
    },
    [navigate],
  );
}
