import { concatMap, groupBy, hasPlaceholder, unique } from "@iam-radius/common";
import type { PolicyDocument, Statement } from "@iam-radius/iam";
import { Catalogue, isKnownAction, likelyMeant, resourceAdvice } from "@iam-radius/iam";
import { predecessorsIn } from "../access/principals/principal";
import type { Rule } from "./rule";

type Flaw = { action: string } & ({ meant: string } | { advice: string });

function misspelling(catalogue: Catalogue, action: string): Flaw | undefined {
  const meant = likelyMeant(catalogue, action);
  return meant ? { action, meant } : undefined;
}

function misfit(catalogue: Catalogue, action: string, { resources }: Statement): Flaw | undefined {
  if (!resources || resources.negated) return undefined;
  const advice = resourceAdvice(catalogue, action, resources.values);
  return advice ? { action, advice } : undefined;
}

function flawsOf(
  catalogue: Catalogue,
  statement: Statement,
  before: PolicyDocument | undefined,
): Flaw[] {
  const isOld = (action: string, flaw: (old: Statement) => unknown) =>
    before?.statements.some((old) => old.actions.values.includes(action) && flaw(old));
  return (
    statement.actions.values
      .filter((action) => !hasPlaceholder(action) && action.includes(":"))
      // These stand for what a cluster allows. Nobody wrote them, and AWS's catalogue lacks them.
      .filter((action) => !action.startsWith("kubernetes:"))
      .flatMap((action) => {
        const flawIn = (each: Statement) => {
          if (!isKnownAction(catalogue, action)) return misspelling(catalogue, action);
          return each.actions.negated ? undefined : misfit(catalogue, action, each);
        };
        const flaw = flawIn(statement);
        return flaw && !isOld(action, flawIn) ? flaw : [];
      })
  );
}

export const ineffectiveStatement: Rule<"ineffective-statement"> = {
  id: "ineffective-statement",
  *check({ prediction, access: { model } }) {
    const predecessors = predecessorsIn(prediction);
    const found = concatMap(prediction.documents.values(), ({ of, changed, after, causes }) => {
      if (!changed || !after || of.account?.id === "aws") return [];
      const before = prediction.documents.get(predecessors.get(of) ?? of)?.before;
      return concatMap(after.statements, (statement) =>
        flawsOf(model.data.catalogue, statement, before).map((flaw) => ({
          ...flaw,
          of,
          causes,
          statement,
        })),
      );
    });
    // One mistake in a module is one finding, however many policies it makes.
    const causeOf = ({ statement, causes, of }: (typeof found)[number]) =>
      `${statement.effect} ${causes[0]?.block ?? of.id}`;
    for (const [cause, flaws] of groupBy(found, causeOf)) {
      const [{ statement }] = flaws;
      const owners = unique(flaws.map(({ of }) => of));
      const isDeny = statement.effect === "Deny";
      yield {
        cause,
        severity: isDeny ? "medium" : "low",
        introduced: true,
        certain: true,
        data: { flaws },
        instances: unique(concatMap(flaws, ({ causes }) => causes)),
        entities: owners,
      };
    }
  },
};
