import { cached, unique } from "@iam-radius/common";
import type { ResourceType } from "../model/resource-type";
import { attachmentTypes } from "./attachments";
import { cloudFormationTypes } from "./cloudformation";
import { templatePolicyTypes } from "./cloudformation-policies";
import { clusterTypes } from "./clusters";
import { contributionTypes } from "./contributions";
import { helperTypes } from "./helpers";
import { identityCenterTypes } from "./identity-center";
import { identityProviderTypes } from "./identity-providers";
import { inlinePolicyTypes } from "./inline-policies";
import { instanceProfileTypes } from "./instance-profiles";
import { lambdaTypes } from "./lambda";
import { linkArgumentsOf } from "./links";
import { membershipTypes } from "./memberships";
import { organizationTypes } from "./organization";
import { policyTypes } from "./policies";
import { publicAccessTypes } from "./public-access";
import { resourcePolicyTypes } from "./resource-policies";
import { roleTypes } from "./roles";
import { snapshotTypes } from "./snapshot";
import { userAndGroupTypes } from "./users-and-groups";
import { workloadTypes } from "./workloads";

const FAMILIES = [
  attachmentTypes,
  cloudFormationTypes,
  clusterTypes,
  contributionTypes,
  identityProviderTypes,
  lambdaTypes,
  organizationTypes,
  publicAccessTypes,
  templatePolicyTypes,
  helperTypes,
  identityCenterTypes,
  inlinePolicyTypes,
  instanceProfileTypes,
  membershipTypes,
  policyTypes,
  resourcePolicyTypes,
  roleTypes,
  snapshotTypes,
  userAndGroupTypes,
  workloadTypes,
];

const TYPES = new Map(FAMILIES.flatMap((family) => Object.entries(family)));

export function resourceType(type: string): ResourceType | undefined {
  return TYPES.get(type);
}

/** Arguments that are not analysed, and that a rule reads. */
const READ_BY_RULES: Record<string, string[] | undefined> = {
  aws_iam_service_linked_role: ["aws_service_name", "custom_suffix"],
  aws_organizations_organization: ["aws_service_access_principals"],
  "AWS::IAM::ServiceLinkedRole": ["AWSServiceName", "CustomSuffix"],
};

const kept = new Map<string, string[] | null>();

/**
 * All that a reader may keep of a type: its own attributes, and those that rules only read. To keep
 * one of the latter does not make its edit count as analysed. A dot reaches into a nested block.
 */
export function attributesOf(type: string): readonly string[] | undefined {
  const paths = cached(kept, type, () => {
    const own = TYPES.get(type)?.attributes;
    const others = [...linkArgumentsOf(type), ...(READ_BY_RULES[type] ?? [])];
    return others.length > 0 ? unique([...(own ?? []), ...others]) : (own ?? null);
  });
  return paths ?? undefined;
}

/** Whether the type's own declaration lists the top-level argument. */
export function isOwnArgument(type: string, argument: string): boolean {
  return TYPES.get(type)?.attributes.some((path) => `${path}.`.startsWith(`${argument}.`)) ?? false;
}
