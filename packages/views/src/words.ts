import { capitalised, counted, givenName, NODE_KINDS, nounOf } from "@iam-radius/common";
import type { ReportNode } from "@iam-radius/contract";
import { shared } from "./collections";

export function nameOf(node: ReportNode): string {
  return (
    givenName(node) ?? (node.address && shortAddress(node.address)) ?? `unknown ${nounOf(node)}`
  );
}

/** One node by name, and several by count: "billing", "30 roles". */
export function namesOf(nodes: ReportNode[]): string {
  const [only] = nodes;
  if (only && nodes.length === 1) return nameOf(only);
  const noun = shared(nodes, nounOf) ?? shared(nodes, ({ kind }) => NODE_KINDS[kind].noun);
  return counted(nodes.length, noun ?? "node");
}

/** `module.eks.module.nodes` as "eks.nodes". */
export function shortAddress(address: string): string {
  return address.replace(/(^|\.)module\./g, "$1");
}

/** `collateral-detach` as "Collateral detach". */
export function ruleTitle(rule: string): string {
  return capitalised(rule.replaceAll("-", " ").replace("recreated", "re-created"));
}

/** A report is written for the terminal too. On the page, a control stands for each flag. */
const CONTROLS: Record<string, string | undefined> = {
  before: "“This is the older one” under Files",
  stack: "“Stack” under Files",
  account: "“Account” under Files",
};

export function withControls(text: string, controls = CONTROLS): string {
  return text.replace(
    /`--([a-z-]+)`/g,
    (flag, name: string) => controls[name] ?? CONTROLS[name] ?? flag,
  );
}
