import { SEVERITIES } from "@iam-radius/common";
import type { Report, Severity } from "@iam-radius/contract";

/** How much a change asks of approvers. `quiet`: analysed whole, with no finding. `plain`: no finding. */
export type Weight = Severity | "plain" | "quiet";

/** A risk that the change's own config accepts still counts, or an author could choose their approvers. */
export function weightOf({ findings, mode, verdict, unjudged, isWhole, apply }: Report): Weight {
  const own = findings.filter(({ introduced }) => introduced || mode === "audit");
  const severities = own.map(({ severity }) => severity);
  // What cannot be judged may be anything.
  if (unjudged !== undefined || verdict === "unknown") return "critical";
  const worst = SEVERITIES.find((severity) => severities.includes(severity));
  return worst ?? (isWhole && mode === "plan" && apply === "succeeds" ? "quiet" : "plain");
}
