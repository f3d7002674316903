import type { Report } from "@iam-radius/contract";
import { hashOf } from "../model/hash";
import type { Prediction } from "../model/prediction";
import type { Instance } from "../model/stack";
import { documentKey } from "../policy/meaning";

/** What an approval is for. A plan's own bytes differ at every run; this does not. */
export function digestOf(report: Report, prediction: Prediction, unanalysed: Instance[]): string {
  const edges = report.edges.filter(({ fate, flaps }) => fate !== "kept" || flaps);
  const documents = [...prediction.documents.values()].filter(({ changed }) => changed);
  const lines = [
    `${report.mode} ${report.verdict} ${report.apply}`,
    ...edges.map(({ id, fate, flaps }) => `${id} ${fate} ${flaps}`),
    ...documents
      .map(({ of, after }) => `${of.id} ${after?.state} ${after && documentKey(after)}`)
      .sort(),
    ...report.findings.map(({ id, severity }) => `${id} ${severity}`),
    ...unanalysed.map(({ address, resource }) =>
      [address, resource.actions, resource.fingerprint].join(" "),
    ),
    // The actions follow from the grants and documents above; who is reached may not.
    ...report.impact.map(({ principals, account }) => `${principals.join()} ${account}`).sort(),
  ];
  return hashOf(lines.join("\n"));
}
