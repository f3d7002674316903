import { code, counted, formatCount, groupBy, unique } from "@iam-radius/common";
import { adviceFix } from "../fixes/advice";
import { causeOf } from "../fixes/site";
import { displayName } from "../model/entity";
import type { World } from "../model/stack";
import type { Draft, Rule } from "./rule";
import { usages, type Usage } from "./support/quotas";

/** Existing usage must fit the account's quota, so only growth or undeployed code is checked. */
function excessOf(world: World, usage: Usage) {
  const { limit, before, after, entity } = usage;
  const isOnlyDeclared = ["source", "template"].includes(entity.definedBy?.stack.kind ?? "");
  if (after <= before && !isOnlyDeclared) return [];
  const configured = limit.option && world.options.quotas?.[limit.option];
  const hard = configured ?? limit.most;
  if (after > hard) return [{ ...usage, allowed: hard, isHard: true }];
  return after > (configured ?? limit.usual)
    ? [{ ...usage, allowed: limit.usual, isHard: false }]
    : [];
}

/** A holder at its limit that swaps one policy for another has no room if the new one comes first. */
function swapAtTheLimit(world: World, usage: Usage): Draft[] {
  const { limit, entity, before, after, peak = 0, causes, grants } = usage;
  const allowed = (limit.option && world.options.quotas?.[limit.option]) ?? limit.usual;
  if (peak <= allowed || before > allowed || after > allowed) return [];
  return [
    {
      cause: `swap ${limit.what} ${entity.definedBy ? causeOf(entity.definedBy) : entity.id}`,
      severity: "medium",
      introduced: true,
      certain: false,
      title: `${displayName(entity)} may have ${peak} ${limit.what} for a moment, past the limit of ${allowed}.`,
      explanation: [
        "Nothing makes the addition wait for the removal. If it comes first, AWS answers `LimitExceeded`, and the removal still goes ahead.",
      ],
      instances: unique(causes),
      grants,
      entities: [entity],
      fixes: [
        adviceFix(
          "Be ready to apply twice",
          `If the apply fails, apply again at once: there is room by then. ${limit.advice}`,
          "The plan after that should be empty.",
        ),
      ],
    },
  ];
}

export const quotaExceeded: Rule = {
  id: "quota-exceeded",

  *check({ world, prediction }) {
    const all = [...usages(prediction)];
    yield* all.flatMap((usage) => swapAtTheLimit(world, usage));
    const excesses = all.flatMap((usage) => excessOf(world, usage));
    const byCause = groupBy(excesses, ({ limit, entity, isHard }) =>
      [limit.what, isHard, entity.definedBy ? causeOf(entity.definedBy) : entity.id].join(" "),
    );
    for (const [cause, own] of byCause) {
      const [first] = own;

      const { limit, entity, after, allowed, isHard } = first;
      const [count, most] = [formatCount(after), formatCount(allowed)];
      const others =
        own.length > 1
          ? `, and so ${own.length === 2 ? "does" : "do"} ${counted(own.length - 1, "other")}`
          : "";
      const raising = `Or check the account's quota with \`aws iam get-account-summary\`, and set ${code(`quotas.${limit.option}`)} in the config file.`;
      yield {
        cause,
        severity: isHard ? "high" : "medium",
        introduced: true,
        certain: isHard,
        title: `${limit.isOfAccount ? "The account" : displayName(entity)} goes to ${count} ${limit.what}, past the ${isHard ? "limit" : "usual limit"} of ${most}${others}.`,
        explanation: [
          isHard
            ? "AWS answers `LimitExceeded`, and the apply stops there. What it has removed by then stays removed."
            : `Accounts differ: this limit can be raised to ${formatCount(limit.most)}. Where it has not been, the apply stops there.`,
        ],
        instances: unique(
          own.flatMap((each) => [
            ...each.causes,
            ...(each.entity.definedBy ? [each.entity.definedBy] : []),
          ]),
        ),
        grants: own.flatMap(({ grants }) => grants),
        entities: own.map((each) => each.entity),
        apply: isHard && world.mode === "plan" ? "fails" : undefined,
        fixes: [
          adviceFix(
            "Come back under the limit",
            `${limit.advice} Add the new before you remove the old.`,
            ...(limit.usual < limit.most ? [{ text: raising }] : []),
            `The next plan should leave it with ${most} or fewer.`,
          ),
        ],
      };
    }
  },
};
