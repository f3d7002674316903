import type { CommentTarget, ReviewComment } from "@iam-radius/contract";
import { skipToken, useQuery } from "@tanstack/react-query";
import { call } from "../../api/client";
import { POLL_INTERVAL, type Session, useSession } from "../../review/session";
import { useViewState } from "../../review/use-view-state";

/** One caller polls, and the others share what it fetches. */
export function useComments(session: Session | undefined, polls = false): ReviewComment[] {
  const { data = [] } = useQuery({
    queryKey: ["review", session?.review.id, "comments"],
    queryFn: session ? () => call("listComments", session.request) : skipToken,
    refetchInterval: polls && POLL_INTERVAL,
    staleTime: POLL_INTERVAL,
  });
  return data;
}

/** A what-if has none: they were written about another apply. */
export function useCommentsOn({ kind, id }: Exclude<CommentTarget, { kind: "review" }>) {
  const comments = useComments(useSession());
  const { whatIf } = useViewState();
  return whatIf ? [] : comments.filter(({ target }) => target.kind === kind && target.id === id);
}
