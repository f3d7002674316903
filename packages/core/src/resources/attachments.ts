import type { ResourceType, Step, Values } from "../model/resource-type";
import { combine, holds, joined, ownsThroughState, syncsScope, type Listing } from "./builders";
import {
  attachment,
  between,
  grantsTo,
  holdersOf,
  policiesOf,
  PRINCIPAL_KINDS,
  type PrincipalKind,
} from "./grants";

function oneAttachment(kind: PrincipalKind): ResourceType {
  return {
    attributes: [kind, "policy_arn"],
    ...holds((values) =>
      between(values.entity(kind, kind), values.entity("policy_arn", "policy"), attachment),
    ),
    importId: (values) =>
      joined("/", values.entity(kind, kind)?.name, values.entity("policy_arn", "policy")?.arn),
  };
}

function exclusiveAttachments(kind: PrincipalKind): ResourceType {
  return {
    attributes: [`${kind}_name`, "policy_arns"],
    ...syncsScope((values) => {
      const holder = values.entity(`${kind}_name`, kind);
      if (!holder) return undefined;
      const policies = values.entities("policy_arns", "policy");
      const grants = grantsTo(policies, (policy) => attachment(holder, policy));
      return { scope: policiesOf(holder), argument: "policy_arns", ...grants };
    }),
    importId: (values) => values.text(`${kind}_name`),
  };
}

/** An omitted `roles`, `users` or `groups` detaches all of that kind, so the three lists are one scope. */
function everyHolder(values: Values): Listing | undefined {
  const policy = values.entity("policy_arn", "policy");
  if (!policy) return undefined;
  const byKind = PRINCIPAL_KINDS.map((kind) =>
    grantsTo(values.entities(`${kind}s`, kind), (holder) => attachment(holder, policy)),
  );
  return {
    scope: holdersOf(policy, values.account),
    argument: "roles",
    members: byKind.flatMap((list) => list.members),
    complete: byKind.every((list) => list.complete),
  };
}

/** With no holder left the resource drops out of the state, which is an error during an apply. */
function readBack(values: Values): Step[] {
  const holders = everyHolder(values);
  return holders && holders.members.length > 0 ? [{ kind: "read-back", scope: holders.scope }] : [];
}

export const attachmentTypes: Record<string, ResourceType> = {
  aws_iam_policy_attachment: {
    attributes: ["name", "policy_arn", "roles", "users", "groups"],
    ...combine(ownsThroughState(everyHolder), {
      create: readBack,
      update: (_, after) => readBack(after),
    }),
  },
  aws_iam_role_policy_attachment: oneAttachment("role"),
  aws_iam_user_policy_attachment: oneAttachment("user"),
  aws_iam_group_policy_attachment: oneAttachment("group"),
  aws_iam_role_policy_attachments_exclusive: exclusiveAttachments("role"),
  aws_iam_user_policy_attachments_exclusive: exclusiveAttachments("user"),
  aws_iam_group_policy_attachments_exclusive: exclusiveAttachments("group"),
};
