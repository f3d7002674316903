import type { Revision } from "@iam-radius/contract";
import { type Session, useRefresh } from "./session";
import { useSetViewState } from "./use-view-state";
import { FRESH_VIEW } from "./view-state";

/** Also for a revision that was made a moment ago, which the page has yet to hear of. */
export function useShowRevision(session: Session) {
  const refresh = useRefresh(session);
  const setState = useSetViewState();
  return async ({ number }: Revision) => {
    if (!session.review.revisions.some((known) => known.number === number)) await refresh();
    setState({ ...FRESH_VIEW, revision: number });
  };
}
