import type { Fate, Report } from "@iam-radius/contract";

/** What a real apply did. An end is `kind/name`, or `kind/@address` where the plan cannot know the name. */
export type Truth = {
  apply: Report["apply"];
  edges: { kind: string; from: string; to: string; fate: Fate; flaps: boolean }[];
};

const GRANTS = ["attachment", "inline", "boundary", "membership", "profile", "assignment"];

export function labelsOf(report: Report): Map<string, string> {
  return new Map(
    report.nodes.map(({ id, kind, name, address }) => [id, `${kind}/${name ?? `@${address}`}`]),
  );
}

function inWords({ fate, flaps }: { fate: Fate; flaps: boolean }): string {
  return flaps ? `${fate}, flaps` : fate;
}

/** Each grant of a report, with what becomes of it. */
export function fatesOf(report: Report): Map<string, string> {
  const labels = labelsOf(report);
  return new Map(
    report.edges
      .filter(({ kind }) => GRANTS.includes(kind))
      .map((edge) => {
        const kind = edge.account ? `${edge.kind}@${edge.account}` : edge.kind;
        return [`${kind} ${labels.get(edge.from)} -> ${labels.get(edge.to)}`, inWords(edge)];
      }),
  );
}

/** Where a report differs from the real apply. Without `seesAll`, it may lack grants that nothing touches. */
export function differences(report: Report, truth: Truth, seesAll: boolean): string[] {
  const said = fatesOf(report);
  const real = new Map(
    truth.edges.map((edge) => [`${edge.kind} ${edge.from} -> ${edge.to}`, inWords(edge)]),
  );
  const faults = [...new Set([...real.keys(), ...said.keys()])]
    .filter((key) => real.get(key) !== said.get(key))
    .filter((key) => seesAll || said.has(key) || real.get(key) !== "kept")
    .map((key) => `${key}: really ${real.get(key) ?? "none"}, reported ${said.get(key) ?? "none"}`);
  // A race can also trip the provider, in a window too narrow to force.
  const isByTiming = truth.apply === "succeeds" && truth.edges.some(({ fate }) => fate === "raced");
  if (report.apply !== truth.apply && !(isByTiming && report.apply === "may-fail"))
    faults.push(`apply: really ${truth.apply}, reported ${report.apply}`);
  return faults;
}
