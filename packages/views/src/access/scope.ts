import type { DocumentDiff, EdgeKind, Impact, Report, ReportEdge } from "@iam-radius/contract";
import { groupBy, lookUp, oncePer } from "../collections";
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

const TO_HOLDER: EdgeKind[] = ["membership", "assignment", "runs-as", "profile"];
const TO_POLICY: EdgeKind[] = ["attachment", "inline", "boundary"];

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
      if (!TO_HOLDER.includes(edge.kind) && !TO_POLICY.includes(edge.kind)) continue;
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
  const members = new Set(ids);
  for (const id of members) {
    for (const { kind, from } of index.edgesTo(id)) {
      if (kind === "membership" || kind === "assignment") members.add(from);
    }
  }
  return members;
}

function policiesBehind(index: ReportIndex, edges: ReportEdge[]): Set<string> {
  const ends = new Set(edges.map(({ kind, from, to }) => (kind === "resource-policy" ? from : to)));
  return new Set([...ends].flatMap((id) => [...waysFrom(index, id).keys()]));
}

function scopeOfEdges(index: ReportIndex, edges: ReportEdge[], nodes: string[]): Scope {
  const holders = edges.map(({ kind, from, to }) => (kind === "resource-policy" ? to : from));
  const isHolder = (id: string) => !/policy$|^resource$/.test(index.nodes.get(id)?.kind ?? "");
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
  const kind = index.nodes.get(id)?.kind;
  const self = new Set([id]);
  if (kind === "policy" || kind === "inline-policy" || kind === "resource") {
    return { policies: self, owners: self };
  }
  const behind = new Set(waysFrom(index, id).keys());
  if (kind === "workload" || kind === "instance-profile")
    return { principals: behind, owners: behind };
  const isShell = kind === "group" || kind === "permission-set";
  return isShell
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
