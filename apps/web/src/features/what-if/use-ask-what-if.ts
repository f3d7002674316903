import type { WhatIfQuery } from "@iam-radius/contract";
import { useSession } from "../../review/session";
import { useSetViewState, useViewState } from "../../review/use-view-state";
import { FRESH_VIEW } from "../../review/view-state";

/** Absent in a what-if, and in an exported file: the predictor runs on the server. */
export function useAskWhatIf() {
  const session = useSession();
  const { whatIf, select } = useViewState();
  const setState = useSetViewState();
  if (!session || whatIf) return undefined;
  return (query: WhatIfQuery) => setState({ ...FRESH_VIEW, returnTo: select, whatIf: query });
}
