import { SEVERITIES } from "@iam-radius/common";
import type { Report, Severity } from "@iam-radius/contract";
import { analyze } from "@iam-radius/core";
import { EXIT } from "./failure";
import type { Loaded } from "./inputs/load";

export type FailOn = Severity | "never";

export type ExitFlags = { failOn: FailOn; onUnknown: "fail" | "pass" };

export async function reportOn({ inputs, options }: Loaded): Promise<Report> {
  const report = await analyze(inputs, options);
  if (!options.acceptedRisks) return report;
  const { acceptRisks } = await import("@iam-radius/core/report/accept-risks");
  return acceptRisks(report, options.acceptedRisks, new Date().toISOString().slice(0, 10));
}

/** Below this, leaving roles out saves no time. */
const MANY_RESOURCES = 2000;

/**
 * A report for the terminal or a comment, which show only what the change touches. For a large plan it
 * may lack the other roles, unless their existing issues, which are at most `medium`, can fail the run.
 */
export async function reportOnChange(loaded: Loaded, { failOn }: ExitFlags): Promise<Report> {
  const { inputs, options } = loaded;
  const isLarge = inputs.some(({ resources }) => resources.length >= MANY_RESOURCES);
  if (!isLarge || failOn === "medium" || failOn === "low") return reportOn(loaded);
  const { analyzeReached } = await import("@iam-radius/core/reached");
  return (await analyzeReached(inputs, options)) ?? reportOn(loaded);
}

export function exitStatusOf(
  { unjudged, findings }: Report,
  { failOn, onUnknown }: ExitFlags,
): number {
  if (failOn === "never") return EXIT.passed;
  const stopping = SEVERITIES.slice(0, SEVERITIES.indexOf(failOn) + 1);
  const hasFinding = findings.some(
    ({ severity, accepted }) => !accepted && stopping.includes(severity),
  );
  return hasFinding || (unjudged !== undefined && onUnknown === "fail")
    ? EXIT.stopped
    : EXIT.passed;
}
