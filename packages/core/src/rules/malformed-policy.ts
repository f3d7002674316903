import { groupBy, isDefined } from "@iam-radius/common";
import { theEntity } from "../access/wording";
import { cure } from "../fixes/cures";
import type { Entity } from "../model/entity";
import { faultsIn, inWords } from "../predict/invalid-calls";
import type { Analysis, Draft, Rule } from "./rule";
import { halfDone, refusedBy } from "./support/refused";

function documentOf(entity: Entity): string {
  const what = { role: "trust policy", resource: "policy" }[String(entity.kind)] ?? "document";
  return `the ${what} of ${theEntity(entity)}`;
}

function* refusedWrites({ prediction }: Analysis): Iterable<Draft> {
  const failures = prediction.failures.filter(({ error }) => error === "MalformedPolicy");
  for (const [entity, own] of groupBy(failures, (failure) => failure.entity)) {
    const [refused] = refusedBy(prediction, "MalformedPolicy", own);
    if (!entity || !refused) continue;
    const { draft, stranded } = refused;
    yield {
      ...draft,
      cause: entity.id,
      severity: draft.certain ? "high" : "medium",
      title: `AWS ${draft.certain ? "will" : "may"} refuse ${documentOf(entity)}.`,
      explanation: [
        ...refused.problems.map((problem) => `It is not a valid policy: ${problem}.`),
        "The apply stops there with `MalformedPolicyDocument`, after whatever came before it.",
        ...halfDone(stranded),
      ],
      grants: stranded,
      fixes: [cure("correctDocument")],
    };
  }
}

/** AWS has taken what a state or a snapshot holds. What only code holds is still to be tried. */
function* standingDocuments({ prediction }: Analysis): Iterable<Draft> {
  for (const { of, after, causes } of prediction.documents.values()) {
    const isCode = ["source", "template"].includes(of.definedBy?.stack.kind ?? "");
    const faults = after && (isCode || after.problem) ? faultsIn(of, after) : [];
    if (faults.length === 0 || causes.length > 0) continue;
    yield {
      cause: of.id,
      severity: isCode ? "medium" : "low",
      introduced: false,
      certain: !isCode,
      title: isCode
        ? `AWS would refuse ${documentOf(of)}.`
        : `The inputs have no readable text for ${documentOf(of)}.`,
      explanation: [
        ...faults.slice(0, 3).map((fault) => `It is not a valid policy: ${inWords(fault)}.`),
        isCode
          ? "The code was read with the defaults of its variables or parameters."
          : "What it allows or denies is left out of this review.",
      ],
      instances: [of.definedBy].filter(isDefined),
      entities: [of],
      fixes: [cure("correctDocument")],
    };
  }
}

export const malformedPolicy: Rule = {
  id: "malformed-policy",
  check: (analysis) => [...refusedWrites(analysis), ...standingDocuments(analysis)],
};
