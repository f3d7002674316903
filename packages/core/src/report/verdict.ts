import { concatMap, groupBy, isDefined, unique, withTerraformUnknowns } from "@iam-radius/common";
import type { Finding, Report } from "@iam-radius/contract";
import { summariseFates } from "@iam-radius/views/wording/changes";
import { cannotBeJudged, whyNotSafe } from "@iam-radius/views/wording/uncertainties";
import {
  accessHeadline,
  auditHeadline,
  caveatOf,
  HEADLINES,
  nothingLost,
  policiesChanged,
  showsLoss,
  type Caveats,
  type Changes,
  type WithoutLoss,
} from "@iam-radius/views/wording/verdicts";
import type { ImpactLine, PrincipalImpact } from "../access/impact/lines";
import { isWhole } from "../access/principals/texts";
import { withoutKeys } from "../model/address";
import { isAside } from "../model/entity";
import type { GrantOutcome } from "../model/prediction";
import { instancesOf } from "../model/stack";
import { withEffect, type Uncertainty } from "../model/uncertainty";
import { isSevere, leadsHeadline } from "../rules";
import type { Analysis } from "../rules/rule";
import { toData } from "./uncertainties";

type Facts = {
  findings: Finding[];
  outcomes: GrantOutcome[];
  uncertainties: Uncertainty[];
  apply: Report["apply"];
  /** What the rows of who gains and loses are written from, if the headline needs them. */
  changes: Changes;
};

function hasNoIam({ prediction }: Analysis): boolean {
  const { grants, documents, entities } = prediction;
  return grants.size === 0 && documents.size === 0 && [...entities.keys()].every(isAside);
}

/** Why a plan with no edge that changes is still not safe, if it is not. */
function reasonToReview({ prediction, access }: Analysis, facts: Facts): string | undefined {
  const rewritten = [...prediction.documents.values()].filter(({ changed }) => changed);
  const introduced = facts.findings.find((finding) => finding.introduced);
  if (rewritten.length > 0) {
    const isKnown = rewritten.every(({ after }) => !after || after.state === "known");
    return policiesChanged(
      rewritten.map(({ of, before, after, presence }) => ({
        of,
        was: !!before,
        stays: !!after && presence !== "absent",
      })),
      isKnown,
    );
  }
  if (introduced) return introduced.title;
  if (access.impact.some(({ lost, gained }) => lost.length + gained.length > 0))
    return accessHeadline(facts.changes) ?? HEADLINES.stackInDoubt;
  if (facts.apply !== "succeeds") return HEADLINES.mayBeRefused;
  return whyNotSafe(withEffect(facts.uncertainties, "review").map(toData));
}

function caveatsIn(uncertainties: Uncertainty[]): Caveats {
  return {
    unread: uncertainties.flatMap(({ code, entity }) => (code === "unread-access" && entity) || []),
    proviso: (["assumed-unchanged", "partial-text"] as const).find((wanted) =>
      uncertainties.some(({ code }) => code === wanted),
    ),
  };
}

function withoutLoss(impacts: PrincipalImpact[], hasGains: boolean): WithoutLoss {
  const reachedBy = (fits: (line: ImpactLine) => boolean) =>
    unique(
      concatMap(impacts, ({ entries, principals }) =>
        entries.some(fits) ? principals.slice(-1) : undefined,
      ),
    );
  const interrupted = reachedBy(({ side, flaps }) => side === "interrupted" && !flaps);
  if (interrupted.length > 0) return { kind: "outage", principals: interrupted };
  const losingLater = reachedBy(({ side, flaps }) => side === "interrupted" && flaps);
  if (losingLater.length > 0) return { kind: "later-loss", principals: losingLater };
  if (hasGains) return { kind: "gains" };
  const isRename = impacts.every(({ principals }) => principals.length > 1);
  return {
    kind: isRename ? "renames" : "same-access",
    principals: impacts.flatMap(({ principals }) => principals.slice(0, 1)),
  };
}

/** What happens to access. It says that nothing is lost only if all that the change touches was read. */
function accessSummary(
  { access }: Analysis,
  { changes, uncertainties }: Facts,
): string | undefined {
  const impacts = access.principalImpacts;
  const caveats = caveatsIn(uncertainties);
  const caveat = caveatOf(caveats);
  const has = (fits: (line: ImpactLine) => boolean) =>
    impacts.some(({ entries }) => entries.some(fits));
  const hasGains = has(({ side }) => side === "gained");
  const moves = accessHeadline(changes);
  // A row that is written from a statement has no line in `impact`.
  const isLosing = showsLoss(changes) || has(({ side }) => side === "lost");
  if (isLosing || caveat) {
    const isSure = has(({ side, certain }) => side === "lost" && certain);
    return moves && [moves, isSure ? undefined : caveat].filter(isDefined).join(" ");
  }
  if (impacts.length === 0 || (moves && !hasGains)) return moves;
  const isQuiet = hasGains && withEffect(uncertainties, "review").some(({ argument }) => argument);
  const change = withoutLoss(impacts, hasGains);
  return [moves, isQuiet && change.kind === "gains" ? undefined : nothingLost(change, caveats)]
    .filter(isDefined)
    .join(" ");
}

/** Findings at one place in the code count once, however many environments have them. */
export function summariseAudit(findings: Finding[], gone = 0): string {
  const places = groupBy(findings, ({ id, rule, severity, addresses: [address = ""], at }) =>
    at ? [rule, severity, withoutKeys(address), at.file, at.line].join() : id,
  );
  const severe = [...places.values()].filter(([finding]) => isSevere(finding)).length;
  return auditHeadline({ issues: places.size, severe, gone });
}

export function whyUnjudged(uncertainties: Uncertainty[]): string | undefined {
  const [blocking] = withEffect(uncertainties, "unknown");
  return blocking && cannotBeJudged(toData(blocking));
}

/** The first verdict that fits, and the sentence that says why. */
function firstVerdict(
  analysis: Analysis,
  facts: Facts,
): Pick<Report, "verdict" | "headline" | "unjudged"> {
  const { world } = analysis;
  const worst = facts.findings.find(isSevere);
  const unjudged = whyUnjudged(facts.uncertainties);
  const caveat = caveatOf(caveatsIn(facts.uncertainties));
  if (world.mode === "audit") {
    const verdict = worst ? "unsafe" : unjudged ? "unknown" : "review";
    const gone = facts.outcomes.filter(({ fate }) => fate === "lost").length;
    const isEmpty = hasNoIam(analysis) && facts.findings.length === 0;
    return {
      verdict,
      headline: isEmpty ? HEADLINES.noIamInInput : summariseAudit(facts.findings, gone),
      unjudged,
    };
  }
  if (worst) return { verdict: "unsafe", headline: worst.title, unjudged };
  if (unjudged) return { verdict: "unknown", headline: unjudged, unjudged };

  const fates = summariseFates(facts.outcomes);
  const doubt = fates
    ? [fates, caveat].filter(isDefined).join(" ")
    : reasonToReview(analysis, facts);
  const lead = facts.findings.find(leadsHeadline);
  const weighty = lead && [lead.title, caveat].filter(isDefined).join(" ");
  if (doubt)
    return { verdict: "review", headline: weighty ?? accessSummary(analysis, facts) ?? doubt };
  if (world.mode === "comparison") return { verdict: "safe", headline: HEADLINES.sameInBoth };
  const subjects = world.stacks.filter(({ role }) => role === "subject");
  if (subjects.every(({ input }) => input.derived)) {
    const headline =
      instancesOf(subjects).length > 0 ? HEADLINES.sameByCode : HEADLINES.reachesNothing;
    return { verdict: "safe", headline };
  }
  const headline = hasNoIam(analysis) ? HEADLINES.noIamInPlan : HEADLINES.sameAfterApply;
  return { verdict: "safe", headline };
}

export function judge(analysis: Analysis, facts: Facts) {
  const judged = firstVerdict(analysis, facts);
  return { ...judged, headline: withTerraformUnknowns(judged.headline) };
}

/** Whether the report tells all that the change does to access, with no guess. */
export function isAnalysedWhole(
  { prediction, access }: Analysis,
  outcomes: GrantOutcome[],
  uncertainties: Uncertainty[],
): boolean {
  const written = [...prediction.documents.values()].filter(({ changed }) => changed);
  return (
    withEffect(uncertainties, "none").length === uncertainties.length &&
    outcomes.every(({ fate, certain }) => certain || fate === "kept") &&
    written.every(({ after }) => !after || isWhole(after)) &&
    access.impact.every(({ unreadPolicies }) => !unreadPolicies)
  );
}
