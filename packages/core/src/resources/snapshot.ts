import type { ResourceType, Values } from "../model/resource-type";
import { combine, lists, ownDocument, reads, type Listing } from "./builders";
import { grantsTo, groupsOf, membership } from "./grants";
import { instanceProfile } from "./instance-profiles";
import { readPolicy } from "./policies";
import {
  hasBoundary,
  iamEntity,
  IDENTITY,
  inlinePolicyList,
  managedPolicyList,
  readsInlineDocuments,
} from "./principals";

const HOLDER = [
  ...IDENTITY,
  "managed_policy_arns",
  "inline_policy.name",
  "inline_policy.policy",
  "permissions_boundary",
];

const showsPolicies = combine(
  lists(managedPolicyList),
  lists(inlinePolicyList),
  readsInlineDocuments,
  hasBoundary,
);

function groupList(values: Values): Listing {
  const groups = values.entities("groups", "group");
  const grants = grantsTo(groups, (group) => membership(values.self, group));
  return { scope: groupsOf(values.self), argument: "groups", ...grants };
}

/** The entries of an account snapshot, under the attribute names that Terraform uses. */
export const snapshotTypes: Record<string, ResourceType> = {
  snapshot_role: {
    attributes: [...HOLDER, "assume_role_policy"],
    defines: iamEntity("role"),
    ...combine(showsPolicies, reads(ownDocument("assume_role_policy"))),
  },
  snapshot_user: {
    attributes: [...HOLDER, "groups"],
    defines: iamEntity("user"),
    ...combine(showsPolicies, lists(groupList)),
  },
  snapshot_group: { attributes: HOLDER, defines: iamEntity("group"), ...showsPolicies },
  snapshot_policy: readPolicy,
  snapshot_instance_profile: instanceProfile,
};
