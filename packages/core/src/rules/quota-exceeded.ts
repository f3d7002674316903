import { concatMap, groupBy, unique } from "@iam-radius/common";
import { causeOf } from "../fixes/site";
import type { World } from "../model/stack";
import type { Draft, Rule } from "./rule";
import { isOnlyDeclared, usages, type Usage } from "./support/quotas";

/** Existing usage must fit the account's quota, so only growth or undeployed code is checked. */
function excessOf(world: World, usage: Usage) {
  const { limit, before, after, entity } = usage;
  if (after <= before && !isOnlyDeclared(entity)) return [];
  const configured = limit.option && world.options.quotas?.[limit.option];
  const hard = configured ?? limit.most;
  if (after > hard) return [{ ...usage, allowed: hard, isHard: true }];
  return after > (configured ?? limit.usual)
    ? [{ ...usage, allowed: limit.usual, isHard: false }]
    : [];
}

/** A principal at its limit that swaps one policy for another exceeds it if the new one is attached first. */
function swapAtTheLimit(world: World, usage: Usage): Draft<"quota-exceeded">[] {
  const { limit, entity, before, after, peak = 0, causes, grants } = usage;
  const allowed = (limit.option && world.options.quotas?.[limit.option]) ?? limit.usual;
  if (peak <= allowed || before > allowed || after > allowed) return [];
  return [
    {
      cause: `swap ${limit.what} ${entity.definedBy ? causeOf(entity.definedBy) : entity.id}`,
      severity: "medium",
      introduced: true,
      certain: false,
      data: { kind: "brief", limit, entity, count: peak, allowed },
      instances: unique(causes),
      grants,
      entities: [entity],
    },
  ];
}

export const quotaExceeded: Rule<"quota-exceeded"> = {
  id: "quota-exceeded",

  *check({ world, prediction }) {
    const all = [...usages(prediction, world.mode === "plan")];
    yield* concatMap(all, (usage) => swapAtTheLimit(world, usage));
    const excesses = concatMap(all, (usage) => excessOf(world, usage));
    const byCause = groupBy(excesses, ({ limit, entity, isHard }) =>
      [limit.what, isHard, entity.definedBy ? causeOf(entity.definedBy) : entity.id].join(" "),
    );
    for (const [cause, own] of byCause) {
      const [first] = own;

      const { limit, entity, after, allowed, isHard } = first;
      yield {
        cause,
        severity: isHard ? "high" : "medium",
        introduced: true,
        certain: isHard,
        data: { kind: isHard ? "hard" : "usual", limit, entity, count: after, allowed },
        instances: unique(
          own.flatMap((each) => [
            ...each.causes,
            ...(each.entity.definedBy ? [each.entity.definedBy] : []),
          ]),
        ),
        grants: own.flatMap(({ grants }) => grants),
        entities: own.map((each) => each.entity),
        apply: isHard && world.mode === "plan" ? "fails" : undefined,
      };
    }
  },
};
