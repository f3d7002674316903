import {
  endsOf,
  groupBy,
  NODE_KINDS,
  oncePer,
  partOf,
  reachable,
  senseOf,
} from "@iam-radius/common";
import type { DocumentDiff, Impact, Report, ReportEdge, ReportNode } from "@iam-radius/contract";
import { lookUp } from "../collections";
import type { ReportIndex } from "../report-index";
import { parseSelection } from "../selection";

/** The part of the access change that a selection is about. An absent set leaves nothing out. */
export type Scope = {
  principals?: Set<string>;
  /** Lines count only if a statement of one of these nodes lies behind them. */
  policies?: Set<string>;
  /** The nodes whose rewritten documents are shown. */
  owners?: Set<string>;
};

export const accessIndexOf = oncePer((report: Report) => {
  const owned = report.documents.flatMap((document) =>
    document.owners.map((owner) => ({ ...owner, document })),
  );
  return {
    documents: new Map<string, DocumentDiff>(report.documents.map((each) => [each.id, each])),
    ownersByNode: new Map(owned.map((owner) => [owner.node, owner])),
    ownersByChange: groupBy(
      owned.flatMap(({ node, changes }) => changes.map((address) => ({ node, address }))),
      ({ address }) => address,
    ),
  };
});

/** Each node that the start has its access from, with the edges that lead there. */
export function waysFrom(index: ReportIndex, start: string): Map<string, ReportEdge[]> {
  const ways = new Map<string, ReportEdge[]>([[start, []]]);
  for (const [id, way] of ways) {
    for (const edge of index.edgesFrom(id)) {
      if (!["holds", "joins", "runs"].includes(senseOf(edge))) continue;
      const longer = [...way, edge];
      const isNews = (edges: ReportEdge[]) => edges.some(({ fate }) => fate !== "kept");
      const known = ways.get(edge.to);
      if (!known || (isNews(longer) && !isNews(known))) ways.set(edge.to, longer);
    }
  }
  return ways;
}

/** The nodes, and whoever has access through them as a member or an assignee. */
function withMembers(index: ReportIndex, ids: string[]): Set<string> {
  return reachable(ids, (id) =>
    index.edgesTo(id).flatMap((edge) => (senseOf(edge) === "joins" ? edge.from : [])),
  );
}

function policiesBehind(index: ReportIndex, edges: ReportEdge[]): Set<string> {
  const ends = new Set(edges.map((edge) => endsOf(edge).source));
  return new Set([...ends].flatMap((id) => [...waysFrom(index, id).keys()]));
}

const givesAccess = (node?: ReportNode) => node && ["policy", "resource"].includes(partOf(node));

function scopeOfEdges(index: ReportIndex, edges: ReportEdge[], nodes: string[]): Scope {
  const holders = edges.map((edge) => endsOf(edge).holder);
  const isHolder = (id: string) => !givesAccess(index.nodes.get(id));
  const principals = withMembers(index, [...holders, ...nodes.filter(isHolder)]);
  const policies = new Set([
    ...policiesBehind(index, edges),
    ...nodes.filter((id) => !isHolder(id)),
  ]);
  return {
    principals: principals.size > 0 ? principals : undefined,
    policies: policies.size > 0 ? policies : undefined,
    owners: new Set([...policies, ...nodes]),
  };
}

function scopeOfNode(index: ReportIndex, id: string): Scope {
  const node = index.nodes.get(id);
  const self = new Set([id]);
  if (!node || givesAccess(node)) return { policies: self, owners: self };
  const behind = new Set(waysFrom(index, id).keys());
  if (["workload", "carrier"].includes(partOf(node))) return { principals: behind, owners: behind };
  return NODE_KINDS[node.kind].isGroup
    ? { principals: withMembers(index, [id]), policies: behind, owners: behind }
    : { principals: self, owners: behind };
}

const NOTHING: Scope = { principals: new Set(), owners: new Set() };

export function scopeOf(index: ReportIndex, selection: string | undefined): Scope {
  const { report } = index;
  const { kind, id = "" } = parseSelection(selection) ?? {};
  if (kind === undefined) return {};
  if (kind === "node") return scopeOfNode(index, id);
  if (kind === "edge") {
    return index.edges.has(id) ? scopeOfEdges(index, lookUp(index.edges, [id]), []) : NOTHING;
  }
  const finding = kind === "finding" && report.findings.find((each) => each.id === id);
  if (finding && finding.edges.length + finding.nodes.length > 0) {
    return scopeOfEdges(index, lookUp(index.edges, finding.edges), finding.nodes);
  }
  const change = kind === "change" && report.changes.find((each) => each.id === id);
  if (!change) return NOTHING;
  const written = accessIndexOf(report).ownersByChange.get(change.address) ?? [];
  const owners = new Set(written.map(({ node }) => node));
  return {
    principals: new Set([...change.principals, ...change.workloads]),
    policies: new Set([...owners, ...policiesBehind(index, lookUp(index.edges, change.edges))]),
    owners,
  };
}

/** The row's principals that are in scope. With no list of principals, the holders of its policies. */
export function principalsIn(index: ReportIndex, row: Impact, { principals, policies }: Scope) {
  if (principals) {
    const own = row.principals.filter((id) => principals.has(id));
    return own.length === 0 && row.workloads.some((id) => principals.has(id))
      ? row.principals
      : own;
  }
  if (!policies || row.principals.length === 1) return row.principals;
  const holders = row.principals.filter((id) =>
    [...waysFrom(index, id).keys()].some((node) => policies.has(node)),
  );
  return holders.length > 0 ? holders : row.principals;
}
