// Callers that stand for everyone outside. What a policy gives them is asked of the same evaluator.
import { parseArn } from "../../model/arn";
import type { Entity } from "../../model/entity";
import type { Condition } from "../../model/policy-document";
import { hasPlaceholder } from "../../model/value";
import type { Foreign } from "../patterns/conditions";
import { hasWildcard } from "../patterns/wildcard";
import { ACCOUNT_KEYS } from "./callers";
import type { Caller } from "./gates";
import { formOf, isSubjectTest } from "./oidc";

const STRANGER: Entity = { id: "stranger", kind: "principal" };

/** Keys that tell whose request it is. An external id does not: it is no secret. */
const OWNER_KEYS = [...ACCOUNT_KEYS, "aws:principalarn", "aws:userid"];
const ORGANIZATION_KEYS = ["aws:principalorgid", "aws:principalorgpaths"];
/** The same for a service that calls on a customer's behalf. */
const SOURCE_KEYS = ["account", "arn", "orgid", "orgpaths", "owner"].map(
  (name) => `aws:source${name}`,
);
const SERVICE_KEYS = ["aws:principalisawsservice", "aws:viaawsservice"];

/** Claims that tie a token to one owner as well as its subject does. */
const OWNER_CLAIM =
  /:(repository|repository_id|repository_owner|repository_owner_id|enterprise_id|job_workflow_ref|namespace_id|project_id|email)$/i;
/** These issuers give each customer an audience of its own. */
const OWN_AUDIENCE =
  /^(cognito-identity\.amazonaws\.com:aud|accounts\.google\.com:o?aud|cognito-idp\..*:aud|(sts\.windows\.net|login\.microsoftonline\.com)\/.*:aud|.*:app_id)$/i;

/** GitHub may put an id after a name and an `@`, which no name can hold. */
const withoutIds = (text: string) => text.replace(/([\w.-])@\*(?=\/)/, "$1");

/** The part of a value that only its owner can choose: an account, a name before `/`, a mail domain. */
function ownerIn(key: string, value: string): string {
  const arn = parseArn(value);
  if (arn) return arn.account || (arn.resource.split("/")[0] ?? "");
  if (/:email$/i.test(key)) return value.slice(value.lastIndexOf("@") + 1);
  return withoutIds(value).split(/:userid$/i.test(key) ? ":" : "/")[0] ?? "";
}

/** Whether a wildcard comes before the end of the part that names the owner or the namespace. */
export function leavesOwnerOpen(subject: string): boolean {
  if (!hasWildcard(subject)) return false;
  const [fixed = ""] = withoutIds(subject).split(/[*?]/, 1);
  const form = formOf(fixed);
  if (hasPlaceholder(fixed)) return false;
  return form ? !form.owner.test(fixed) : !/[:/].+[:/]/.test(fixed);
}

const foreign = (key: string): Foreign => ({
  mayFit: (pattern) => hasWildcard(ownerIn(key, pattern)),
});

/** Someone of any other account. The first is in an organisation of their own, and the second in none. */
export const ANYONE: Caller[] = [true, false].map((hasAll) => ({
  entity: STRANGER,
  account: STRANGER.id,
  factFor(test) {
    const key = test.key.toLowerCase();
    if (SERVICE_KEYS.includes(key)) return "false";
    if (OWNER_KEYS.includes(key)) return foreign(key);
    if (![...ORGANIZATION_KEYS, ...SOURCE_KEYS].includes(key)) return undefined;
    return hasAll ? foreign(key) : null;
  },
}));

/** Someone of an account that is outside the organisation. */
export function strangerIn(account: string, entity = STRANGER): Caller {
  const factFor = (test: Condition) => {
    const key = test.key.toLowerCase();
    if (ACCOUNT_KEYS.includes(key)) return account;
    return ORGANIZATION_KEYS.includes(key) ? foreign(key) : undefined;
  };
  return { entity, account, factFor };
}

/** Another customer of an identity provider, with a token of their own. */
export function tokenHolder(provider = STRANGER): Caller {
  const factFor = (test: Condition) => {
    if (isSubjectTest(test)) return { mayFit: leavesOwnerOpen };
    return OWNER_CLAIM.test(test.key) || OWN_AUDIENCE.test(test.key)
      ? foreign(test.key)
      : undefined;
  };
  return { entity: provider, factFor };
}
