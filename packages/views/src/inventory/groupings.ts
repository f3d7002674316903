import { NODE_KINDS } from "@iam-radius/common";
import { modulesOf } from "../words";
import type { Member } from "./members";

export const GROUPINGS = ["module", "stack", "account", "kind"] as const;
type Grouping = (typeof GROUPINGS)[number];

const PLACE_OF: Record<Grouping, (member: Member) => string> = {
  module: ({ node }) => modulesOf(node)[0] ?? (node.outside ? "Managed elsewhere" : "Root module"),
  stack: ({ node }) => node.stack ?? (node.outside ? "In no stack here" : "This stack"),
  account: ({ node, account = node.account }) =>
    account ? `Account ${account}` : "No known account",
  kind: ({ node }) => NODE_KINDS[node.kind].heading,
};

export function groupOf(member: Member, grouping: Grouping): string {
  return member.entry ? PLACE_OF[grouping](member) : "Other parties";
}

/** The widest place that tells the principals apart. */
export function defaultGrouping(members: Member[]): Grouping {
  const varies = (valueOf: (member: Member) => string | undefined) =>
    new Set(members.flatMap((member) => valueOf(member) ?? [])).size > 1;
  if (varies(({ node, account }) => account ?? node.account)) return "account";
  if (varies(({ node }) => node.stack)) return "stack";
  return members.some(({ node }) => node.module) ? "module" : "kind";
}
