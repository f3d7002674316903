import { call } from "../../api/client";
import type { Source } from "../../review/source";

export function estatePath(workspace: string, tab?: "graph"): string {
  return `/estate/${encodeURIComponent(workspace)}${tab ? `/${tab}` : ""}`;
}

/** The views of the audit of all of a workspace's stacks together. */
export function estateSource(workspace: string, version: string): Source {
  return {
    key: ["estate", workspace, version],
    view: (view, q) => call("getEstateView", { path: { workspace, view }, query: { q } }),
  };
}
