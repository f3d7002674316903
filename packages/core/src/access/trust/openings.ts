import { isAccountId, parseArn } from "../../model/arn";
import type { Condition, PolicyDocument, Principal, Statement } from "../../model/policy-document";
import { hasPlaceholder } from "../../model/value";
import { isNegated } from "../patterns/conditions";
import { hasWildcard } from "../patterns/wildcard";
import { allowsAction, formOf, hidesAction, isSubjectTest, trustsWebIdentity } from "./oidc";

/** A way in which a trust policy lets in more than the account's own people and workloads. */
export type Opening = { statement: Statement } & (
  | { kind: "anyone" }
  | { kind: "any-subject"; provider: string }
  | { kind: "any-owner"; provider: string; subject: string }
  | { kind: "account"; account: string }
);

/** Keys that tell whose request it is. An external id does not: it is no secret. */
const CALLER_KEY =
  /^aws:(Principal|Source)(Account|Arn|OrgID|OrgPaths)$|^aws:(SourceOwner|userid)$/i;

/** Every signed request has these, so a test that passes on a missing key still holds. */
const ALWAYS_PRESENT = /^aws:(PrincipalAccount|PrincipalArn|userid)$/i;

/** Claims that tie a token to one owner as well as its subject does. */
const OWNER_CLAIM =
  /:(repository|repository_id|repository_owner|repository_owner_id|enterprise_id|job_workflow_ref|namespace_id|project_id|email)$/i;

/** These issuers give each customer an audience of its own. */
const OWN_AUDIENCE =
  /^(cognito-identity\.amazonaws\.com:aud|accounts\.google\.com:o?aud|cognito-idp\..*:aud|(sts\.windows\.net|login\.microsoftonline\.com)\/.*:aud|.*:app_id)$/i;

const takesWildcards = ({ operator }: Condition) => /Like|Arn/.test(operator);

/** The part of a value that only its owner can choose: an account, a name before `/`, a mail domain. */
function ownerIn(key: string, value: string): string {
  const arn = parseArn(value);
  if (arn) return arn.account || (arn.resource.split("/")[0] ?? "");
  if (/:email$/i.test(key)) return value.slice(value.lastIndexOf("@") + 1);
  return withoutIds(value).split(/:userid$/i.test(key) ? ":" : "/")[0] ?? "";
}

/** GitHub may put an id after a name and an `@`, which no name can hold. */
const withoutIds = (text: string) => text.replace(/([\w.-])@\*(?=\/)/, "$1");

function namesOwner(test: Condition): boolean {
  return (
    !takesWildcards(test) || !test.values.some((value) => hasWildcard(ownerIn(test.key, value)))
  );
}

function confinesCaller(test: Condition): boolean {
  if (hasPlaceholder(test.key)) return true;
  const passesIfMissing = /IfExists$|^ForAllValues:/.test(test.operator);
  return (
    CALLER_KEY.test(test.key) &&
    test.operator !== "Null" &&
    !isNegated(test) &&
    (!passesIfMissing || ALWAYS_PRESENT.test(test.key)) &&
    namesOwner(test)
  );
}

/** It confines every Allow only if it hits each stranger who asks to assume the role. */
function deniesStrangers(statement: Statement): boolean {
  const { effect, principals, conditions } = statement;
  if (effect !== "Deny" || !allowsAction({ ...statement, effect: "Allow" }, "sts:AssumeRole"))
    return false;
  const isForOthers = (test: Condition) =>
    CALLER_KEY.test(test.key) &&
    isNegated(test) &&
    !test.operator.startsWith("ForAnyValue") &&
    namesOwner(test);
  const sparesServices = ({ key, values }: Condition) =>
    /^aws:(PrincipalIsAWSService|ViaAWSService)$/i.test(key) && values.join() === "false";
  const isForAll = principals?.negated ?? false;
  return (
    (isForAll || (principals?.values.some(({ value }) => value === "*") ?? false)) &&
    conditions.every((test) => isForOthers(test) || sparesServices(test))
  );
}

/** Whether a wildcard comes before the end of the part that names the owner or the namespace. */
function leavesOwnerOpen(subject: string): boolean {
  if (!hasWildcard(subject)) return false;
  const [fixed = ""] = withoutIds(subject).split(/[*?]/, 1);
  const form = formOf(fixed);
  if (hasPlaceholder(fixed)) return false;
  return form ? !form.owner.test(fixed) : !/[:/].+[:/]/.test(fixed);
}

function webIdentityOpenings(statement: Statement): Opening[] {
  const { conditions, principals } = statement;
  const federated = principals?.values.find(({ type }) => type === "Federated")?.value ?? "";
  const provider = federated.replace(/^.*:oidc-provider\//, "");
  const subjects = conditions.filter(isSubjectTest);
  const pinsOwner = (test: Condition) =>
    !isNegated(test) &&
    (OWNER_CLAIM.test(test.key) || OWN_AUDIENCE.test(test.key)) &&
    namesOwner(test);
  const isUnknown = (test: Condition) => test.key.endsWith("⟩") && !subjects.includes(test);
  if (conditions.some((test) => pinsOwner(test) || isUnknown(test))) return [];
  if (subjects.length === 0) {
    return hidesAction(statement) ? [] : [{ kind: "any-subject", provider, statement }];
  }
  const open = subjects.map((test) =>
    takesWildcards(test) ? test.values.filter(leavesOwnerOpen) : [],
  );
  if (open.some((values) => values.length === 0)) return [];
  return open.flat().map((subject) => ({ kind: "any-owner", provider, subject, statement }));
}

function accountIn(value: string): string | undefined {
  const account = parseArn(value)?.account ?? value;
  return isAccountId(account) || account.startsWith("(sensitive-") ? account : undefined;
}

/** With `*` as the principal, it is the conditions that name the accounts. */
function accountsNamed({ conditions }: Statement, named: Principal[]): string[] {
  const picked = conditions
    .filter((test) => /^aws:Principal(Account|Arn)$/i.test(test.key) && !isNegated(test))
    .flatMap(({ values }) => values);
  const isInOrganisation = conditions.some(
    (test) => /^aws:PrincipalOrg/i.test(test.key) && confinesCaller(test),
  );
  const texts = named.flatMap(({ value }) => (value === "*" ? picked : [value]));
  return isInOrganisation ? [] : texts.flatMap((text) => accountIn(text) ?? []);
}

export function openingsOf(document: PolicyDocument | undefined): Opening[] {
  const statements = document?.statements ?? [];
  const isConfined = statements.some(deniesStrangers);
  return statements.flatMap((statement): Opening[] => {
    const ofTokens = trustsWebIdentity(statement) ? webIdentityOpenings(statement) : [];
    const named = statement.principals?.values.filter(({ type }) => type === "AWS") ?? [];
    const isForAll = statement.principals?.negated ?? false;
    if ((named.length === 0 && !isForAll) || !allowsAction(statement, "sts:AssumeRole"))
      return ofTokens;
    const isAnyone = isForAll || named.some(({ value }) => value === "*");
    if (isAnyone && !isConfined && !statement.conditions.some(confinesCaller)) {
      return [...ofTokens, { kind: "anyone", statement }];
    }
    const accounts = accountsNamed(statement, named);
    return [
      ...ofTokens,
      ...accounts.map((account): Opening => ({ kind: "account", account, statement })),
    ];
  });
}

/** Equal for openings that let in the same strangers. */
export function openingKey(opening: Opening): string {
  switch (opening.kind) {
    case "anyone":
      return opening.kind;
    case "account":
      return `${opening.kind} ${opening.account}`;
    case "any-subject":
      return `${opening.kind} ${opening.provider}`;
    case "any-owner":
      return `${opening.kind} ${opening.provider} ${opening.subject}`;
  }
}
