import type { CreatedReview, Review, ReviewStatus, Verdict } from "@iam-radius/contract";
import { stored } from "./stored";

export type KnownReview = {
  id: string;
  /** That of the link that it was last opened with. */
  token: string;
  title: string;
  verdict: Verdict;
  headline: string;
  status: ReviewStatus;
  revision: number;
  updatedAt: string;
};

const recent = stored<KnownReview[]>("recent", []);
const MOST_RECENT = 12;

export const recentReviews = () => recent.read();

/** Kept apart from the recent reviews, which are few: a lost key cannot be replaced. */
export const ownerKeyOf = (id: string) => stored<string | null>(`owner.${id}`, null);

export function rememberOwnership({ id, ownerKey }: CreatedReview): void {
  if (ownerKey) ownerKeyOf(id).write(ownerKey);
}

export function rememberVisit({ id, title, status, revisions }: Review, token: string): void {
  const latest = revisions.at(-1);
  if (!latest) return;
  const { verdict, headline, number: revision, createdAt: updatedAt } = latest;
  const others = recent.read().filter((known) => known.id !== id);
  const visit = { id, token, title, verdict, headline, status, revision, updatedAt };
  recent.write([visit, ...others].slice(0, MOST_RECENT));
}

/** A link that was copied wrongly does not make this browser forget one that works. */
export function forgetReview(id: string, token: string): void {
  recent.write(recent.read().filter((known) => known.id !== id || known.token !== token));
}

export function reviewPath({ id, token }: { id: string; token: string }): string {
  return `/r/${encodeURIComponent(id)}${token && `#${token}`}`;
}

export const STATUS_WORDS: Record<ReviewStatus, string> = {
  open: "Awaiting review",
  approved: "Approved",
  "changes-requested": "Changes requested",
};
