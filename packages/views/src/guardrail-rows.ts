import type { Report } from "@iam-radius/contract";
import { selectionOfFinding } from "./rows";

const WORST_FIRST = ["broken", "unknown", "held"];

/** Each guardrail, with the finding that tells how it is broken. */
export function guardrailRows({ guardrails = [], findings }: Report) {
  return guardrails
    .map((result) => ({
      ...result,
      selection: selectionOfFinding(
        findings.find(
          ({ guardrail, binding }) =>
            guardrail === result.name && !!binding === (result.source === "workspace"),
        ),
      ),
    }))
    .sort(
      (a, b) =>
        Number(b.introduced) - Number(a.introduced) ||
        WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status),
    );
}
