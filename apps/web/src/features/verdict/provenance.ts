import { counted } from "@iam-radius/views";
import type { Summary } from "../../review/summary";

const TOOL_NAMES = {
  terraform: "Terraform",
  opentofu: "OpenTofu",
  cloudformation: "CloudFormation",
};

export function toolNameOf({ tool }: Summary): string {
  return TOOL_NAMES[tool?.name ?? "terraform"];
}

/** "Terraform 1.15.5", "account 123456789012". */
export function provenanceOf(summary: Summary): string[] {
  const { tool, accounts } = summary;
  const parts = tool ? [`${toolNameOf(summary)} ${tool.version ?? ""}`.trim()] : [];
  if (accounts.length === 1) parts.push(`account ${accounts.join()}`);
  if (accounts.length > 1) parts.push(counted(accounts.length, "account"));
  return parts;
}
