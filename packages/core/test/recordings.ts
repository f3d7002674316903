import type { AnalysisOptions, Finding, Fix, Report } from "@iam-radius/contract";
import { analyze } from "../src/analyze";
import { reduce } from "../src/read/reduce";
import { recorded, recordedText } from "../src/read/test/files";

export function caseOf(recording: string) {
  return JSON.parse(recordedText(recording, "case.json"));
}

/** The reduced inputs of a recording: those that its case names, unless others are given. */
export function inputsOf(recording: string, ...names: string[]) {
  return reduce(recorded(recording, ...(names.length > 0 ? names : caseOf(recording).inputs)));
}

export async function reportOf(recording: string, names: string[] = [], options?: AnalysisOptions) {
  return analyze(await inputsOf(recording, ...names), options);
}

export function findingsOf(report: Report, rule: string): Finding[] {
  return report.findings.filter((finding) => finding.rule === rule);
}

/** The one finding of a rule. */
export function findingOf(report: Report, rule: string): Finding {
  const [finding, ...others] = findingsOf(report, rule);
  if (finding && others.length === 0) return finding;
  throw new Error(`Not one ${rule}, but: ${report.findings.map((each) => each.rule).join(", ")}`);
}

/** All that a fix says, as one text. */
export function textOf({ steps }: Pick<Fix, "steps">): string {
  return steps
    .flatMap(({ text, hcl, shell, json }) => [text, hcl, shell, json])
    .filter(Boolean)
    .join("\n");
}
