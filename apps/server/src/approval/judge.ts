import type { Approver, Decision, ReviewStatus, Verdict } from "@iam-radius/contract";
import type { DecisionRow } from "../storage/tables";
import { isSameName, isSamePerson } from "./persons";

/** What is to be applied. */
export type Change = {
  verdict: Verdict;
  digest: string;
  stack?: string;
  author?: string;
  /** The review whose newest revision it is. A plan that `status` checks has none. */
  review?: { id: string; revision: number };
};

/** What a server and a workspace ask of a change. */
export type Rules = {
  needsSignIn: boolean;
  /** Each group must give one approval. Absent outside a workspace, where anyone's will do. */
  groups?: Approver[][];
  /** The workspace has no stacks while others have, as one with a mistyped name would. */
  isSuspiciouslyEmpty: boolean;
};

/** A decision, with the author of the review that it was made in. */
export type Cast = DecisionRow & { changeAuthor: string | null };
type Decider = Pick<Cast, "author" | "signed_in" | "changeAuthor">;
type NotCounted = Decision["notCounted"];

export type Judgement = {
  passed: boolean;
  reason: string;
  status: ReviewStatus;
  /** The decisions that make the status. */
  deciding: Cast[];
  notCounted: (decision: Cast) => NotCounted;
};

type Case = { change: Change; rules: Rules };

function approverOf({ author }: Decider, approvers: Approver[] = []): Approver | undefined {
  return approvers.find(({ name }) => isSameName(name, author));
}

function isAuthor(decider: Decider, { change, rules }: Case): boolean {
  const aliases = approverOf(decider, rules.groups?.flat())?.aliases ?? [];
  return [decider.author, ...aliases].some(
    (name) => isSameName(name, change.author) || isSameName(name, decider.changeAuthor),
  );
}

/** Whose word does not count, whatever they say. The first that applies is given. */
const BARS: { code: string; reason: string; applies: (who: Decider, of: Case) => boolean }[] = [
  {
    code: "not-signed-in",
    reason: "The name is typed, and on this server only people who are signed in count.",
    applies: ({ signed_in }, { rules }) => rules.needsSignIn && signed_in === 0,
  },
  {
    code: "author",
    reason: "The author of a change cannot decide on it.",
    applies: isAuthor,
  },
  {
    code: "no-approvers",
    reason: "The workspace has no approvers yet.",
    applies: (_who, { rules }) => rules.groups?.flat().length === 0,
  },
  {
    code: "not-an-approver",
    reason: "The name is not among the workspace's approvers.",
    applies: (who, { rules }) =>
      rules.groups !== undefined && !approverOf(who, rules.groups.flat()),
  },
];

export function barTo(decider: Decider, change: Change, rules: Rules): NotCounted {
  const bar = BARS.find(({ applies }) => applies(decider, { change, rules }));
  return bar && { code: bar.code, reason: bar.reason };
}

function lapseOf({ digest, revision }: Cast, change: Change): NotCounted {
  if (digest === change.digest) return undefined;
  const reason =
    revision === change.review?.revision
      ? "A newer release of iam-radius reads this change differently."
      : `It was for revision ${revision}, whose change to access is not the newest one's.`;
  return { code: "lapsed", reason };
}

function needsApproval({ change, rules }: Case): boolean {
  return change.verdict !== "safe" || rules.isSuspiciouslyEmpty;
}

function whatIsLacking({ change, rules }: Case): string {
  if (change.verdict === "safe") {
    return "It is safe alone, but this workspace has no stacks to check it against, while others have. Check the workspace's name, publish its stacks, or have the change approved.";
  }
  if (!rules.groups) return "Nobody other than the author has approved this access change.";
  return rules.groups.flat().length === 0
    ? "The workspace has no approvers. Name them with: iam-radius approvers set NAME..."
    : "No approver other than the author has approved this access change.";
}

/**
 * The one place that says whether a change is approved: for `status`, the review page and the estate.
 * `decisions` are those of its review, and of the stack's other reviews on the same digest, oldest first.
 */
export function judgeApproval(change: Change, rules: Rules, decisions: Cast[]): Judgement {
  const isNeeded = needsApproval({ change, rules });
  // Plans that change no access have one digest, so what was said of one says nothing of the next.
  const relevant = decisions.filter(
    ({ digest, review_id }) =>
      digest === change.digest && (isNeeded || review_id === change.review?.id),
  );
  const isSuperseded = (decision: Cast) =>
    relevant.some((later) => later.id > decision.id && isSamePerson(decision, later));
  const notCounted = (decision: Cast): NotCounted =>
    lapseOf(decision, change) ??
    (isSuperseded(decision)
      ? { code: "superseded", reason: "The same person has decided again since." }
      : barTo(decision, change, rules));

  const counted = relevant.filter((decision) => !notCounted(decision));
  const objections = counted.filter(({ kind }) => kind === "request-changes");
  const isApproved =
    counted.length > 0 &&
    (rules.groups ?? []).every((group) => counted.some((each) => approverOf(each, group)));
  const status = objections.length > 0 ? "changes-requested" : isApproved ? "approved" : "open";
  const deciding = { "changes-requested": objections, approved: counted, open: [] }[status];
  const reasons = {
    "changes-requested": `${deciding[0]?.author} has requested changes.`,
    approved: `${deciding[0]?.author} has approved this access change.`,
    open: whatIsLacking({ change, rules }),
  };
  return {
    passed: !isNeeded || status === "approved",
    reason: isNeeded ? reasons[status] : "It needs no approval.",
    status,
    deciding,
    notCounted,
  };
}
