// The callers outside the inputs whom a trust policy or a resource policy lets in.
import { code, hasPlaceholder, hasWildcard } from "@iam-radius/common";
import type { Condition } from "@iam-radius/iam";
import {
  ACCOUNT_KEYS,
  isAccountId,
  isNegated,
  isOnKey,
  OUTSIDERS,
  parseArn,
  type FactFinder,
} from "@iam-radius/iam";
import type { Entity } from "../../model/entity";
import type { AccessModel } from "../model";
import { sideOf, type Scenario, type SourcedStatement } from "../principals/attached-policies";
import { outsideCaller, type Caller } from "../principals/callers";
import { ANYONE, EXTERNAL_PRINCIPAL } from "../resource-policies/external-principals";
import { NEXT_STEPS } from "./next-steps";
import type { Outsider, Requester } from "./principals";

export type OutsideCaller = { requester: Requester; caller: Caller };

/**
 * The condition keys that narrow `Principal: "*"`, the most specific first. `aws:SourceArn` and its
 * like are not among them: only AWS's services send those, and no guardrail is about a service.
 */
const NARROWING_KEYS = [
  "aws:principalarn",
  "aws:userid",
  ...ACCOUNT_KEYS,
  "aws:principalorgpaths",
  "aws:principalorgid",
  "aws:sourcevpce",
  "aws:sourcevpc",
  "aws:sourceip",
  "s3:dataaccesspointarn",
  "s3:dataaccesspointaccount",
];

const inAccount = (account: string): Outsider => ({
  label: `any principal of account ${account}`,
  account,
});

function withArn(model: AccessModel, arn: string): Outsider[] {
  const label = `a principal that matches ${code(arn)}`;
  if (!hasWildcard(arn) && model.namedPrincipals.matching([arn]).length > 0) return [];
  const parts = parseArn(arn);
  if (!parts || hasPlaceholder(parts.resource))
    return [
      {
        label,
        doubt: `The inputs do not show which principal ${code(arn)} is. ${NEXT_STEPS.unknownValue}`,
      },
    ];
  return [{ label, account: parts.account, arn }];
}

function withUserId(model: AccessModel, { text }: SourcedStatement, userId: string): Outsider[] {
  const id = userId.replace(/:[\w*?+=,.@-]*$/, "");
  const isInInputs =
    model.world.directory.find(id, text.owner.definedBy?.stack) ??
    model.principals.find(({ entity }) => entity.definedBy?.after?.text("unique_id") === id);
  if (isInInputs) return [];
  if (isAccountId(id)) return [inAccount(id)];
  const doubt = `The inputs do not show which principal has the id ${code(id)}. ${NEXT_STEPS.unseen}`;
  return [{ label: `the principal with the id ${code(id)}`, doubt }];
}

/** Where the inputs show the organisation, its accounts are known. */
function inOrganization({ controls: { tree } }: AccessModel, id: string): Outsider[] {
  const accounts = tree.branches.flatMap(({ kind, name }) =>
    kind === "account" && name && tree.idFor(name, "after") === id ? name : [],
  );
  return accounts.length > 0
    ? accounts.map(inAccount)
    : [{ label: `any principal of the organisation ${code(id)}` }];
}

function outsidersWith(
  model: AccessModel,
  allow: SourcedStatement,
  test: Condition,
  value: string,
) {
  const key = test.key.toLowerCase();
  if (key === "aws:principalarn") return withArn(model, value);
  if (key === "aws:userid") return withUserId(model, allow, value);
  if (key === "aws:principalorgid") return inOrganization(model, value);
  if (ACCOUNT_KEYS.includes(key)) return [inAccount(value)];
  return [{ label: `anyone whose ${code(test.key)} is ${code(value)}` }];
}

/** One caller for each value of the most specific condition that narrows a statement for everyone. */
function narrowedCallers(
  model: AccessModel,
  anyone: Entity,
  allow: SourcedStatement,
): OutsideCaller[] {
  const tests = NARROWING_KEYS.flatMap((key) =>
    allow.statement.conditions.filter(
      (test) => isOnKey(test, key) && !isNegated(test) && test.operator !== "Null",
    ),
  );
  const [lead] = tests;
  if (!lead) return [];
  return lead.values.flatMap((value) =>
    outsidersWith(model, allow, lead, value).map((outsider) => {
      const conditionValueOf: FactFinder = (test) => {
        const key = test.key.toLowerCase();
        if (isOnKey(lead, key)) return value;
        if (outsider.account && ACCOUNT_KEYS.includes(key)) return outsider.account;
        if (tests.some((each) => isOnKey(each, key))) return undefined;
        // The caller may be in the organisation or on the network that a Deny asks for.
        const isOfCaller = /^aws:(?:principalarn|userid)$/.test(key);
        return NARROWING_KEYS.includes(key) && !isOfCaller ? undefined : OUTSIDERS[1]?.(test);
      };
      const caller = {
        entity: EXTERNAL_PRINCIPAL,
        account: EXTERNAL_PRINCIPAL.id,
        conditionValueOf,
      };
      return { requester: { entity: anyone, outsider }, caller };
    }),
  );
}

/** The callers that an account, a provider or `*` stands for in these statements. */
export function callersBehind(
  model: AccessModel,
  entity: Entity,
  statements: SourcedStatement[],
  scenario: Scenario,
): OutsideCaller[] {
  if (entity.type !== "anyone") {
    const caller = outsideCaller(model.controls.tree, sideOf(scenario), entity);
    return [{ requester: { entity }, caller }];
  }
  const narrowed = statements
    .filter((each) => each.statement.effect === "Allow" && model.namedPrincipals.of(each).isAnyone)
    .flatMap((allow) => narrowedCallers(model, entity, allow));
  return [...ANYONE.map((caller) => ({ requester: { entity }, caller })), ...narrowed];
}
