import {
  append,
  concatMap,
  groupBy,
  isDefined,
  NODE_KINDS,
  oncePer,
  unique,
} from "@iam-radius/common";
import type { PolicyDocument } from "@iam-radius/iam";
import { meansTheSame } from "@iam-radius/iam";
import { remediation } from "../../fixes/remediations";
import { causeOfAll } from "../../fixes/site";
import { isChanging } from "../../model/changes";
import { type Entity } from "../../model/entity";
import { instancesOf, type Instance, type World } from "../../model/stack";
import { isAssumed } from "../../model/uncertainty";
import type { Analysis, Draft } from "../rule";

type Writer = { instance: Instance; document: PolicyDocument };

const writersByEntity = oncePer((world: World): Map<Entity, Writer[]> => {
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
});

/** The resources that write an entity's document, or else the one that defines it. */
export function writersOf(world: World, entity: Entity): Instance[] {
  return (
    writersByEntity(world)
      .get(entity)
      ?.map(({ instance }) => instance) ?? [entity.definedBy].filter(isDefined)
  );
}

/** Every cluster has an `aws-auth` map, and only the Kubernetes provider's settings say which one a resource writes. */
function mayBeSeveralClusters(of: Entity, writers: Instance[]): boolean {
  const providers = writers.map(({ stack, resource }) => `${stack.name} ${resource.provider}`);
  return (of.holder ?? of).type === "identity-map" && unique(providers).length === writers.length;
}

function* overwritten(
  { prediction }: Analysis,
  writers: Map<Entity, Writer[]>,
): Iterable<Draft<"duplicate-owner">> {
  const refused = new Set(prediction.failures.map(({ entity }) => entity));
  const shared = [...writers]
    .filter(([of, own]) => own.length > 1 && !refused.has(of) && !of.unjoined)
    .map(([of, own]) => ({
      of,
      instances: own.map(({ instance }) => instance),
      differs: own.some(({ document }) => !meansTheSame(document, own[0]?.document)),
    }))
    // Two inline policies with the same text are reported as one grant that is declared twice.
    .filter(({ of, differs }) => differs || !of.holder);
  for (const [cause, own] of groupBy(shared, ({ instances }) => causeOfAll(instances))) {
    const entities = own.map(({ of }) => of);
    const instances = own.flatMap((each) => each.instances);
    const differs = own.some((each) => each.differs);
    const [first] = own;
    const canRename = first.of.holder && NODE_KINDS[first.of.holder.kind].isIam;
    const isSure = !own.every((each) => mayBeSeveralClusters(each.of, each.instances));
    yield {
      cause: `document ${cause}`,
      severity: differs && isSure ? "high" : "low",
      introduced:
        instances.some(isChanging) &&
        own.some(({ of }) => !!prediction.documents.get(of)?.effects.length),
      certain: isSure && !instances.some(isAssumed),
      data: { kind: "same-policy", differs, targets: entities.map((of) => of.holder ?? of) },
      instances,
      grants: entities.flatMap((of) => prediction.grantsAt(of).map(({ grant }) => grant)),
      entities,
      fixes: [
        ...(canRename && differs ? [remediation("renameInlinePolicy", first.instances)] : []),
        remediation("mergeDocuments", first.instances),
      ],
    };
  }
}

function* wipedForBoth(
  { prediction }: Analysis,
  writers: Map<Entity, Writer[]>,
): Iterable<Draft<"duplicate-owner">> {
  for (const { of, effects } of prediction.documents.values()) {
    if (of.kind !== "resource") continue;
    const others = writers.get(of)?.map(({ instance }) => instance) ?? [];
    const operations = effects.map(({ operation }) => operation);
    const isOnlyWiped =
      operations.length > 0 &&
      operations.every(({ kind, instance }) => kind === "destroy" && !instance.type?.defines);
    const leaving = operations.map(({ instance }) => instance).filter(({ after }) => !after);
    if (!isOnlyWiped || others.length === 0 || leaving.length === 0) continue;
    yield {
      cause: `wiped ${causeOfAll(leaving)}`,
      severity: "high",
      introduced: true,
      certain: true,
      data: { kind: "policy-removed", leaving, staying: others },
      instances: [...leaving, ...others],
      grants: prediction.grantsAt(of).map(({ grant }) => grant),
      entities: [of],
      fixes: [
        remediation(
          "keepForOthers",
          prediction,
          leaving.map((each) => ({ leaving: each, arriving: [] })),
          [],
        ),
      ],
    };
  }
}

/** An account and region have one such setting, whichever resources write it. */
function* setTwice({ world }: Analysis): Iterable<Draft<"duplicate-owner">> {
  const current = instancesOf(world.stacks.filter(({ role }) => role !== "earlier"));
  const settings = concatMap(current, (instance) =>
    (instance.after ? instance.claims : instance.claimsBefore)
      .filter((claim) => claim.kind === "sets")
      .map((claim) => ({ ...claim, instance })),
  );
  for (const [of, own] of groupBy(settings, (setting) => setting.of)) {
    const instances = own.map(({ instance }) => instance);
    const [staying, leaving] = [
      instances.filter(({ after }) => after),
      instances.filter(({ after }) => !after),
    ];
    const differs = unique(own.map(({ to }) => to)).length > 1;
    if (instances.length < 2 || staying.length === 0) continue;
    yield {
      cause: `setting ${causeOfAll(instances)}`,
      severity: differs || leaving.length > 0 ? "high" : "low",
      introduced: instances.some(isChanging),
      certain: leaving.length === 0,
      data: {
        kind: "same-setting",
        setting: of,
        values: own.map(({ to }) => to),
        leaving,
        staying,
      },
      instances,
      entities: own.flatMap(({ instance, to }) => [
        (instance.after ?? instance.before)?.self ?? to,
        to,
      ]),
      fixes: [remediation("keepOneOwner", instances)],
    };
  }
}

/** The documents that two resources write. */
export function sharedDocuments(analysis: Analysis): Draft<"duplicate-owner">[] {
  const writers = writersByEntity(analysis.world);
  return [
    ...setTwice(analysis),
    ...overwritten(analysis, writers),
    ...wipedForBoth(analysis, writers),
  ];
}
