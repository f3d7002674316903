import type { InputComparison } from "@iam-radius/contract";
import type { Services } from "../services";
import type { Db } from "../storage/tables";
import { storedOf, toRevision, type Analysed, type RevisionSummary } from "./revisions";

type Seen = Analysed["estate"];

/** Release 0.1 did not note the stacks. It saw those that it touched, and those that have stood since. */
async function surelySeen(db: Db, revision: RevisionSummary): Promise<Seen> {
  const standing = await db
    .selectFrom("stacks")
    .innerJoin("reviews", "reviews.workspace", "stacks.workspace")
    .select(["name", "published_at as publishedAt"])
    .where("reviews.id", "=", revision.review_id)
    .where("published_at", "<=", revision.created_at)
    .execute();
  const stacks = [...standing, ...toRevision(revision).touchedStacks];
  return stacks.map(({ name, publishedAt }) => [name, publishedAt]);
}

/** How a revision's inputs differ from those of the one before. It is worked out when first asked for. */
export async function comparisonOf(
  { storage: { db }, analyses }: Services,
  previous: RevisionSummary,
  revision: RevisionSummary,
): Promise<InputComparison> {
  const { review_id, number } = revision;
  const row = await db
    .selectFrom("revisions")
    .select(["estate", "comparison"])
    .where("review_id", "=", review_id)
    .where("number", "=", number)
    .executeTakeFirst();
  if (row?.comparison) return JSON.parse(row.comparison) as InputComparison;

  const files = await analyses.run("compare", {
    earlier: await storedOf(db, previous),
    later: await storedOf(db, revision),
  });
  // A stack that the change no longer touches is in no slice, and was seen all the same.
  const seen = new Map(
    row?.estate ? (JSON.parse(row.estate) as Seen) : await surelySeen(db, revision),
  );
  const touched = toRevision(previous).touchedStacks;
  const comparison: InputComparison = {
    ...files,
    missing: [
      ...files.missing,
      ...touched.map(({ name }) => name).filter((name) => !seen.has(name)),
    ],
    isEdited:
      files.isEdited || touched.some(({ name, publishedAt }) => seen.get(name) !== publishedAt),
  };
  await db
    .updateTable("revisions")
    .set({ comparison: JSON.stringify(comparison) })
    .where("review_id", "=", review_id)
    .where("number", "=", number)
    .execute();
  return comparison;
}
