import { groupBy } from "@iam-radius/common";
import type { Entity } from "../../model/entity";
import type { GrantOutcome, Prediction } from "../../model/prediction";

export type ReservedRole = { set: Entity; account: string; outcomes: GrantOutcome[] };

/** Whether some assignment is there at every moment: one stays, or a new one comes before any goes. */
function isCovered(prediction: Prediction, outcomes: GrantOutcome[]): boolean {
  const removals = outcomes.flatMap(({ effects }) => effects.filter(({ adds }) => !adds));
  return outcomes.some(
    ({ fate, effects }) =>
      fate === "kept" ||
      (fate === "gained" &&
        effects.some((put) =>
          removals.every((removal) => prediction.precedes(put.operation, removal.operation)),
        )),
  );
}

/** A permission set's role in an account lives only while the set has an assignment there. */
export function reservedRolesAtRisk(prediction: Prediction): ReservedRole[] {
  const assignments = [...prediction.grants.values()].filter(
    ({ grant }) => grant.kind === "assignment",
  );
  const byRole = groupBy(assignments, ({ grant }) => `${grant.to.id} ${grant.account}`);
  return [...byRole.values()].flatMap((outcomes) => {
    const leaving = outcomes.filter(({ before, fate }) => before && fate !== "kept");
    const grant = leaving[0]?.grant;
    if (!grant || isCovered(prediction, outcomes)) return [];
    return [{ set: grant.to, account: grant.account ?? "", outcomes: leaving }];
  });
}
