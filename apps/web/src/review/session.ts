import type { Review, Revision } from "@iam-radius/contract";
import { useQueryClient } from "@tanstack/react-query";
import { createContext, use } from "react";

/** A review on a server, as the holder of one link has it. */
export type Session = {
  review: Review;
  revision: Revision;
  /** What every call to the API about this revision starts from. */
  request: { path: { review: string; revision: number }; token?: string };
};

export const SessionContext = createContext<Session | undefined>(undefined);

/** Absent where there is no review to write to, as in an exported file. */
export function useSession(): Session | undefined {
  return use(SessionContext);
}

export function newestOf({ review, revision }: Session): Revision {
  return review.revisions.at(-1) ?? revision;
}

/** How often others' comments, decisions and revisions are looked for, in milliseconds. */
export const POLL_INTERVAL = 4000;

/** Fetches again all that can change about a review: its revisions, decisions, comments and links. */
export function useRefresh({ review }: Session) {
  const client = useQueryClient();
  return () => client.invalidateQueries({ queryKey: ["review", review.id] });
}
