import { concatMap, groupBy, isDefined } from "@iam-radius/common";
import type { Fate, Quotas } from "@iam-radius/contract";
import { knownLengthOf, type PolicyDocument } from "@iam-radius/iam";
import type { Entity } from "../../model/entity";
import type { Grant } from "../../model/grant";
import type { GrantOutcome, Prediction } from "../../model/prediction";
import type { Instance } from "../../model/stack";

/** `usual` is what an account starts with, and `most` is what AWS will raise it to. */
export type Limit = {
  what: string;
  usual: number;
  most: number;
  option?: keyof Quotas;
  isOfAccount?: true;
  advice: string;
};

/** How much of a limit something takes. */
export type Usage = {
  limit: Limit;
  entity: Entity;
  before: number;
  after: number;
  /** Where it may be higher for a moment, in some order of the apply. */
  peak?: number;
  causes: Instance[];
  grants: Grant[];
};

const MERGE_POLICIES = "Merge small policies into one, or move statements to an inline policy.";
const SPLIT_DOCUMENT = "Split it into two managed policies, or shorten its lists with wildcards.";
const fixed = (what: string, most: number, advice: string): Limit => ({
  what,
  usual: most,
  most,
  advice,
});
const attached = (usual: number, most: number, option: keyof Quotas): Limit => ({
  what: "managed policies",
  usual,
  most,
  option,
  advice: MERGE_POLICIES,
});
const inlineSize = (most: number) =>
  fixed("characters of inline policies", most, "Move statements to a managed policy.");
const perAccount = (what: string, usual: number, most: number, option: keyof Quotas): Limit => ({
  what,
  isOfAccount: true,
  usual,
  most,
  option,
  advice: `Delete ${what} that nothing uses.`,
});

type ByKind = Partial<Record<Entity["kind"], Limit>>;

const ATTACHED: ByKind = {
  role: attached(20, 25, "policiesPerRole"),
  user: attached(10, 20, "policiesPerUser"),
  group: attached(10, 10, "policiesPerGroup"),
};
const GROUPS: ByKind = {
  user: { ...fixed("groups", 10, "Merge groups, or attach to the user."), option: "groupsPerUser" },
};
const CONTROLS = fixed(
  "service control policies",
  10,
  "Merge policies, or attach some to a unit above.",
);
const RESOURCE_CONTROLS = {
  ...CONTROLS,
  what: "resource control policies beside the default",
  usual: 4,
  most: 4,
};

const INLINE_SIZE: ByKind = {
  role: inlineSize(10_240),
  user: inlineSize(2048),
  group: inlineSize(5120),
};
const DOCUMENT_SIZE: ByKind = {
  policy: fixed("characters", 6144, SPLIT_DOCUMENT),
  role: {
    what: "characters of trust policy",
    usual: 2048,
    most: 8192,
    option: "trustPolicySize",
    advice: "Name the account with a condition in place of many principals, or split the role.",
  },
};
const nameLength = (most: number) => fixed("characters in its name", most, "Shorten the name.");
const NAME_LENGTH: ByKind = {
  role: nameLength(64),
  user: nameLength(64),
  group: nameLength(128),
  policy: nameLength(128),
  "instance-profile": nameLength(128),
};
const PER_ACCOUNT: ByKind = {
  role: perAccount("roles", 1000, 10_000, "rolesPerAccount"),
  policy: perAccount("policies", 1500, 10_000, "policiesPerAccount"),
  group: perAccount("groups", 300, 500, "groupsPerAccount"),
  user: { ...fixed("users", 5000, "Use roles or Identity Center for people."), isOfAccount: true },
};

/** An `*_exclusive` resource attaches before it detaches, so for a moment the holder has both. */
function countsAtPeak({ after, effects }: GrantOutcome): boolean {
  const isSwappedOut = effects.some(
    ({ step, operation }) => step.kind === "clear" && operation.kind !== "destroy",
  );
  return after !== "absent" || (isSwappedOut && effects.every(({ step }) => step.kind === "clear"));
}

/** The highest count during the apply. An addition raises it unless a removal is sure to come first. */
function peakOf(prediction: Prediction, outcomes: GrantOutcome[]): number {
  const operationOf = ({ effects }: GrantOutcome) => effects[0]?.operation;
  const operationsWith = (fate: Fate) =>
    outcomes
      .filter((each) => each.fate === fate)
      .map(operationOf)
      .filter(isDefined);
  const removals = operationsWith("lost");
  let peak = outcomes.filter(({ before }) => before).length;
  for (const addition of operationsWith("gained")) {
    const room = removals.findIndex(
      (removal) => removal === addition || prediction.precedes(removal, addition),
    );
    if (room < 0) peak++;
    else removals.splice(room, 1);
  }
  return peak;
}

const FUNCTION_POLICY = fixed(
  "bytes of policy",
  20_480,
  "Replace many permissions with one whose source ARN has a wildcard.",
);

/** At least this much, with the `Sid` and the `Resource` that Lambda adds. An unknown part counts as nothing. */
function sizeOfPermission(permission: Entity, document: PolicyDocument | undefined): number {
  const { name, arn } = permission.holder ?? {};
  const Resource = arn?.startsWith("arn:") ? arn : `arn:aws:lambda:::function:${name ?? ""}`;
  const statements = (document?.statements ?? []).map(({ principals, actions, conditions }) => ({
    Sid: permission.name ?? "",
    Effect: "Allow",
    Principal: Object.fromEntries(
      (principals?.values ?? []).map((each) => [each.type, each.value]),
    ),
    Action: actions.values.join(),
    Resource,
    Condition:
      conditions.length > 0
        ? Object.fromEntries(
            conditions.map((test) => [test.operator, { [test.key]: test.values.join() }]),
          )
        : undefined,
  }));
  return statements.reduce((sum, each) => sum + knownLengthOf(JSON.stringify(each)) + 1, 0);
}

function* usageOfEntity(
  prediction: Prediction,
  entity: Entity,
  mustCount: boolean,
): Iterable<Usage> {
  const own = prediction.grantsAt(entity).filter(({ grant }) => grant.from === entity);
  const isWritten = (of: Entity) => (prediction.documents.get(of)?.effects.length ?? 0) > 0;
  const isTouched = ({ fate, effects, grant }: GrantOutcome) =>
    fate !== "kept" || effects.length > 0 || isWritten(grant.to);
  if (!mustCount && !isWritten(entity) && !own.some(isTouched)) return;
  const total = (
    table: ByKind,
    kind: Grant["kind"],
    weigh: (outcome: GrantOutcome, moment: "before" | "after") => number,
  ) => {
    const limit = table[entity.kind];
    const alike = limit ? own.filter(({ grant }) => grant.kind === kind) : [];
    if (!limit || alike.length === 0) return [];
    const sum = (moment: "before" | "after") =>
      alike.reduce((all, each) => all + weigh(each, moment), 0);
    const causes = concatMap(alike, ({ causes, grant }) =>
      causes.concat(prediction.documents.get(grant.to)?.causes ?? []),
    );
    return [
      {
        limit,
        entity,
        before: sum("before"),
        after: sum("after"),
        peak: kind === "inline" ? undefined : peakOf(prediction, alike),
        causes,
        grants: alike.map(({ grant }) => grant),
      },
    ];
  };
  const one = (outcome: GrantOutcome, moment: "before" | "after") =>
    Number(moment === "before" ? outcome.before : countsAtPeak(outcome));
  yield* total(ATTACHED, "attachment", one);
  yield* total(GROUPS, "membership", one);
  for (const [type, limit] of [
    ["scp", CONTROLS],
    ["rcp", RESOURCE_CONTROLS],
  ] as const) {
    const usages = total({ unit: limit, account: limit }, "control", (outcome, side) =>
      outcome.grant.to.type === type ? one(outcome, side) : 0,
    );
    yield* usages.map((usage) => ({ ...usage, peak: undefined }));
  }
  yield* total(
    INLINE_SIZE,
    "inline",
    ({ grant }, moment) => prediction.documents.get(grant.to)?.[moment]?.size ?? 0,
  );

  if (entity.type === "function") {
    yield* total(
      { resource: FUNCTION_POLICY },
      "contribution",
      (outcome, moment) =>
        one(outcome, moment) *
        sizeOfPermission(outcome.grant.to, prediction.documents.get(outcome.grant.to)?.[moment]),
    ).map((usage) => ({ ...usage, peak: undefined }));
  }

  const [document, size] = [prediction.documents.get(entity), DOCUMENT_SIZE[entity.kind]];
  if (document && size && entity.account?.id !== "aws") {
    const [before, after] = [document.before?.size ?? 0, document.after?.size ?? 0];
    yield { limit: size, entity, before, after, causes: document.causes, grants: [] };
  }
}

/** Code that no plan goes with may never have been applied. */
export function isOnlyDeclared({ definedBy }: Entity): boolean {
  return definedBy?.stack.kind === "source" || definedBy?.stack.kind === "template";
}

const LIMITED = [ATTACHED, GROUPS, INLINE_SIZE, DOCUMENT_SIZE];

function hasLimits({ kind, type }: Entity): boolean {
  const isOfOrganization = kind === "unit" || kind === "account";
  return isOfOrganization || type === "function" || LIMITED.some((limits) => kind in limits);
}

/**
 * The uses of IAM's limits, as far as the inputs show them. What a plan leaves alone has been accepted
 * by AWS, and is not counted.
 */
export function* usages(prediction: Prediction, isPlan: boolean): Iterable<Usage> {
  const all = [...prediction.entities.values()];
  for (const { entity, after, before, effects } of all) {
    if (after === "absent") continue;
    const mustCount = !isPlan || isOnlyDeclared(entity);
    if (hasLimits(entity)) yield* usageOfEntity(prediction, entity, mustCount);
    const limit = NAME_LENGTH[entity.kind];
    if (!limit || before) continue;
    const causes = effects.map(({ operation }) => operation.instance);
    yield { limit, entity, before: 0, after: knownLengthOf(entity.name ?? ""), causes, grants: [] };
  }
  const counted = all.filter(
    ({ entity }) => PER_ACCOUNT[entity.kind] && entity.account && entity.account.id !== "aws",
  );
  for (const alike of groupBy(
    counted,
    ({ entity }) => `${entity.kind} ${entity.account?.key}`,
  ).values()) {
    const made = alike.findLast(({ before, after }) => !before && after !== "absent");
    const limit = made && PER_ACCOUNT[made.entity.kind];
    if (!made || !limit) continue;
    const [before, after] = [
      alike.filter((each) => each.before),
      alike.filter((each) => each.after !== "absent"),
    ];
    const causes = made.effects.map(({ operation }) => operation.instance);
    yield {
      limit,
      entity: made.entity,
      before: before.length,
      after: after.length,
      causes,
      grants: [],
    };
  }
}
