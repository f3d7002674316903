import { needsNoWrite } from "@iam-radius/iam";
import type { Claim, ResourceType, Step, Values } from "../model/resource-type";
import {
  clear,
  combine,
  createsUniquely,
  ownDocument,
  ownsThroughState,
  put,
  reads,
  remove,
  write,
  writes,
  type Behaviour,
  type Listing,
} from "./builders";
import { inline, inlinePoliciesOf, policiesOf, profilesOf } from "./grants";
import {
  hasBoundary,
  iamEntity,
  IDENTITY,
  inlineDocuments,
  inlinePolicyList,
  managedPolicyList,
  readsInlineDocuments,
} from "./principals";

/** A refresh always fills both lists, but the role owns one only where the code sets it. */
function ownsIfConfigured(listingOf: (values: Values) => Listing): Behaviour {
  const owner = ownsThroughState(listingOf);
  return {
    ...owner,
    claims(values) {
      const listing = listingOf(values);
      const { argument, members, complete } = listing;
      // A wholly unknown list may turn out null, which means unset, so it does not count as exclusive.
      const shows = complete || members.length > 0 || Array.isArray(values.raw(argument));
      const isSet = values.isConfigured(argument) && shows;
      return isSet ? [{ kind: "owns", ...listing }] : [];
    },
    update: (before, after) =>
      after.isConfigured(listingOf(after).argument) === false
        ? []
        : (owner.update?.(before, after) ?? []),
    destroy: undefined,
  };
}

/** The provider edits a block by deleting the policy and putting it again. */
function rewriteInlineBlocks(before: Values, after: Values): Step[] {
  const old = new Map(inlineDocuments(before).map(({ of, document }) => [of, document]));
  return inlineDocuments(after).flatMap((written) => {
    if (!old.has(written.of)) return [write(written)];
    if (needsNoWrite(old.get(written.of), written.document)) return [];
    const grant = inline(after.self, written.of);
    return [remove(grant), put(grant), write(written)];
  });
}

const writesInlineBlocks: Behaviour = {
  claims: (values): Claim[] =>
    values.isConfigured("inline_policy")
      ? inlineDocuments(values).map((written) => ({ kind: "writes", ...written }))
      : [],
  create: (after) => inlineDocuments(after).map(write),
  update: rewriteInlineBlocks,
};

/** The provider first removes a role's policies if its state lists any, or with `force_detach_policies`. */
function destroyRole(values: Values): Step[] {
  const role = values.self;
  const stripsList = ({ members }: Listing) =>
    values.raw("force_detach_policies") === true || members.length > 0 || values.isStale;
  return [
    clear(profilesOf(role)),
    ...(stripsList(managedPolicyList(values)) ? [clear(policiesOf(role))] : []),
    ...(stripsList(inlinePolicyList(values)) ? [clear(inlinePoliciesOf(role))] : []),
    { kind: "delete", entity: role, blockedBy: ["attachment", "inline", "profile"], retries: true },
  ];
}

export const roleTypes: Record<string, ResourceType> = {
  aws_iam_role: {
    attributes: [
      ...IDENTITY,
      "assume_role_policy",
      "permissions_boundary",
      "managed_policy_arns",
      "inline_policy.name",
      "inline_policy.policy",
      "force_detach_policies",
    ],
    defines: iamEntity("role"),
    ...combine(
      createsUniquely,
      writes(ownDocument("assume_role_policy")),
      hasBoundary,
      ownsIfConfigured(inlinePolicyList),
      readsInlineDocuments,
      writesInlineBlocks,
      ownsIfConfigured(managedPolicyList),
      { destroy: destroyRole },
    ),
    importId: (values) => values.text("name"),
  },
  "data.aws_iam_role": {
    attributes: [...IDENTITY, "assume_role_policy"],
    defines: iamEntity("role"),
    ...reads(ownDocument("assume_role_policy")),
  },
};
