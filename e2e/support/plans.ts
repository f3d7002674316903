const ACCOUNT = "123456789012";
const POLICY_ARN = `arn:aws:iam::${ACCOUNT}:policy/shared-logs`;

/** A plan that destroys an exclusive attachment, whose list the refresh has filled with these roles. */
export function planThatDetaches(roles: string[], name = "plan.json") {
  const identity = {
    address: "aws_iam_policy_attachment.logs",
    mode: "managed",
    type: "aws_iam_policy_attachment",
    name: "logs",
    provider_name: "registry.terraform.io/hashicorp/aws",
  };
  const values = { id: "logs", name: "logs", policy_arn: POLICY_ARN, roles, users: [], groups: [] };
  const plan = {
    format_version: "1.2",
    terraform_version: "1.9.0",
    planned_values: { root_module: {} },
    resource_changes: [
      {
        ...identity,
        change: { actions: ["delete"], before: values, after: null, after_unknown: {} },
      },
    ],
    prior_state: { values: { root_module: { resources: [{ ...identity, values }] } } },
    configuration: { root_module: {} },
  };
  return { name, mimeType: "application/json", buffer: Buffer.from(JSON.stringify(plan)) };
}

/** A first plan of so many roles in each module, each with two policies that it shares with its neighbours. */
export function planOfModules(modules: Record<string, number>) {
  const resource_changes = Object.entries(modules).flatMap(([module, count]) =>
    Array.from({ length: count }, (_, at) => {
      const name = `${module}-${at}`;
      const made = (type: string, label: string, after: object) => ({
        address: `module.${module}["${at}"].${type}.${label}`,
        module_address: `module.${module}["${at}"]`,
        mode: "managed",
        type,
        name: label,
        provider_name: "registry.terraform.io/hashicorp/aws",
        change: { actions: ["create"], before: null, after, after_unknown: {} },
      });
      const attached = (next: number) =>
        made("aws_iam_role_policy_attachment", `p${next}`, {
          role: name,
          policy_arn: `arn:aws:iam::${ACCOUNT}:policy/for-${module}-${at + next}`,
        });
      return [made("aws_iam_role", "this", { name }), attached(0), attached(1)];
    }).flat(),
  );
  const plan = {
    format_version: "1.2",
    terraform_version: "1.9.0",
    planned_values: { root_module: {} },
    resource_changes,
    configuration: { root_module: {} },
  };
  return named("plan.json", JSON.stringify(plan));
}

export function numberedRoles(count: number): string[] {
  return Array.from({ length: count }, (_, position) => `service-${position + 1}`);
}

export function named(name: string, content: string | Buffer) {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
}
