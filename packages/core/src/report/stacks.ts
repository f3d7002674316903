import { append, compareText, concatMap, groupBy, oncePer, unique } from "@iam-radius/common";
import type { Change, Finding, Report, StackSummary, Verdict } from "@iam-radius/contract";
import { summariseFates } from "@iam-radius/views/wording/changes";
import { leadingReason, type NotAnalysed } from "@iam-radius/views/wording/uncertainties";
import { HEADLINES, stackHeadlines } from "@iam-radius/views/wording/verdicts";
import type { LineSide, PrincipalImpact } from "../access/impact/lines";
import { isChanging } from "../model/changes";
import type { GrantOutcome } from "../model/prediction";
import type { Instance, Stack, World } from "../model/stack";
import { withEffect, type Uncertainty } from "../model/uncertainty";
import { isSevere, type Checked } from "../rules";
import type { Analysis } from "../rules/rule";
import { toData } from "./uncertainties";
import { summariseAudit, whyUnjudged } from "./verdict";

type Facts = {
  report: Report;
  checked: Checked[];
  outcomes: GrantOutcome[];
  uncertainties: Uncertainty[];
};

/** The part of the analysis that one stack is the cause of. */
type Share = {
  findings: Finding[];
  outcomes: GrantOutcome[];
  impacts: PrincipalImpact[];
  /** Who loses and gains what, in a sentence. */
  moves?: string;
  unanalysed: NotAnalysed[];
  changes: Change[];
  isInDoubt: boolean;
};

const WORST_FIRST: Verdict[] = ["unsafe", "unknown", "review", "safe"];

function byStack<T>(items: Iterable<T>, stacksOf: (item: T) => Stack[]): Map<Stack, T[]> {
  const shares = new Map<Stack, T[]>();
  for (const item of items) for (const stack of unique(stacksOf(item))) append(shares, stack, item);
  return shares;
}

function reasonToReview(share: Share): string | undefined {
  const introduced = share.findings.find((finding) => finding.introduced);
  const isMoving = share.impacts.some(({ entries }) => entries.length > 0);
  return (
    (introduced?.severity === "medium" ? introduced.title : undefined) ??
    share.moves ??
    summariseFates(share.outcomes) ??
    introduced?.title ??
    (share.isInDoubt || isMoving ? share.changes[0]?.summary : undefined) ??
    leadingReason(share.unanalysed) ??
    (share.isInDoubt || isMoving ? HEADLINES.stackInDoubt : undefined)
  );
}

function judgeShare(world: World, share: Share, unjudged: string | undefined) {
  const worst = share.findings.find(isSevere);
  if (worst) return { verdict: "unsafe", headline: worst.title } as const;
  if (unjudged) return { verdict: "unknown", headline: unjudged } as const;
  if (world.mode === "audit")
    return { verdict: "review", headline: summariseAudit(share.findings) } as const;
  const reason = reasonToReview(share);
  return reason === undefined
    ? ({ verdict: "safe", headline: HEADLINES.stackUnchanged } as const)
    : ({ verdict: "review", headline: reason } as const);
}

function countOn(impacts: PrincipalImpact[], wanted: LineSide): number {
  const hit = impacts.filter(({ entries }) => entries.some(({ side }) => side === wanted));
  return new Set(concatMap(hit, ({ principals }) => principals.slice(-1))).size;
}

/** By verdict, then by their worst new finding, then by who is hit. `findings` has the worst first. */
export function worstFirst(stacks: StackSummary[], findings: Finding[]): StackSummary[] {
  const news = findings.filter(({ introduced, accepted }) => introduced && !accepted);
  const places = new Map(news.map(({ id }, at) => [id, at]));
  const placeOf = oncePer((stack: StackSummary) =>
    stack.findings.reduce((first, id) => Math.min(first, places.get(id) ?? first), news.length),
  );
  return stacks.toSorted(
    (a, b) =>
      WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict) ||
      placeOf(a) - placeOf(b) ||
      b.losing - a.losing ||
      b.gaining - a.gaining ||
      compareText(a.name, b.name),
  );
}

/** A row for each stack, where several are under review. Between two states, no change has a stack. */
export function describeStacks(analysis: Analysis, facts: Facts): Report["stacks"] {
  const { world, prediction, access } = analysis;
  const subjects = world.stacks.filter(({ role }) => role === "subject");
  if (subjects.length < 2 || world.mode === "comparison") return undefined;

  const changing = subjects.filter(({ instances }) => instances.some(isChanging));
  // What no resource is the cause of may come from any stack that changes.
  const blamed = (causes: Instance[]) =>
    causes.length > 0 ? causes.map(({ stack }) => stack) : changing;
  const moving = facts.outcomes.filter(({ fate }) => fate !== "kept");
  const rewritten = [...prediction.documents.values()].filter(({ changed }) => changed);
  const findings = byStack(facts.checked, ({ stacks }) => stacks);
  const outcomes = byStack(moving, ({ causes }) => blamed(causes));
  const impacts = byStack(access.principalImpacts, ({ causes }) => blamed(causes));
  const blocking = withEffect(facts.uncertainties, "unknown");
  const ofStacks = withEffect(facts.uncertainties, "review").filter(
    ({ argument }) => argument?.concern !== "config",
  );
  const reasons = groupBy(ofStacks, ({ stack }) => stack);
  const changes = groupBy(facts.report.changes, ({ stack }) => stack);
  const doubted = new Set([
    ...concatMap(rewritten, ({ causes }) => blamed(causes)),
    ...prediction.failures.map(({ operation }) => operation.instance.stack),
    ...ofStacks.filter(({ argument }) => !argument).map(({ stack }) => stack),
  ]);

  const moves = stackHeadlines(facts.report);
  const rows = subjects.map((stack): StackSummary => {
    const share: Share = {
      findings: (findings.get(stack) ?? []).map(({ finding }) => finding),
      outcomes: outcomes.get(stack) ?? [],
      impacts: impacts.get(stack) ?? [],
      moves: impacts.has(stack) || doubted.has(stack) ? moves.get(stack.name) : undefined,
      unanalysed: (reasons.get(stack) ?? []).flatMap((each) => toData(each).argument ?? []),
      changes: changes.get(stack.name) ?? [],
      isInDoubt: doubted.has(stack),
    };
    // What cannot be read of another stack under review does not hide what this one does.
    const unjudged = whyUnjudged(
      blocking.filter((each) => each.stack?.role !== "subject" || each.stack === stack),
    );
    return {
      name: stack.name,
      environments: stack.environments,
      ...judgeShare(world, share, unjudged),
      unjudged,
      findings: share.findings.map(({ id }) => id),
      changes: share.changes.length,
      losing: countOn(share.impacts, "lost"),
      gaining: countOn(share.impacts, "gained"),
    };
  });
  // The rows must never all be green under a verdict that is not.
  const isUnexplained =
    facts.report.verdict !== "safe" && rows.every(({ verdict }) => verdict === "safe");
  return worstFirst(
    isUnexplained
      ? rows.map((row) => ({ ...row, verdict: "review", headline: HEADLINES.seeWhole }))
      : rows,
    facts.checked.map(({ finding }) => finding),
  );
}
