import type { GuardrailResult } from "./report/guardrails";

const WHERE_TO_LOOK = {
  workspace: "The Stacks page shows how.",
  config: "An audit, such as `iam-radius analyze .`, shows how.",
};

export function guardrailStatus({ status, witnesses }: GuardrailResult): string {
  if (status !== "broken") return status === "held" ? "held" : "cannot tell";
  return witnesses.length === 0 || witnesses.some(({ certain }) => certain)
    ? "broken"
    : "may be broken";
}

/** What stands under a guardrail's name: its witnesses, why it cannot be told, and its mistakes. */
export function guardrailRemarks({
  source,
  status,
  witnesses,
  reason,
  mistakes,
}: GuardrailResult): string[] {
  const isElsewhere = status === "broken" && witnesses.length === 0;
  const remarks = [
    ...witnesses.map(({ text }) => `${text}.`),
    ...(isElsewhere ? [`It was broken before this change. ${WHERE_TO_LOOK[source]}`] : []),
    ...(reason ? [reason] : []),
    ...mistakes,
  ];
  return [...new Set(remarks)];
}
