import { useSyncExternalStore } from "react";

function subscribe(onChange: () => void) {
  addEventListener("resize", onChange);
  return () => removeEventListener("resize", onChange);
}

const useNarrowerThan = (width: number) =>
  useSyncExternalStore(subscribe, () => innerWidth < width);

/** Below the `md` breakpoint: lists lead, and the graph is a tab. */
export const useIsPhone = () => useNarrowerThan(960);

/** Below the `lg` breakpoint: the inspector is a sheet. */
export const useIsNarrow = () => useNarrowerThan(1280);
