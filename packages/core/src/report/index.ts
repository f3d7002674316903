import { concatMap, orNothing } from "@iam-radius/common";
import type { Report } from "@iam-radius/contract";
import { NOTES } from "@iam-radius/views/wording/notes";
import type { Stack } from "../model/stack";
import type { Checked } from "../rules";
import { allEdges, type Analysis } from "../rules/rule";
import { describeChanges } from "./changes";
import { digestOf } from "./digest";
import { describeDrift } from "./drift";
import { describeEdges, describeNodes } from "./graph";
import { describeNotes } from "./notes";
import { quoteCount } from "./planned";
import { describeRecovery } from "./recovery";
import { describeStacks } from "./stacks";
import { allUncertainties, describeBlindSpots, describeUnanalysed } from "./uncertainties";
import { isAnalysedWhole, judge } from "./verdict";

function constructPathsOf(stacks: Stack[]): Report["constructPaths"] {
  const paths = concatMap(stacks, ({ instances }) =>
    concatMap(instances, ({ address, resource }) =>
      resource.constructPath ? [[address, resource.constructPath] as const] : undefined,
    ),
  );
  return paths.length > 0 ? Object.fromEntries(paths) : undefined;
}

/** The analysis in the contract's terms. Every list has a fixed order. */
export function buildReport(analysis: Analysis, checked: Checked[]): Report {
  const { world, prediction, access } = analysis;
  const findings = checked.map(({ finding }) => finding);
  const outcomes = allEdges(analysis);
  const endings = [prediction.apply, ...checked.map(({ draft }) => draft.apply)];
  const apply: Report["apply"] =
    (["fails", "may-fail"] as const).find((each) => endings.includes(each)) ?? "succeeds";
  const edges = describeEdges(prediction, outcomes);
  const changes = describeChanges(analysis, outcomes, checked);
  const nodes = describeNodes(analysis, outcomes, checked, changes);
  const drawn = new Set(nodes.map(({ id }) => id));
  const uncertainties = allUncertainties(analysis);
  const subjects = world.stacks.filter(({ role }) => role === "subject");
  const { impact, documents } = access;
  // The rows of who gains and loses are cached for this very object. So it is completed in place, and
  // the renderers get the rows that the headline was written from.
  const report: Report = {
    version: 1,
    mode: world.mode,
    verdict: "unknown",
    headline: "",
    unjudged: undefined,
    isWhole: isAnalysedWhole(analysis, outcomes, uncertainties),
    apply,
    digest: "",
    tool: subjects.find(({ input }) => input.tool)?.input.tool,
    planned: world.mode === "plan" ? quoteCount(subjects) : undefined,
    derived: orNothing(subjects.filter(({ input }) => input.derived).map(({ name }) => name)),
    inputs: world.inputs,
    constructPaths: constructPathsOf(subjects),
    nodes,
    edges,
    changes: changes.map(({ change }) => change),
    impact,
    documents,
    findings,
    guardrails: orNothing(access.guardrails),
    blindSpots: describeBlindSpots(uncertainties, drawn),
    unanalysed: describeUnanalysed(uncertainties, subjects.length > 1),
    drift: describeDrift(analysis, drawn),
    notes: describeNotes(analysis),
    recovery: describeRecovery(analysis),
  };
  Object.assign(
    report,
    judge(analysis, { findings, outcomes, uncertainties, apply, changes: report }),
  );
  report.stacks = describeStacks(analysis, { report, checked, outcomes, uncertainties });
  const { digest, isForOnePlan } = digestOf(report, analysis, uncertainties);
  report.digest = digest;
  if (isForOnePlan) report.notes.push(NOTES.forOnePlan);
  return report;
}
