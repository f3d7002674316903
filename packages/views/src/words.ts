import type { EdgeKind, NodeKind, ReportNode } from "@iam-radius/contract";
import { shared } from "./collections";

export const KIND_NOUNS: Record<NodeKind, string> = {
  role: "role",
  user: "user",
  group: "group",
  policy: "policy",
  "inline-policy": "inline policy",
  "instance-profile": "instance profile",
  "permission-set": "permission set",
  "sso-user": "SSO user",
  "sso-group": "SSO group",
  workload: "workload",
  resource: "resource",
  principal: "principal",
};

/** Reads from an edge's start to its end: "billing holds shared-logs". */
export const EDGE_VERBS: Record<EdgeKind, string> = {
  attachment: "holds",
  boundary: "is bounded by",
  inline: "holds inline",
  membership: "is a member of",
  profile: "carries",
  assignment: "is assigned",
  "runs-as": "runs as",
  trust: "may assume",
  "resource-policy": "names",
  dependency: "waits for",
};

export function nounOf(node: ReportNode): string {
  return node.noun ?? KIND_NOUNS[node.kind];
}

export function nameOf(node: ReportNode): string {
  if (node.label === undefined && node.name !== undefined && node.kind.startsWith("sso-")) {
    // As the report's sentences have it: Identity Center's ids are long, and differ at the end.
    return `${node.kind === "sso-group" ? "Group" : "User"} …${node.name.slice(-8)}`;
  }
  return (
    node.label ??
    node.name ??
    (node.address && shortAddress(node.address)) ??
    `unknown ${nounOf(node)}`
  );
}

/** One node by name, and several by count: "billing", "30 roles". */
export function namesOf(nodes: ReportNode[]): string {
  const [only] = nodes;
  if (only && nodes.length === 1) return nameOf(only);
  const noun = shared(nodes, nounOf) ?? shared(nodes, ({ kind }) => KIND_NOUNS[kind]);
  return counted(nodes.length, noun ?? "node");
}

/** `module.eks.module.nodes` as "eks.nodes". */
export function shortAddress(address: string): string {
  return address.replace(/(^|\.)module\./g, "$1");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}

function plural(noun: string): string {
  return `${noun.replace(/([^aeiou])y$/, "$1ie").replace(/(s|x)$/, "$1e")}s`;
}

/** "1 role", "5,000 roles", "2 policies". */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural(noun)}`;
}

/** `collateral-detach` as "Collateral detach". */
export function ruleTitle(rule: string): string {
  return capitalised(rule.replaceAll("-", " ").replace("recreated", "re-created"));
}
