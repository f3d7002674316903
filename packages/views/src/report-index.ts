import { append, groupBy, oncePer } from "@iam-radius/common";
import type { Finding, Report, ReportEdge, ReportNode } from "@iam-radius/contract";
import { lookUp } from "./collections";
import { worstSeverity } from "./harm";
import { nameOf } from "./words";

export type ReportIndex = ReturnType<typeof buildIndex>;

export const indexOf = oncePer(buildIndex);

function buildIndex(report: Report) {
  const nodes = byId(report.nodes);
  const edges = byId(report.edges);
  const outgoing = groupBy(report.edges, (edge) => edge.from);
  const incoming = groupBy(report.edges, (edge) => edge.to);
  const findings = findingsByMention(report.findings);

  const edgesFrom = (id: string): ReportEdge[] => outgoing.get(id) ?? [];
  const edgesTo = (id: string): ReportEdge[] => incoming.get(id) ?? [];
  /** The findings that name a node or an edge. */
  const findingsOn = (id: string): Finding[] => findings.get(id) ?? [];

  const severityOf = (id: string) => worstSeverity(findingsOn(id).map(({ severity }) => severity));

  return {
    report,
    nodes,
    edges,
    edgesFrom,
    edgesTo,
    edgesAt: (id: string) => [...edgesFrom(id), ...edgesTo(id)],
    endsOf: (edge: ReportEdge): ReportNode[] => lookUp(nodes, [edge.from, edge.to]),
    findingsOn,
    severityOf,
    /** The severity that the graph marks. A low one shows only while its finding is selected. */
    riskOf: (id: string) => (severityOf(id) === "low" ? undefined : severityOf(id)),
    nameOf: (id: string) => {
      const node = nodes.get(id);
      return node ? nameOf(node) : id;
    },
  };
}

function byId<Item extends { id: string }>(items: Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}

function findingsByMention(findings: Finding[]): Map<string, Finding[]> {
  const mentions = new Map<string, Finding[]>();
  for (const finding of findings) {
    for (const id of [...finding.edges, ...finding.nodes]) append(mentions, id, finding);
  }
  return mentions;
}
