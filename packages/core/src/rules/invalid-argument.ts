import { concatMap, groupBy } from "@iam-radius/common";
import { Ends } from "../access/links/ends";
import { causeOf } from "../fixes/site";
import { isAssumed } from "../model/uncertainty";
import type { Analysis, Draft, Rule } from "./rule";
import { refusedBy } from "./support/refused";
import { refusalOf } from "./support/refused-values";

function* refusedValues({ world, prediction }: Analysis): Iterable<Draft<"invalid-argument">> {
  const context = { prediction, ends: new Ends(world) };
  const found = concatMap(prediction.operations, (operation) => {
    const refusal = refusalOf(operation, context);
    return refusal && [{ ...refusal, instance: operation.instance }];
  });
  const byCause = groupBy(
    found,
    ({ instance, refused }) => `${refused.reason} ${causeOf(instance)}`,
  );
  for (const [cause, own] of byCause) {
    const certain = own.some((each) => each.certain && !isAssumed(each.instance));
    yield {
      cause,
      severity: certain ? "high" : "medium",
      introduced: true,
      certain,
      data: { refused: own[0].refused },
      instances: own.map(({ instance }) => instance),
      apply: certain ? "fails" : "may-fail",
    };
  }
}

export const invalidArgument: Rule<"invalid-argument"> = {
  id: "invalid-argument",

  *check(analysis) {
    const { prediction } = analysis;
    yield* refusedValues(analysis);
    for (const { draft, problems, stranded } of refusedBy(prediction, "InvalidArgument")) {
      yield {
        ...draft,
        severity: draft.certain ? "high" : "medium",
        data: { problems },
        grants: stranded,
      };
    }
  },
};
