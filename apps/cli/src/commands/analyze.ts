import type { Report, Severity } from "@iam-radius/contract";
import { analyze, renderText } from "@iam-radius/core";
import { EXIT } from "../failure";
import { loadInputs, type InputFlags } from "../inputs/load";

const SEVERITIES: Severity[] = ["critical", "high", "medium", "low"];

export type AnalyzeFlags = InputFlags & { format: "text" | "json"; failOn: Severity | "never" };

export async function runAnalyze(paths: string[], flags: AnalyzeFlags): Promise<void> {
  const { inputs, options } = await loadInputs(paths, flags);
  const report = await analyze(inputs, options);
  const color = process.stdout.isTTY && process.stdout.hasColors();
  process.stdout.write(
    flags.format === "json" ? `${JSON.stringify(report)}\n` : renderText(report, { color }),
  );
  if (stops(report, flags.failOn)) process.exitCode = EXIT.stopped;
}

function stops(report: Report, failOn: AnalyzeFlags["failOn"]): boolean {
  if (failOn === "never") return false;
  const stopping = SEVERITIES.slice(0, SEVERITIES.indexOf(failOn) + 1);
  return (
    report.unjudged !== undefined ||
    report.findings.some(({ severity, accepted }) => !accepted && stopping.includes(severity))
  );
}
