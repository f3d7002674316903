import type { Finding, Severity } from "@iam-radius/contract";
import { fixesForTemplate } from "../fixes/for-templates";
import { withPatches } from "../fixes/patch";
import { compareText, isDefined, unique } from "../model/collections";
import { shortHashOf } from "../model/hash";
import { isTemplate, type World } from "../model/stack";
import { adminAccessGained } from "./admin-access-gained";
import { adminAccessLost } from "./admin-access-lost";
import { assignmentReplaced } from "./assignment-replaced";
import { circularDependency } from "./circular-dependency";
import { collateralDetach } from "./collateral-detach";
import { deleteConflict } from "./delete-conflict";
import { duplicateOwner } from "./duplicate-owner";
import { exclusiveAttachment } from "./exclusive-attachment";
import { invalidArgument } from "./invalid-argument";
import { keyLockout } from "./key-lockout";
import { lostOnReplace } from "./lost-on-replace";
import { malformedPolicy } from "./malformed-policy";
import { missingTarget } from "./missing-target";
import { nameTaken } from "./name-taken";
import { openTrust } from "./open-trust";
import { ownershipConflict } from "./ownership-conflict";
import { pastedErrorRules } from "./pasted/errors";
import { likelyOwnershipConflict } from "./pasted/owners";
import { principalMissing } from "./principal-missing";
import { principalNotReady } from "./principal-not-ready";
import { privilegeEscalation } from "./privilege-escalation";
import { quotaExceeded } from "./quota-exceeded";
import { recreatedGrant } from "./recreated-grant";
import type { Analysis, Draft, Rule } from "./rule";
import { runnerAccessCut } from "./runner-access-cut";
import { stalePrincipal } from "./stale-principal";
import { workloadCannotAssume } from "./workload-cannot-assume";

/** Of two findings of one severity, the earlier rule's leads. */
export const RULES: Rule[] = [
  circularDependency,
  collateralDetach,
  lostOnReplace,
  keyLockout,
  ownershipConflict,
  recreatedGrant,
  duplicateOwner,
  deleteConflict,
  nameTaken,
  missingTarget,
  invalidArgument,
  workloadCannotAssume,
  quotaExceeded,
  principalMissing,
  stalePrincipal,
  principalNotReady,
  assignmentReplaced,
  exclusiveAttachment,
  adminAccessLost,
  adminAccessGained,
  malformedPolicy,
  openTrust,
  privilegeEscalation,
  runnerAccessCut,
];

/** What a paste shows only in part. They add to the rules of the same name, whose own findings come first. */
const PASTE_RULES: Rule[] = [likelyOwnershipConflict, ...pastedErrorRules];

const SEVERITIES: Severity[] = ["critical", "high", "medium", "low"];

export function isSevere({ severity }: { severity: Severity }): boolean {
  return severity === "critical" || severity === "high";
}

export type Checked = { finding: Finding; draft: Draft };

function toFinding(
  rule: Rule,
  draft: Draft,
  world: World,
  isEdge: (id: string) => boolean,
): Finding {
  const introduced = world.mode !== "audit" && draft.introduced;
  const isOldDebt = world.mode !== "audit" && !introduced;
  const written = draft.instances.filter(({ stack }) => stack.kind !== "snapshot");
  const involved = [...written, ...(draft.victims ?? [])].map(({ stack }) => stack);
  const [lead] = involved;
  const others = involved.filter(
    (stack) => stack.kind !== "snapshot" && (stack.role === "context" || stack !== lead),
  );

  return {
    id: `${rule.id}-${shortHashOf(draft.cause)}`,
    rule: rule.id,
    severity: isOldDebt && isSevere(draft) ? "medium" : draft.severity,
    introduced,
    certain: draft.certain,
    title: draft.title,
    explanation: draft.explanation,
    addresses: unique(written.map(({ address }) => address)),
    edges: unique(draft.grants.map(({ id }) => id))
      .filter(isEdge)
      .sort(),
    nodes: unique(draft.entities?.map(({ id }) => id) ?? []).sort(),
    stack: world.stacks.length > 1 ? written[0]?.stack.name : undefined,
    stacks: unique(others.map(({ name }) => name)).sort(),
    at: written.map(({ resource }) => resource.at).find(isDefined),
    fixes:
      lead && isTemplate(lead)
        ? fixesForTemplate(rule.id, draft.fixes)
        : draft.fixes.map((fix) => withPatches(fix, draft.instances)),
  };
}

/** Every finding, the worst first. */
export function checkRules(analysis: Analysis): Checked[] {
  const { world, prediction, access } = analysis;
  const extra = new Set(access.extraGrants.map(({ grant }) => grant.id));
  const isEdge = (id: string) => prediction.grants.has(id) || extra.has(id);
  const byId = new Map<string, Checked & { rank: number }>();
  for (const [rank, rule] of [...RULES, ...PASTE_RULES].entries()) {
    for (const draft of rule.check(analysis)) {
      const finding = toFinding(rule, draft, world, isEdge);
      if (!byId.has(finding.id)) byId.set(finding.id, { finding, draft, rank });
    }
  }
  return [...byId.values()].sort(
    ({ finding: a, rank: aRank }, { finding: b, rank: bRank }) =>
      SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
      Number(b.introduced) - Number(a.introduced) ||
      aRank - bRank ||
      b.edges.length - a.edges.length ||
      compareText(a.id, b.id),
  );
}
