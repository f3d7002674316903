import type { Decision, ReviewStatus } from "@iam-radius/contract";
import type { DecisionRow } from "../storage/tables";

/** Each author's last word on one access change, of decisions in the order that they were made. */
export function lastWords<Row extends DecisionRow>(decisions: Row[], digest: string): Row[] {
  const byAuthor = new Map<string, Row>();
  for (const decision of decisions) {
    // A typed name must not overrule the signed-in person of that name.
    if (decision.digest === digest)
      byAuthor.set(`${decision.signed_in} ${decision.author.toLowerCase()}`, decision);
  }
  return [...byAuthor.values()];
}

export function statusFrom(current: DecisionRow[]): ReviewStatus {
  if (current.some(({ kind }) => kind === "request-changes")) return "changes-requested";
  return current.length > 0 ? "approved" : "open";
}

export function toDecision(row: DecisionRow, current: boolean): Decision {
  return { ...toRemark(row), kind: row.kind, text: row.text ?? undefined, current };
}

export function toRemark(
  row: Pick<DecisionRow, "id" | "author" | "signed_in" | "revision" | "created_at">,
) {
  const author = { name: row.author, signedIn: row.signed_in === 1 };
  return { id: row.id, author, revision: row.revision, createdAt: row.created_at };
}
