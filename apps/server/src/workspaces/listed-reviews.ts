import type { ListedReview } from "@iam-radius/contract";
import { lastWords, statusFrom } from "../reviews/decisions";
import type { Db } from "../storage/tables";

const MOST = 100;

/** A workspace's latest reviews, each with the verdict and status of its newest revision. */
export async function listedReviews(db: Db, workspace: string): Promise<ListedReview[]> {
  const reviews = await db
    .selectFrom("reviews")
    .innerJoin("revisions", "revisions.review_id", "reviews.id")
    .select(["id", "title", "stack", "author", "updated_at", "verdict", "headline", "digest"])
    .where("workspace", "=", workspace)
    .where("number", "=", (query) =>
      query
        .selectFrom("revisions as own")
        .select(({ fn }) => fn.max("own.number").as("newest"))
        .whereRef("own.review_id", "=", "reviews.id"),
    )
    .orderBy("updated_at", "desc")
    .limit(MOST)
    .execute();
  if (reviews.length === 0) return [];

  const ids = reviews.map(({ id }) => id);
  const decisions = await db
    .selectFrom("decisions")
    .selectAll()
    .where("review_id", "in", ids)
    .orderBy("id")
    .execute();
  return reviews.map(({ digest, updated_at, ...review }) => {
    const own = decisions.filter(({ review_id }) => review_id === review.id);
    return {
      ...review,
      stack: review.stack ?? undefined,
      author: review.author ?? undefined,
      status: statusFrom(lastWords(own, digest)),
      updatedAt: updated_at,
    };
  });
}
