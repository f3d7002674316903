import { DEFAULT_WORKSPACE, type Approver } from "@iam-radius/contract";
import type { Settings } from "../settings";
import type { Db, ReviewRow, RevisionRow } from "../storage/tables";
import { judgeApproval, type Cast, type Change, type Rules } from "./judge";

export async function approversOf(db: Db, workspace: string): Promise<Approver[] | undefined> {
  const row = await db
    .selectFrom("workspaces")
    .select("approvers")
    .where("name", "=", workspace)
    .executeTakeFirst();
  return row && (JSON.parse(row.approvers) as Approver[]);
}

export function changeIn(
  { id, stack, author }: Pick<ReviewRow, "id" | "stack" | "author">,
  { number, verdict, digest }: Pick<RevisionRow, "number" | "verdict" | "digest">,
): Change {
  const review = { id, revision: number };
  return { verdict, digest, stack: stack ?? undefined, author: author ?? undefined, review };
}

async function rulesOf(db: Db, { hasSignIn }: Settings, workspace: string | null): Promise<Rules> {
  // Without sign-in, whoever can reach the server is trusted with any name.
  const needsSignIn = hasSignIn;
  if (workspace === null) return { needsSignIn, isSuspiciouslyEmpty: false };
  const stocked = await db.selectFrom("stacks").select("workspace").distinct().execute();
  return {
    needsSignIn,
    groups: [(await approversOf(db, workspace)) ?? []],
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
