import type { ViewResult } from "@iam-radius/views";
import { createContext, use } from "react";

export type Summary = ViewResult<"summary">;

export const SummaryContext = createContext<Summary | undefined>(undefined);

export function useSummary(): Summary {
  const summary = use(SummaryContext);
  if (!summary) throw new Error("The summary was asked for outside a SummaryContext.");
  return summary;
}
