import { isDefined, orNothing, unique } from "@iam-radius/common";
import type { Entity } from "../model/entity";
import type { GrantOutcome } from "../model/prediction";
import type { Instance } from "../model/stack";
import type { Analysis, Rule } from "./rule";
import { writersOf } from "./support/shared-documents";

/** The changes behind the witness, or else the resources that declare what it cites. */
function instancesBehind(
  { world, prediction }: Analysis,
  grants: GrantOutcome[],
  entities: Entity[],
): Instance[] {
  const causes = [
    ...grants.flatMap((outcome) => outcome.causes),
    ...entities.flatMap((entity) => [
      ...(prediction.documents.get(entity)?.causes ?? []),
      ...(prediction.entities.get(entity)?.effects ?? []).map(
        ({ operation }) => operation.instance,
      ),
    ]),
  ];
  const declarers = [
    ...grants.flatMap(({ wantedBy }) => wantedBy),
    // A resource's policy is often a block of its own, and the resource may be in no input.
    ...entities.flatMap((entity) => [...writersOf(world, entity), entity.definedBy]),
  ];
  return unique(causes.length > 0 ? causes : declarers.filter(isDefined));
}

export const guardrailBroken: Rule<"guardrail-broken"> = {
  id: "guardrail-broken",
  leadsHeadline: true,
  *check(analysis) {
    const { world, prediction, access } = analysis;
    for (const result of access.guardrails) {
      const { name, source, severity, introduced, witnesses } = result;
      const [first] = witnesses;
      if (!first) continue;
      const nodes = new Set(witnesses.flatMap((witness) => witness.nodes));
      const entities = [...world.directory.all].filter(({ id }) => nodes.has(id));
      const grants = unique(witnesses.flatMap(({ edges }) => edges)).flatMap(
        (id) => prediction.grants.get(id) ?? [],
      );
      const certain = witnesses.some((witness) => witness.certain);
      yield {
        // The id includes the principals, so that approving one violation does not approve another.
        cause: [
          source,
          name,
          introduced,
          ...(introduced ? witnesses.map(({ principal }) => principal.id) : []),
        ].join(" "),
        severity,
        introduced,
        certain,
        guardrail: result,
        data: { result, first, isOld: !introduced && world.mode !== "audit" },
        instances: instancesBehind(analysis, grants, entities),
        grants: grants.map(({ grant }) => grant),
        entities,
        path: orNothing(first.steps ?? []),
      };
    }
  },
};
