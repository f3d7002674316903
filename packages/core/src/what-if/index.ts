import type { AnalysisOptions, Report, WhatIfQuery } from "@iam-radius/contract";
import { analyze } from "../analyze";
import type { Input } from "../model/input";
import { withChange } from "./supposed-change";

/** The inputs as they would be under a what-if. The ordinary analysis then runs on them. */
export async function imagine(
  inputs: Input[],
  options: AnalysisOptions,
  query: WhatIfQuery,
): Promise<Input[]> {
  const supposed = query.action === "fix" ? (await import("./with-fix")).withFix : withChange;
  const evidence = inputs.filter(({ kind, usage }) => kind === "evidence" && usage);
  return [...(await supposed(inputs, options, query)), ...evidence];
}

/** The report of a plan that destroys or replaces something, or of this one with a fix made. */
export async function whatIf(
  inputs: Input[],
  options: AnalysisOptions,
  query: WhatIfQuery,
): Promise<Report> {
  return analyze(await imagine(inputs, options, query), options);
}
