import { isDefined, orNothing, unique } from "@iam-radius/common";
import type { Fix, GuardrailResult, Witness } from "@iam-radius/contract";
import { editFix } from "../fixes/advice";
import type { Entity } from "../model/entity";
import type { GrantOutcome } from "../model/prediction";
import type { Instance } from "../model/stack";
import type { Analysis, Rule } from "./rule";

/** The changes behind the witness, or else the resources that declare what it cites. */
function instancesOf(
  { prediction }: Analysis,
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
    ...entities.map(({ definedBy }) => definedBy),
  ];
  return unique(causes.length > 0 ? causes : declarers.filter(isDefined));
}

function adviceFor({ kind, source }: GuardrailResult, { moment }: Witness): Fix {
  const where =
    source === "workspace"
      ? "ask an administrator of the workspace to change it"
      : "change it in the config file";
  const inSteps =
    kind === "never"
      ? "Apply in two steps: first what takes access away, then what gives it."
      : "Apply in two steps: first what gives the new access, then what takes the old away.";
  const byEdit =
    kind === "never"
      ? "Narrow the statement or the trust policy on that path, so that it leaves these requests out."
      : "Keep the principal, its access and the ways into it.";
  return editFix(
    "Keep the guardrail",
    [
      moment === "during" ? inSteps : byEdit,
      `If the guardrail no longer says what is wanted, ${where}.`,
    ],
    "the guardrail as held",
  );
}

export const guardrailBroken: Rule = {
  id: "guardrail-broken",
  isWeighty: true,
  *check(analysis) {
    const { world, prediction, access } = analysis;
    for (const result of access.guardrails) {
      const { name, source, severity, introduced, witnesses } = result;
      const [first, ...others] = witnesses;
      if (!first) continue;
      const nodes = new Set(witnesses.flatMap((witness) => witness.nodes));
      const entities = [...world.directory.all].filter(({ id }) => nodes.has(id));
      const grants = unique(witnesses.flatMap(({ edges }) => edges)).flatMap(
        (id) => prediction.grants.get(id) ?? [],
      );
      const certain = witnesses.some((witness) => witness.certain);
      const state = !certain
        ? "may be broken"
        : introduced || world.mode === "audit"
          ? "is broken"
          : "was already broken";
      yield {
        // An approval of one breach does not hold for another.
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
        title: `The guardrail “${name}” ${state}: ${first.text}.`,
        explanation: [...first.details, ...others.map(({ text }) => `Also, ${text}.`)],
        instances: instancesOf(analysis, grants, entities),
        grants: grants.map(({ grant }) => grant),
        entities,
        path: orNothing(first.steps ?? []),
        fixes: [adviceFor(result, first)],
      };
    }
  },
};
