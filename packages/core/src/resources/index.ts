import type { ResourceType } from "../model/resource-type";
import { attachmentTypes } from "./attachments";
import { cloudFormationTypes } from "./cloudformation";
import { helperTypes } from "./helpers";
import { identityCenterTypes } from "./identity-center";
import { inlinePolicyTypes } from "./inline-policies";
import { instanceProfileTypes } from "./instance-profiles";
import { membershipTypes } from "./memberships";
import { policyTypes } from "./policies";
import { resourcePolicyTypes } from "./resource-policies";
import { roleTypes } from "./roles";
import { snapshotTypes } from "./snapshot";
import { userAndGroupTypes } from "./users-and-groups";
import { workloadTypes } from "./workloads";

const FAMILIES = [
  attachmentTypes,
  cloudFormationTypes,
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
