import { jsonFile } from "./client";

export const arnOf = (kind, name) => `arn:aws:iam::123456789012:${kind}/${name}`;

const allow = (statement) =>
  JSON.stringify({ Version: "2012-10-17", Statement: [{ Effect: "Allow", ...statement }] });

export const role = (name, Principal = { Service: "lambda.amazonaws.com" }) => [
  "aws_iam_role",
  name,
  {
    id: name,
    name,
    arn: arnOf("role", name),
    assume_role_policy: allow({ Action: "sts:AssumeRole", Principal }),
  },
];

export const policy = (name, Action, Resource = "*") => [
  "aws_iam_policy",
  name,
  { name, arn: arnOf("policy", name), policy: allow({ Action, Resource }) },
];

export const attachment = (role, policy) => [
  "aws_iam_role_policy_attachment",
  `${role}_${policy}`,
  { role, policy_arn: arnOf("policy", policy) },
];

export const exclusiveAttachment = (policy, roles) => [
  "aws_iam_policy_attachment",
  policy,
  { name: policy, policy_arn: arnOf("policy", policy), roles, users: [], groups: [] },
];

/** A state file of the resources above. */
export function stateOf(lineage, resources, serial = 1) {
  return jsonFile(`${lineage}.tfstate`, {
    version: 4,
    terraform_version: "1.9.0",
    lineage,
    serial,
    resources: resources.map(([type, name, attributes]) => ({
      mode: "managed",
      type,
      name,
      provider: 'provider["registry.terraform.io/hashicorp/aws"]',
      instances: [{ attributes }],
    })),
  });
}

export const largeState = (roles) =>
  stateOf(
    "large",
    Array.from({ length: roles }, (_, n) => [role(`r${n}`), attachment(`r${n}`, "p")]).flat(),
  );
