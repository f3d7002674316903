import { code, SEVERITIES } from "@iam-radius/common";
import type { ApproverGroup } from "@iam-radius/contract";
import { covers } from "@iam-radius/core/policy/wildcard";
import type { Weight } from "./weight";

/** The workspace's single list is a group with no name. */
export type Group = Omit<ApproverGroup, "name"> & { name?: string };

/** A group that must approve, and why. */
export type Asked = Group & { why: string };

type Weighed = { stack?: string; weight: Weight };

function isSevereEnough({ from }: Group, weight: Weight): boolean {
  return (
    from === undefined ||
    SEVERITIES.slice(0, SEVERITIES.indexOf(from) + 1).some((each) => each === weight)
  );
}

/** A change that names no stack may be any stack's. */
function isOfGroup({ stacks }: Group, stack: string | undefined): boolean {
  return !stacks || stack === undefined || stacks.some((pattern) => covers(pattern, stack));
}

function whyAsked({ stacks, from }: Group, { stack }: Weighed): string {
  const which = !stacks
    ? "changes"
    : stack === undefined
      ? "changes that name no stack"
      : `changes to ${code(stack)}`;
  return from
    ? `it approves ${which} from ${from} up`
    : `it approves ${stacks ? which : "every change"}`;
}

/** Where no group is for the change, any approver will do. */
export function groupsAsked(groups: Group[], change: Weighed): Asked[] {
  const asked = groups.filter(
    (group) => isOfGroup(group, change.stack) && isSevereEnough(group, change.weight),
  );
  if (asked.length > 0) return asked.map((group) => ({ ...group, why: whyAsked(group, change) }));
  return [
    { approvers: groups.flatMap(({ approvers }) => approvers), why: "no group is named for it" },
  ];
}
