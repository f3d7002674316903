import { groupBy, isPair, isPart, sortedBy, unique } from "@iam-radius/common";
import type { Recovery } from "@iam-radius/contract";
import { restoreGrants } from "../fixes/restore-grants";
import { isInScope } from "../model/grant";
import type { Analysis } from "../rules/rule";

/** After the damage: what is gone, by the stack that declares it, and the way back. */
export function describeRecovery({ world, prediction }: Analysis): Recovery | undefined {
  if (world.mode === "plan") return undefined;
  const gone = sortedBy(prediction.grants.values(), ({ grant }) => grant.id).filter(
    ({ fate, grant }) => fate === "lost" && isPair(grant),
  );
  if (gone.length === 0) return undefined;

  const owners = prediction.owners.filter(({ claim }) => {
    const listed = new Set(claim.members.map(({ id }) => id));
    return prediction
      .grantsAt(claim.scope.anchor)
      .some(
        ({ grant, fate }) =>
          fate === "lost" && isInScope(grant, claim.scope) && !listed.has(grant.id),
      );
  });
  const fixFirst = unique(owners.map(({ instance }) => instance));
  const byStack = groupBy(gone, ({ wantedBy }) => wantedBy[0]?.stack.name);
  const restorable = gone.filter(({ grant }) =>
    [grant.from, ...(isPart(grant) ? [] : [grant.to])].every(
      (end) => prediction.entities.get(end)?.after !== "absent",
    ),
  );
  return {
    missing: sortedBy(byStack, ([stack]) => stack ?? "").map(([stack, outcomes]) => ({
      stack,
      edges: outcomes.map(({ grant }) => grant.id),
    })),
    fixFirst: fixFirst.map(({ address, stack }) => ({ address, stack: stack.name })),
    fix: restoreGrants(prediction, restorable, { title: "Put the grants back", fixFirst }),
  };
}
