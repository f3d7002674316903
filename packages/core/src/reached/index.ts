// An ordinary edit of a large stack concerns a few of its roles. The terminal and the comment show only
// what the change touches, so for them the other roles are left out before the analysis starts.
// Wherever a role that is left out could make a difference, there is no answer from here.
import { concatMap, isDefined } from "@iam-radius/common";
import type { AnalysisOptions, Report } from "@iam-radius/contract";
import { RISKY_ACTIONS } from "../access/paths/techniques";
import type { Principal } from "../access/principals/principal";
import { principalsAllowed } from "../access/principals/shortlist";
import { analysisOf } from "../analyze";
import { assemble } from "../assemble";
import { isChanging } from "../model/changes";
import type { Input } from "../model/input";
import { buildReport } from "../report";
import { checkRules } from "../report/findings";
import type { Checked } from "../rules";
import type { Analysis } from "../rules/rule";
import { editsOnlyIdentityPolicies } from "./edits";
import { withoutUnreached } from "./narrow";

/**
 * The report on what a plan's change reaches, or `undefined` if the plan must be analysed whole. Its
 * verdict, its gains and losses and its new findings are those of the whole. Its graph, its existing
 * issues and its digest are not.
 */
export async function analyzeReached(
  inputs: Input[],
  options: AnalysisOptions = {},
): Promise<Report | undefined> {
  const [plan, other] = inputs;
  // A guardrail is about every role, and an accepted risk may be about any.
  const isAboutAll = options.guardrails?.length || options.acceptedRisks?.length;
  if (!plan || other || isAboutAll || !editsOnlyIdentityPolicies(plan)) return undefined;

  const narrowed = await withoutUnreached(plan);
  if (!narrowed) return undefined;
  const analysis = await analysisOf(assemble([narrowed], options));
  const checked = checkRules(analysis);
  if (mayReachAnyRole(analysis) || checked.some(isShown)) return undefined;
  return buildReport(analysis, checked);
}

/** A finding and its fix may list other roles and resources, so it is worked out from the whole plan. */
function isShown({ finding, draft }: Checked): boolean {
  return finding.introduced || draft.instances.some(isChanging);
}

/** Also by an edit that leaves its access as it is, since its existing issues are then shown. */
function isEdited({ entity, isTouched, attachedPolicies }: Principal): boolean {
  const declarations = concatMap(attachedPolicies, ({ text, path }) => [
    text.owner.definedBy,
    ...concatMap(path, ({ wantedBy }) => wantedBy),
  ]);
  return isTouched || [entity.definedBy, ...declarations].filter(isDefined).some(isChanging);
}

/** A wildcard in a policy can link a role to the change without naming it. */
function mayReachAnyRole({ access: { model, impact } }: Analysis): boolean {
  const { principals, resourcePolicies, namedPrincipals } = model;
  const shown = new Set(concatMap(impact, (row) => row.principals.concat(row.dependents ?? [])));
  const trustsByPattern = ({ entity }: Principal) =>
    resourcePolicies.at(entity, "most").statements.some((citation) => {
      const { isAnyone, arnPatterns, sparedPatterns } = namedPrincipals.of(citation);
      return isAnyone || arnPatterns.length + sparedPatterns.length > 0;
    });
  return (
    principalsAllowed(model, RISKY_ACTIONS).some(isEdited) ||
    principals.filter(({ entity }) => shown.has(entity.id)).some(trustsByPattern)
  );
}
