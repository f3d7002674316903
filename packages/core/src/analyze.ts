import type {
  AnalysisOptions,
  Inventory,
  Report,
  WhoCanAnswer,
  WhoCanQuestion,
} from "@iam-radius/contract";
import { analyzeAccess, answerWhoCan, loadAccessData, loadManagedPaths } from "./access";
import { buildModel } from "./access/model";
import { assemble } from "./assemble";
import type { Input } from "./model/input";
import type { World } from "./model/stack";
import { predict } from "./predict";
import { buildReport } from "./report";
import { checkRules } from "./report/findings";
import type { Analysis } from "./rules/rule";
import { withStacksOnPaths, withWitnessesIn } from "./unchanged-stacks";

/** Reduced inputs in, report out. The same inputs, in any order, give the same report. */
export async function analyze(inputs: Input[], options: AnalysisOptions = {}): Promise<Report> {
  const world = assemble(inputs, options);
  const report = await reportOn(world);
  if (!inputs.some(({ unchanged }) => unchanged)) return report;

  // The guardrails needed every stack. The rest of the report is about the change alone.
  const results = report.guardrails ?? [];
  const narrow = assemble(withStacksOnPaths(inputs, world, results), options);
  return reportOn({ ...narrow, checkedGuardrails: withWitnessesIn(narrow, results) });
}

export async function analysisOf(world: World): Promise<Analysis> {
  const prediction = predict(world, await loadManagedPaths(world));
  const access = analyzeAccess(world, prediction, await loadAccessData(world, prediction));
  return { world, prediction, access };
}

/** The stages after assembly, for a caller that goes on to use the world. */
export async function reportOn(world: World): Promise<Report> {
  const analysis = await analysisOf(world);
  return buildReport(analysis, checkRules(analysis));
}

/** Who can take an action on a resource, before and after the change. Both may hold wildcards. */
export async function whoCan(
  inputs: Input[],
  options: AnalysisOptions,
  question: WhoCanQuestion,
): Promise<WhoCanAnswer> {
  const world = assemble(inputs, options);
  const prediction = predict(world, await loadManagedPaths(world));
  const data = await loadAccessData(world, prediction, [question.action.trim()]);
  return answerWhoCan(world, prediction, data, question);
}

/** All that every principal may do, for the pages. Its ids are those of the report of the same inputs. */
export async function inventory(
  inputs: Input[],
  options: AnalysisOptions = {},
): Promise<Inventory> {
  const { takeInventory } = await import("./access/inventory");
  const world = assemble(inputs, options);
  const prediction = predict(world, await loadManagedPaths(world));
  return takeInventory(buildModel(world, prediction, await loadAccessData(world, prediction)));
}
