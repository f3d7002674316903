import { keepOneOwner, mergeDocuments, renameInlinePolicy } from "../fixes/one-owner";
import { keepThroughRefactor } from "../fixes/keep-through-refactor";
import { causeOf } from "../fixes/site";
import { isChanging } from "../model/changes";
import { append, groupBy, unique } from "../model/collections";
import type { Entity } from "../model/entity";
import { GRANT_KINDS } from "../model/grant";
import { named } from "../model/phrases";
import type { PolicyDocument } from "../model/policy-document";
import type { Instance } from "../model/stack";
import { meansTheSame } from "../policy/meaning";
import { isRejected, removalGroups } from "./removals";
import type { Analysis, Draft, Rule } from "./rule";
import { addressesOf, holdersDo, holdersIn, targetsIn } from "./wording";

function causeOfAll(instances: Instance[]): string {
  return unique(instances.map(causeOf)).sort().join(" ");
}

function* removedForBoth(analysis: Analysis): Iterable<Draft> {
  const { entities } = analysis.prediction;
  for (const { cause, removals, cure } of removalGroups(analysis)) {
    const shared = removals.filter((removal) => {
      const { outcome, heirs, isCollateral } = removal;
      const { grant, wantedBy, after } = outcome;
      const staysWhole = [grant.from, grant.to].every(
        (end) => end.holder ?? !entities.get(end)?.effects.length,
      );
      const isStillWanted = wantedBy.some((other) => !other.resource.actions.includes("create"));
      return (
        after !== "present" &&
        heirs.length === 0 &&
        isStillWanted &&
        staysWhole &&
        !isCollateral &&
        !isRejected(removal)
      );
    });
    if (shared.length === 0) continue;
    const outcomes = unique(shared.map(({ outcome }) => outcome));
    const grants = outcomes.map(({ grant }) => grant);
    const [removers, others] = [
      unique(shared.map(({ by }) => by)),
      unique(outcomes.flatMap(({ wantedBy }) => wantedBy)),
    ];
    const fixes = cure();
    yield {
      cause: `removed ${cause}`,
      severity: "high",
      introduced: true,
      certain: outcomes.every(({ certain }) => certain),
      title: `${holdersDo(grants, "lose")} ${targetsIn(grants)}, though ${addressesOf(others)} still declares it.`,
      explanation: [
        `${addressesOf(removers)} and ${addressesOf(others)} declare the same grant, and AWS keeps it once.`,
        "One removal takes it away for both. It comes back only when the other is applied again.",
      ],
      instances: [...removers, ...others],
      grants,
      fixes: fixes.length > 0 ? fixes : keepOneOwner(analysis.world, [...others, ...removers]),
    };
  }
}

type Writer = { instance: Instance; document: PolicyDocument };

function writersByEntity({ world }: Analysis): Map<Entity, Writer[]> {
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

function* overwritten(
  { world, prediction }: Analysis,
  writers: Map<Entity, Writer[]>,
): Iterable<Draft> {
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
    const canRename = first?.of.holder && first.of.holder.kind !== "permission-set";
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
        ...(canRename && differs ? renameInlinePolicy(world, first.instances) : []),
        ...mergeDocuments(world, first?.instances ?? []),
      ],
    };
  }
}

function* wipedForBoth(
  { world, prediction }: Analysis,
  writers: Map<Entity, Writer[]>,
): Iterable<Draft> {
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
      title: `${named([of])} loses its policy, though ${addressesOf(others)} still declares it.`,
      explanation: [
        `Destroying ${addressesOf(leaving)} wipes the one document that both write. It comes back only at the next apply.`,
      ],
      instances: [...leaving, ...others],
      grants: prediction.grantsAt(of).map(({ grant }) => grant),
      entities: [of],
      fixes: keepThroughRefactor(
        world,
        prediction,
        leaving.map((each) => ({ leaving: each, arriving: [] })),
        [],
      ),
    };
  }
}

function* declaredTwice({ world, prediction }: Analysis, told: Set<Instance>): Iterable<Draft> {
  // A `*_exclusive` resource is meant to repeat what the separate ones declare.
  const twice = [...prediction.grants.values()]
    .filter(
      ({ grant, flaps, wantedBy }) => wantedBy.length > 1 && GRANT_KINDS.has(grant.kind) && !flaps,
    )
    .map(({ grant, wantedBy }) => ({
      grant,
      instances: wantedBy.filter(({ type }) => type?.destroy),
    }))
    .filter(({ instances }) => instances.length > 1 && !instances.every((each) => told.has(each)));
  for (const [cause, own] of groupBy(twice, ({ instances }) => causeOfAll(instances))) {
    const grants = own.map(({ grant }) => grant);
    const instances = unique(own.flatMap((each) => each.instances));
    yield {
      cause: `twice ${cause}`,
      severity: "low",
      introduced: instances.some((each) => isChanging(each) && !each.before),
      certain: instances.every(({ assumed }) => !assumed),
      title: `Two resources give ${targetsIn(grants)} to ${holdersIn(grants)}.`,
      explanation: [
        `${addressesOf(instances)} declare the same grant, and AWS keeps it once.`,
        "That does no harm today. Deleting either one will take the grant away for both.",
      ],
      instances,
      grants,
      fixes: keepOneOwner(world, own[0]?.instances ?? []),
    };
  }
}

export const duplicateOwner: Rule = {
  id: "duplicate-owner",

  check(analysis) {
    const writers = writersByEntity(analysis);
    const documents = [...overwritten(analysis, writers), ...wipedForBoth(analysis, writers)];
    const told = new Set(documents.flatMap(({ instances }) => instances));
    return [...removedForBoth(analysis), ...documents, ...declaredTwice(analysis, told)];
  },
};
