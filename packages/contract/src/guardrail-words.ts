import type { GuardrailResult } from "./report/guardrails";

export const GUARDRAIL_STATUS = { held: "held", broken: "broken", unknown: "cannot tell" } as const;

/** What stands under a guardrail's name: its witnesses, why it cannot be told, and its mistakes. */
export function guardrailRemarks({
  status,
  witnesses,
  reason,
  mistakes,
}: GuardrailResult): string[] {
  const isElsewhere = status === "broken" && witnesses.length === 0;
  const remarks = [
    ...witnesses.map(({ text }) => `${text}.`),
    ...(isElsewhere ? ["It was broken before this change. The estate's page shows how."] : []),
    ...(reason ? [reason] : []),
    ...mistakes,
  ];
  return [...new Set(remarks)];
}
