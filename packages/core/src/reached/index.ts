// An ordinary edit of a large stack concerns a few of its roles. The terminal and the comment show only
// what the change touches, so for them the other roles are left out before the analysis starts.
// Wherever a role that is left out could make a difference, there is no answer from here.
import type { AnalysisOptions, Report } from "@iam-radius/contract";
import { analysisOf } from "../analyze";
import { assemble } from "../assemble";
import { isChanging } from "../model/changes";
import type { Input } from "../model/input";
import { buildReport } from "../report";
import { checkRules } from "../report/findings";
import type { Checked } from "../rules";
import { editsOnlyIdentityPolicies } from "./edits";
import { withoutUnreached } from "./narrow";
import { needsWholePlan } from "./needs-whole-plan";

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
  if (needsWholePlan(analysis)) return undefined;
  const checked = checkRules(analysis);
  if (checked.some(isShown)) return undefined;
  const report = buildReport(analysis, checked);
  // The more principals a plan has, the longer a list of dependents may be before it is cut short.
  return report.blindSpots.some(({ id }) => id === "many-dependents") ? undefined : report;
}

/** A finding and its fix may list other roles and resources, so it is worked out from the whole plan. */
function isShown({ finding, draft }: Checked): boolean {
  return finding.introduced || draft.instances.some(isChanging);
}
