// Builds the organisations, resources and clusters that the tests of access beyond IAM need.
import { whoCan } from "../src/analyze";
import { ACCOUNT, arn, document, type Configuration } from "./plans";

const MANAGEMENT = "999900001111";
export const OTHER = "444455556666";
const orgArn = (path) =>
  `arn:aws:organizations::${MANAGEMENT}:${path.replace("/", "/o-abcdefghij/")}`;

export const organization = (...accounts): Configuration => ({
  "aws_organizations_organization.this": {
    arn: `arn:aws:organizations::${MANAGEMENT}:organization/o-abcdefghij`,
    roots: [{ id: "r-root" }],
    accounts: [MANAGEMENT, ...accounts].map((id) => ({ id, name: `account-${id}` })),
  },
});

export const unit = (name, parent_id = "r-root"): Configuration => ({
  [`aws_organizations_organizational_unit.${name}`]: {
    id: `ou-${name}`,
    name,
    parent_id,
    arn: orgArn(`ou/ou-${name}`),
  },
});

export const account = (name, parent_id, more = {}, id = ACCOUNT): Configuration => ({
  [`aws_organizations_account.${name}`]: {
    id,
    name,
    parent_id,
    arn: orgArn(`account/${id}`),
    ...more,
  },
});

export function control(name, type, ...statements): Configuration {
  const kind = { scp: "SERVICE_CONTROL_POLICY", rcp: "RESOURCE_CONTROL_POLICY" }[type] ?? type;
  const values = {
    id: `p-${name}`,
    name,
    type: kind,
    arn: orgArn(`policy/x/p-${name}`),
    content: document(...statements),
  };
  return { [`aws_organizations_policy.${name}`]: values };
}

export const limit = (target_id, name, more = {}): Configuration => ({
  [`aws_organizations_policy_attachment.${name}_${target_id}`]: {
    policy_id: `p-${name}`,
    target_id,
    ...more,
  },
});

export const bucket = (name): Configuration => ({
  [`aws_s3_bucket.${name}`]: { bucket: name, id: name, arn: `arn:aws:s3:::${name}` },
});

/** Each statement is about the bucket and its objects, unless it says otherwise. */
export function bucketPolicy(name, ...statements): Configuration {
  const Resource = [`arn:aws:s3:::${name}`, `arn:aws:s3:::${name}/*`];
  return {
    [`aws_s3_bucket_policy.${name}`]: {
      bucket: name,
      policy: document(...statements.map((each) => ({ Resource, ...each }))),
    },
  };
}

export const blocked = (name, isOn = true): Configuration => ({
  [`aws_s3_bucket_public_access_block.${name}`]: {
    bucket: name,
    after: [`aws_s3_bucket.${name}`],
    block_public_acls: isOn,
    block_public_policy: isOn,
    ignore_public_acls: isOn,
    restrict_public_buckets: isOn,
  },
});

export const gives = (Principal, Action, Condition?) => ({
  Effect: "Allow",
  Principal,
  Action,
  Condition,
});
export const refuses = (Action, Condition?) => ({
  Effect: "Deny",
  Principal: "*",
  Action,
  Condition,
});
export const allBut = (...roles) => ({
  ArnNotLike: { "aws:PrincipalArn": roles.map((name) => arn(`role/${name}`, "*")) },
});

/** The same resources in another account. */
export function elsewhere(...parts: Configuration[]) {
  return parts.map((part) => JSON.parse(JSON.stringify(part).replaceAll(ACCOUNT, OTHER)));
}

/** By name: "yes", or "yes, then no". */
export async function abilities(inputs, action, resource) {
  const { rows } = await whoCan([inputs].flat(), {}, { action, resource });
  return Object.fromEntries(
    rows.map(({ principal, before, after }) => [
      principal.name,
      before === after ? after : `${before}, then ${after}`,
    ]),
  );
}
