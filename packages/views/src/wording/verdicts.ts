// The headline of a review, and of each of its stacks.

import { counted, countedByNoun, named, someOf, verb, type Named } from "@iam-radius/common";

export { accessHeadline, showsLoss, stackHeadlines } from "../answer/headline";
export type { Changes } from "../answer/entry";

/** What qualifies a statement about who gains and loses. */
export type Caveats = {
  /** Policies, groups and roles that the change touches, and whose access the inputs do not show in full. */
  unread: (Named & { unjoined?: true })[];
  proviso?: "assumed-unchanged" | "partial-text";
};

const PROVISOS = {
  "assumed-unchanged": " That assumes that what only the apply can tell stays as it is.",
  "partial-text": " That is as far as plan text shows.",
};

export function caveatOf({ unread }: Caveats): string | undefined {
  if (unread.length === 0) return undefined;
  // What is not identified has a long description in place of a name.
  const which = unread.some(({ unjoined }) => unjoined) ? countedByNoun(unread) : named(unread);
  return `The inputs do not show all that ${which} ${verb(unread, "allow")}.`;
}

/** What else a change that takes no permission away does. */
export type WithoutLoss =
  | { kind: "gains" }
  | { kind: "outage" | "later-loss" | "same-access" | "renames"; principals: Named[] };

export function nothingLost(change: WithoutLoss, { proviso }: Caveats): string {
  const who = change.kind === "gains" ? [] : change.principals;
  if (change.kind === "later-loss") return `A later apply takes access from ${someOf(who)}.`;
  const rest = {
    gains: "",
    outage: `, but ${someOf(who)} ${verb(who, "have", "has")} a brief outage during the apply`,
    "same-access": ` or gained: the change leaves the same access to ${someOf(who)}`,
    renames: ` or gained, but the change renames ${someOf(who)}: whatever uses the old ARN stops working`,
  }[change.kind];
  return `No permission is lost${rest}.${proviso ? PROVISOS[proviso] : ""}`;
}

/** For policies whose change reaches nobody in the inputs. */
export function policiesChanged(
  policies: { of: Named; was: boolean; stays: boolean }[],
  isKnown: boolean,
): string {
  const does = policies.every(({ stays }) => !stays)
    ? "deletes"
    : policies.every(({ was }) => !was)
      ? "adds"
      : "edits";
  const owners = policies.map(({ of }) => of);
  const isPolicy = owners.every(({ kind }) => kind === "policy" || kind === "inline-policy");
  const what = isPolicy
    ? `${owners.length === 1 ? "the policy " : owners.length === 2 ? "the policies " : ""}${named(owners)}`
    : `the ${verb(owners, "policies", "policy")} of ${named(owners)}`;
  return `This change ${does} ${what}${isKnown ? "" : ", which the inputs show only in part"}.`;
}

export const HEADLINES = {
  noIamInInput: "There is no IAM in this input.",
  noIamInPlan: "There is no IAM in this plan.",
  sameInBoth: "No access changed between the two.",
  sameByCode: "As far as the code shows, this change leaves access as it is.",
  reachesNothing: "This change reaches no resource of any stack.",
  sameAfterApply: "This apply changes no access.",
  mayBeRefused: "No grant changes, but AWS may refuse this apply.",
  stackUnchanged: "It changes no access.",
  stackInDoubt: "The inputs do not show that access stays as it is.",
  seeWhole: "See the review as a whole.",
};

/** `issues` counts each once across environments. `gone` are declared grants that AWS no longer has. */
export function auditHeadline({
  issues,
  severe,
  gone,
}: {
  issues: number;
  severe: number;
  gone: number;
}): string {
  const missing =
    gone > 0
      ? `${counted(gone, "declared grant")} ${gone === 1 ? "is" : "are"} gone from AWS. `
      : "";
  if (issues === 0) return `${missing}No existing issue shows in these files.`;
  return `${missing}${counted(issues, "existing issue")}${severe > 0 ? `, ${severe} of them high or critical` : ""}.`;
}

export function withAcceptedRisks(count: number, headline: string): string {
  return `With ${counted(count, "accepted risk")}: ${headline}`;
}
