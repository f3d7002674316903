import type { Fix } from "@iam-radius/contract";
import { adviceFix } from "../fixes/advice";
import { displayName, type Entity } from "../model/entity";
import type { Patterns, PolicyDocument, Principal, Statement } from "../model/policy-document";
import type { DocumentOutcome } from "../model/prediction";
import { hasPlaceholder } from "../model/value";
import { principalKey } from "../policy/meaning";
import { covers } from "../policy/wildcard";
import { identityNamed, isBareId } from "../predict/named-principals";
import { BYPASS_LOCKOUT_CHECK } from "../resources/resource-policies";
import type { Analysis, Draft, Rule } from "./rule";

const CHANGE_POLICY = "kms:putkeypolicy";
/** If the key policy allows the account either of these, it is taken to delegate access to IAM policies. */
const USE_AND_MANAGE = ["kms:decrypt", CHANGE_POLICY];

function allows({ values, negated }: Patterns, action: string): boolean {
  return (
    values.some((value) => hasPlaceholder(value) || covers(value.toLowerCase(), action)) !== negated
  );
}

function allowing({ statements }: PolicyDocument, actions: string[]): Statement[] {
  return statements.filter(
    (each) => each.effect === "Allow" && actions.every((action) => allows(each.actions, action)),
  );
}

function awsPrincipals({ principals }: Statement): Principal[] {
  return principals?.values.filter(({ type }) => type === "AWS") ?? [];
}

function delegatesToIam(key: Entity, document: PolicyDocument): boolean {
  const isAccount = (principal: Principal) => {
    const account = /^AWS (\d{12})$/.exec(principalKey(principal))?.[1];
    const isUnknownRoot =
      hasPlaceholder(principal.value) && !/:(role|user)\//.test(principal.value);
    return (
      principal.value === "*" ||
      isUnknownRoot ||
      (!!account && account === (key.account?.id ?? account))
    );
  };
  return USE_AND_MANAGE.some((action) =>
    allowing(document, [action]).flatMap(awsPrincipals).some(isAccount),
  );
}

function canBeChanged(document: PolicyDocument, isAlive: (text: string) => boolean): boolean {
  const deniesAll = document.statements.some(
    (each) =>
      each.effect === "Deny" &&
      each.known &&
      each.conditions.length === 0 &&
      allows(each.actions, CHANGE_POLICY) &&
      !each.principals?.negated &&
      awsPrincipals(each).some(({ value }) => value === "*"),
  );
  const managers = allowing(document, [CHANGE_POLICY]).flatMap(awsPrincipals);
  return !deniesAll && managers.some(({ value }) => !isBareId(value) && isAlive(value));
}

function keepAccountStatement({ account }: Entity): Fix {
  const root = `arn:${account?.partition ?? "aws"}:iam::${account?.id ?? "ACCOUNT_ID"}:root`;
  const statement = {
    Sid: "EnableIamPolicies",
    Effect: "Allow",
    Principal: { AWS: root },
    Action: "kms:*",
    Resource: "*",
  };
  return adviceFix(
    "Keep the account's own statement",
    {
      text: "Put this statement in the key's policy, and no Deny that overrides it:",
      json: JSON.stringify(statement, null, 2),
    },
    "The next plan should show that statement in the policy.",
  );
}

function check({ world, prediction }: Analysis, outcome: DocumentOutcome): Draft | undefined {
  const { of: key, before, after, causes } = outcome;
  if (!after || after.state === "unknown" || after.state === "malformed") return undefined;
  // Of a policy that is only partly shown, what matters is whether the shown part drops the account.
  const shown = before && { ...before, statements: before.statements.filter(({ known }) => known) };
  const dropsAccount = shown && delegatesToIam(key, shown) && !delegatesToIam(key, after);
  if (after.hidesStatements && !dropsAccount) return undefined;
  const gone = prediction.stalePrincipals.filter(({ of, why }) => of === key && why !== "bare-id");
  const isAlive = (text: string) =>
    !gone.some(({ principal }) => principal === identityNamed(world.directory, key, text));
  const instances = [
    ...causes,
    ...gone.flatMap(({ principal }) => principal.definedBy ?? []),
    ...(key.definedBy ? [key.definedBy] : []),
  ];
  const common = {
    cause: key.definedBy?.address ?? key.id,
    certain: after.state === "known",
    instances,
    grants: prediction.grantsAt(key).map(({ grant }) => grant),
    entities: [key],
    fixes: [keepAccountStatement(key)],
  };
  if (!canBeChanged(after, isAlive)) {
    const isChecked =
      causes.length > 0 &&
      !causes.some(({ after: values }) => values?.raw(BYPASS_LOCKOUT_CHECK) === true);
    return {
      ...common,
      severity: "critical",
      introduced: !before || canBeChanged(before, () => true),
      title: `Nobody could change the policy of ${displayName(key)} afterwards.`,
      explanation: [
        "No statement is left that lets a living principal call `kms:PutKeyPolicy`, and IAM policies cannot make up for that.",
        isChecked
          ? "KMS should refuse the policy, so the apply hangs for minutes and fails. Do not answer with `bypass_policy_lockout_safety_check`: only AWS Support could then free the key."
          : "Nothing checks this, and only AWS Support can then free the key.",
      ],
    };
  }
  if (delegatesToIam(key, after)) return undefined;
  const isDropped = before !== undefined && delegatesToIam(key, before);
  return {
    ...common,
    severity: isDropped ? "high" : "medium",
    introduced: isDropped || !before,
    title: `IAM policies ${isDropped ? "stop working" : "do not work"} for ${displayName(key)}.`,
    explanation: [
      "A key's policy must allow the account itself before any IAM policy counts for that key, an administrator's included.",
      "Only the principals that it names can use the key. If those that manage it are deleted, nobody can.",
    ],
  };
}

export const keyLockout: Rule = {
  id: "key-lockout",
  check: (analysis) =>
    [...analysis.prediction.documents.values()]
      .filter(({ of }) => of.type === "key")
      .flatMap((outcome) => check(analysis, outcome) ?? []),
};
