import { groupBy, senseOf, unique } from "@iam-radius/common";
import type { Report, ReportEdge, ReportNode } from "@iam-radius/contract";
import { isAccountId } from "../model/arn";
import { isSevere } from "../rules";

/** The ids of the nodes that a change reaches, and of all that it takes to tell their access. */
export function touchedBy(report: Report): Set<string> {
  const needed = reachedBy(report);
  const accounts = accountsAmong(report.nodes.filter(({ id }) => needed.has(id)));
  for (const account of accounts) needed.add(`account::${account}`);
  // The root's policies reach every account, also one whose unit is not shown.
  for (const { id, kind, name } of report.nodes)
    if (needed.size > 0 && kind === "unit" && name?.startsWith("r-")) needed.add(id);
  const from = groupBy(report.edges, (edge) => edge.from);
  const to = groupBy(report.edges, (edge) => edge.to);
  const changed = new Set(report.nodes.filter(({ change }) => change).map(({ id }) => id));

  // A set's iterator also visits what is added on the way.
  for (const id of needed) {
    for (const edge of from.get(id) ?? [])
      if (["holds", "joins"].includes(senseOf(edge))) needed.add(edge.to);
    for (const edge of to.get(id) ?? []) if (senseOf(edge) === "runs") needed.add(edge.from);
  }
  for (const edge of report.edges) {
    if (senseOf(edge) === "names" && (changed.has(edge.from) || changed.has(edge.to))) {
      needed.add(edge.from).add(edge.to);
    }
  }
  return needed;
}

/** The nodes that this change affects. Minor findings that predate it do not count, and an audit has none. */
function reachedBy({ mode, findings, changes, impact, edges, nodes }: Report): Set<string> {
  if (mode === "audit") return new Set();
  const own = findings.filter((finding) => finding.introduced || isSevere(finding));
  const named = new Set([...own, ...changes].flatMap((item) => item.edges));
  const isTouched = ({ id, causes }: ReportEdge) => causes !== undefined || named.has(id);
  return new Set([
    ...edges.filter(isTouched).flatMap(({ from, to }) => [from, to]),
    ...nodes.filter(({ change, outside }) => change && !outside).map(({ id }) => id),
    ...own.flatMap((finding) => finding.nodes),
    ...changes.flatMap(({ centre, principals, workloads }) =>
      [centre ?? [], principals, workloads].flat(),
    ),
    ...impact.flatMap(({ principals, workloads, dependents = [] }) => [
      ...principals,
      ...workloads,
      ...dependents,
    ]),
  ]);
}

/** The accounts that the nodes are in, or are. */
export function accountsAmong(nodes: ReportNode[]): string[] {
  return unique(
    nodes.flatMap(({ account = "", name = "" }) => [account, name].filter(isAccountId)),
  );
}
