import type { Guardrail } from "./guardrail";
import type { Finding } from "./report/finding";

export const CONFIG_FILE = ".iam-radius.yaml";

/** What an accepted risk can name. A finding in a snapshot has no address, so its id stands in. */
export function acceptableAddresses(finding: Finding): string[] {
  return [...finding.addresses, finding.id];
}

/** The lines of the config file that would accept a finding, once the reason is filled in. */
export function acceptanceLines(finding: Finding, expires = "YYYY-MM-DD"): string {
  return [
    "acceptedRisks:",
    `  - rule: ${finding.rule}`,
    `    address: ${JSON.stringify(acceptableAddresses(finding)[0])}`,
    `    reason: "" # why this is acceptable`,
    `    expires: ${expires}`,
  ].join("\n");
}

/** A guardrail as the config file has it. JSON's strings and lists are YAML's too. */
export function guardrailLines({ name, never, always }: Guardrail): string {
  const terms = Object.entries<string[] | undefined>(never ?? always ?? {}).flatMap(
    ([key, values]) =>
      values ? `      ${key}: [${values.map((value) => JSON.stringify(value)).join(", ")}]` : [],
  );
  return [
    "guardrails:",
    `  - name: ${JSON.stringify(name)}`,
    `    ${never ? "never" : "always"}:`,
    ...terms,
  ].join("\n");
}
