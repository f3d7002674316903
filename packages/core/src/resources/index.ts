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

/** All that a reader may keep of a type. A dot reaches into a nested block. */
export function attributesOf(type: string): readonly string[] | undefined {
  return TYPES.get(type)?.attributes;
}
