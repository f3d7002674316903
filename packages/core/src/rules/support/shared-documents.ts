import { append, groupBy, verb } from "@iam-radius/common";
import { cure } from "../../fixes/cures";
import { causeOfAll } from "../../fixes/site";
import { isChanging } from "../../model/changes";
import { named, type Entity } from "../../model/entity";
import type { PolicyDocument } from "../../model/policy-document";
import type { Instance, World } from "../../model/stack";
import { meansTheSame } from "../../policy/meaning";
import type { Analysis, Draft } from "../rule";
import { addressesOf } from "./wording";

type Writer = { instance: Instance; document: PolicyDocument };

export function writersByEntity(world: World): Map<Entity, Writer[]> {
  const writers = new Map<Entity, Writer[]>();
  for (const { instances, kind, role } of world.stacks) {
    if (kind === "snapshot" || role === "earlier") continue;
    for (const instance of instances) {
      for (const claim of instance.claims) {
        if (claim.kind === "writes")
          append(writers, claim.of, { instance, document: claim.document });
      }
    }
  }
  return writers;
}

function* overwritten({ prediction }: Analysis, writers: Map<Entity, Writer[]>): Iterable<Draft> {
  const refused = new Set(prediction.failures.map(({ entity }) => entity));
  const shared = [...writers]
    .filter(([of, own]) => own.length > 1 && !refused.has(of) && !of.unjoined)
    .map(([of, own]) => ({
      of,
      instances: own.map(({ instance }) => instance),
      differs: own.some(({ document }) => !meansTheSame(document, own[0]?.document)),
    }))
    // Two inline policies that agree are told as one grant declared twice.
    .filter(({ of, differs }) => differs || !of.holder);
  for (const [cause, own] of groupBy(shared, ({ instances }) => causeOfAll(instances))) {
    const entities = own.map(({ of }) => of);
    const instances = own.flatMap((each) => each.instances);
    const differs = own.some((each) => each.differs);
    const [first] = own;
    const canRename = first.of.holder && first.of.holder.kind !== "permission-set";
    yield {
      cause: `document ${cause}`,
      severity: differs ? "high" : "low",
      introduced:
        instances.some(isChanging) &&
        own.some(({ of }) => !!prediction.documents.get(of)?.effects.length),
      certain: instances.every(({ assumed }) => !assumed),
      title: differs
        ? `${addressesOf(instances)} overwrite each other's policy for ${named(entities.map((of) => of.holder ?? of))}.`
        : `${addressesOf(instances)} both write the policy of ${named(entities)}.`,
      explanation: [
        "AWS keeps one document there, and the last write wins. What only the other one allowed is lost.",
        "Each later plan shows the other's text as drift and writes its own back, and destroying either wipes the document for both.",
      ],
      instances,
      grants: entities.flatMap((of) => prediction.grantsAt(of).map(({ grant }) => grant)),
      entities,
      fixes: [
        ...(canRename && differs ? [cure("renameInlinePolicy", first.instances)] : []),
        cure("mergeDocuments", first.instances),
      ],
    };
  }
}

function* wipedForBoth({ prediction }: Analysis, writers: Map<Entity, Writer[]>): Iterable<Draft> {
  for (const { of, effects } of prediction.documents.values()) {
    const others = writers.get(of)?.map(({ instance }) => instance) ?? [];
    const operations = effects.map(({ operation }) => operation);
    const isOnlyWiped =
      operations.length > 0 &&
      operations.every(({ kind, instance }) => kind === "destroy" && !instance.type?.defines);
    const leaving = operations.map(({ instance }) => instance).filter(({ after }) => !after);
    if (of.kind !== "resource" || !isOnlyWiped || others.length === 0 || leaving.length === 0)
      continue;
    yield {
      cause: `wiped ${causeOfAll(leaving)}`,
      severity: "high",
      introduced: true,
      certain: true,
      title: `${named([of])} loses its policy, though ${addressesOf(others)} still ${verb(others, "declare")} it.`,
      explanation: [
        `Destroying ${addressesOf(leaving)} wipes the one document that both write. It comes back only at the next apply.`,
      ],
      instances: [...leaving, ...others],
      grants: prediction.grantsAt(of).map(({ grant }) => grant),
      entities: [of],
      fixes: [
        cure(
          "keepForOthers",
          prediction,
          leaving.map((each) => ({ leaving: each, arriving: [] })),
          [],
        ),
      ],
    };
  }
}

/** The documents that two resources write. */
export function sharedDocuments(analysis: Analysis): Draft[] {
  const writers = writersByEntity(analysis.world);
  return [...overwritten(analysis, writers), ...wipedForBoth(analysis, writers)];
}
