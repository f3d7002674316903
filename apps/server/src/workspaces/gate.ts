import type { Approver, Gate } from "@iam-radius/contract";
import { lastWords } from "../reviews/decisions";
import type { Services } from "../services";
import type { Db } from "../storage/tables";

type Change = { workspace: string; stack?: string; author?: string; digest: string };

export async function approversOf(db: Db, workspace: string): Promise<Approver[] | undefined> {
  const row = await db
    .selectFrom("workspaces")
    .select("approvers")
    .where("name", "=", workspace)
    .executeTakeFirst();
  return row && (JSON.parse(row.approvers) as Approver[]);
}

const isSameName = (a: string, b: string | null | undefined) =>
  a.toLowerCase() === b?.toLowerCase();

/** Whether an approver other than its author has approved this very access change. */
export async function approvalOf(
  { storage, settings }: Services,
  change: Change,
): Promise<Pick<Gate, "passed" | "reason">> {
  const approvers = (await approversOf(storage.db, change.workspace)) ?? [];
  if (approvers.length === 0) {
    return {
      passed: false,
      reason: "The workspace has no approvers. Name them with: iam-radius approvers set NAME...",
    };
  }

  const decisions = await storage.db
    .selectFrom("decisions")
    .innerJoin("reviews", "reviews.id", "decisions.review_id")
    .selectAll("decisions")
    .select("reviews.author as changeAuthor")
    .where("reviews.workspace", "=", change.workspace)
    .where("reviews.stack", change.stack === undefined ? "is" : "=", change.stack ?? null)
    .where("digest", "=", change.digest)
    // Without sign-in, whoever can reach the server is trusted with any name.
    .where("signed_in", ">=", settings.hasSignIn ? 1 : 0)
    .orderBy("decisions.id")
    .execute();

  const counted = lastWords(decisions, change.digest).filter(({ author, changeAuthor }) => {
    const approver = approvers.find(({ name }) => isSameName(name, author));
    const isAuthor = (name: string) =>
      isSameName(name, change.author) || isSameName(name, changeAuthor);
    return approver && ![approver.name, ...approver.aliases].some(isAuthor);
  });
  const objector = counted.find(({ kind }) => kind === "request-changes");
  if (objector) return { passed: false, reason: `${objector.author} has requested changes.` };
  if (counted[0])
    return { passed: true, reason: `${counted[0].author} has approved this access change.` };
  return {
    passed: false,
    reason: "No approver other than the author has approved this access change.",
  };
}
