import type { AnalysisOptions, Report } from "@iam-radius/contract";
import { assemble } from "./assemble";
import type { Input } from "./model/input";
import { predict } from "./predict";
import { buildReport } from "./report";
import { checkRules } from "./rules";

/** Reduced inputs in, report out. The same inputs, in any order, give the same report. */
export async function analyze(inputs: Input[], options: AnalysisOptions = {}): Promise<Report> {
  const world = assemble(inputs, options);
  const prediction = predict(world);
  const reachOf = () => ({ principals: [], workloads: [], harm: 0 });
  const access = await Promise.resolve({ impact: [], documents: [], extraGrants: [], reachOf });
  const analysis = { world, prediction, access };
  return buildReport(analysis, checkRules(analysis));
}
