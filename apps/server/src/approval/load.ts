import { DEFAULT_WORKSPACE } from "@iam-radius/contract";
import type { Settings } from "../settings";
import type { Db, ReviewRow, RevisionRow } from "../storage/tables";
import { settingsOf } from "../workspaces/settings";
import { judgeApproval, type Cast, type Change, type Rules } from "./judge";

export function changeIn(
  { id, stack, author }: Pick<ReviewRow, "id" | "stack" | "author">,
  {
    number,
    verdict,
    digest,
    weight,
  }: Pick<RevisionRow, "number" | "verdict" | "digest" | "weight">,
): Change {
  const review = { id, revision: number };
  return {
    verdict,
    digest,
    weight: weight ?? "critical",
    stack: stack ?? undefined,
    author: author ?? undefined,
    review,
  };
}

async function rulesOf(db: Db, { hasSignIn }: Settings, workspace: string | null): Promise<Rules> {
  // Without sign-in, whoever can reach the server is trusted with any name.
  const needsSignIn = hasSignIn;
  if (workspace === null) return { needsSignIn, isSuspiciouslyEmpty: false };
  const stocked = await db.selectFrom("stacks").select("workspace").distinct().execute();
  const {
    approvers = [],
    groups = [],
    passesQuietChanges,
  } = (await settingsOf(db, workspace)) ?? {};
  return {
    needsSignIn,
    groups: approvers.length > 0 || groups.length === 0 ? [{ approvers }, ...groups] : groups,
    passesQuietChanges,
    isSuspiciouslyEmpty:
      workspace !== DEFAULT_WORKSPACE &&
      stocked.length > 0 &&
      stocked.every((other) => other.workspace !== workspace),
  };
}

/** Reads all that bears on some changes of one workspace, or of none. `judge` takes any of those changes. */
export async function loadApprovals(
  db: Db,
  settings: Settings,
  workspace: string | null,
  changes: Change[],
) {
  const rules = await rulesOf(db, settings, workspace);
  const reviews = changes.flatMap(({ review }) => review?.id ?? []);
  const digests = workspace === null ? [] : changes.map(({ digest }) => digest);
  const rows = await db
    .selectFrom("decisions")
    .innerJoin("reviews", "reviews.id", "decisions.review_id")
    .selectAll("decisions")
    .select(["reviews.author as changeAuthor", "reviews.stack"])
    .where("reviews.workspace", workspace === null ? "is" : "=", workspace)
    .where((where) =>
      where.or([
        ...(reviews.length > 0 ? [where("review_id", "in", reviews)] : []),
        ...(digests.length > 0 ? [where("digest", "in", digests)] : []),
      ]),
    )
    .orderBy("decisions.id")
    .execute();
  const decisionsOn = ({ stack }: Change): Cast[] =>
    rows.filter((row) => row.stack === (stack ?? null));
  return {
    rules,
    decisionsOn,
    judge: (change: Change) => judgeApproval(change, rules, decisionsOn(change)),
  };
}
