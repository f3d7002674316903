import { keepOneOwner } from "../fixes/one-owner";
import { causeOfAll } from "../fixes/site";
import { isChanging } from "../model/changes";
import { groupBy, unique } from "../model/collections";
import { GRANT_KINDS } from "../model/grant";
import { verb } from "../model/phrases";
import type { Instance } from "../model/stack";
import { isRejected, removalGroups } from "./support/removals";
import type { Analysis, Draft, Rule } from "./rule";
import { sharedDocuments } from "./support/shared-documents";
import { addressesOf, holdersDo, holdersIn, targetsIn } from "./support/wording";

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
      title: `${holdersDo(grants, "lose")} ${targetsIn(grants)}, though ${addressesOf(others)} still ${verb(others, "declare")} it.`,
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

function* declaredTwice({ world, prediction }: Analysis, told: Set<Instance>): Iterable<Draft> {
  // A `*_exclusive` resource is meant to repeat what the separate ones declare.
  const twice = [...prediction.grants.values()]
    .filter(
      ({ grant, flaps, wantedBy }) => wantedBy.length > 1 && GRANT_KINDS.has(grant.kind) && !flaps,
    )
    .map(({ grant, wantedBy }) => ({
      grant,
      instances: wantedBy.filter(({ type }) => type?.destroy !== undefined),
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
    const documents = sharedDocuments(analysis);
    const told = new Set(documents.flatMap(({ instances }) => instances));
    return [...removedForBoth(analysis), ...documents, ...declaredTwice(analysis, told)];
  },
};
