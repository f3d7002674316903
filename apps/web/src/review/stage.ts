import { createContext, use } from "react";
import type { Size } from "../lib/use-size";
import { useSummary } from "./summary";
import { useViewState } from "./use-view-state";
import type { ViewState } from "./view-state";

/** The room that the graph has. Absent until it is measured. */
export const RoomContext = createContext<Size | undefined>(undefined);

export const useRoom = () => use(RoomContext);

/** What the middle of the page shows. */
export function useShow(): NonNullable<ViewState["show"]> {
  const summary = useSummary();
  return useViewState().show ?? summary.show;
}

/** The overview opens on everything, and the graph on what changes. */
export function useScope(): NonNullable<ViewState["scope"]> {
  const summary = useSummary();
  const isOverview = useShow() === "overview";
  return useViewState().scope ?? (isOverview ? "account" : summary.scope);
}
