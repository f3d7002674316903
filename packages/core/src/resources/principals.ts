import { concatMap } from "@iam-radius/common";
import type { NodeKind } from "@iam-radius/contract";
import type { Definition, Values } from "../model/resource-type";
import { holdsOnly, type Behaviour, type Listing, type Written } from "./builders";
import {
  attachment,
  boundary,
  boundaryOf,
  grantsTo,
  inline,
  inlinePoliciesOf,
  policiesOf,
} from "./grants";

/** What roles, users and groups share, whichever resource or file describes them. */

export const IDENTITY = ["name", "name_prefix", "path", "arn", "unique_id"];

export function iamEntity(kind: NodeKind): Definition {
  return { kind, name: "name", aliases: ["arn", "unique_id"] };
}

/** The boundary goes with its holder, so a destroy makes no call for it. */
export const hasBoundary: Behaviour = {
  ...holdsOnly((values) => {
    const policy = values.entity("permissions_boundary", "policy");
    return { scope: boundaryOf(values.self), grant: policy && boundary(values.self, policy) };
  }),
  destroy: undefined,
};

export function managedPolicyList(values: Values): Listing {
  const policies = values.entities("managed_policy_arns", "policy");
  return {
    scope: policiesOf(values.self),
    argument: "managed_policy_arns",
    ...grantsTo(policies, (policy) => attachment(values.self, policy)),
  };
}

/** `inline_policy {}` stands in plans and states as a block with an empty name, and is no policy. */
function inlineBlocks(values: Values): Values[] | undefined {
  return values.blocks("inline_policy")?.filter((block) => block.raw("name"));
}

export function inlinePolicyList(values: Values): Listing {
  const blocks = inlineBlocks(values);
  const members = blocks?.map((block) => block.inlinePolicy(values.self, "name"));
  return {
    scope: inlinePoliciesOf(values.self),
    argument: "inline_policy",
    ...grantsTo(members && { members, complete: true }, (policy) => inline(values.self, policy)),
  };
}

export function inlineDocuments(values: Values): Written[] {
  return concatMap(inlineBlocks(values) ?? [], (block) => {
    const document = block.document("policy");
    return document ? [{ of: block.inlinePolicy(values.self, "name"), document }] : [];
  });
}

export const readsInlineDocuments: Behaviour = {
  observedStates: (values) =>
    inlineDocuments(values).map((written) => ({ kind: "reads", ...written })),
};
