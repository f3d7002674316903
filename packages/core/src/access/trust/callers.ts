import { isAccountId } from "../../model/arn";
import type { Entity } from "../../model/entity";
import { traitsOf } from "../../model/entity-types";
import { allowing, type Clause, type Rights } from "../diff/clauses";
import type { AccessModel } from "../model";
import type { Scenario } from "../principals/held-policies";
import { accountIdOf, entityAt, type Subject } from "../principals/subjects";
import type { Caller } from "./gates";

export const ACCOUNT_KEYS = ["aws:principalaccount", "kms:calleraccount"];

export function callerOf(subject: Subject, scenario: Scenario): Caller {
  const [entity, account] = [entityAt(subject, scenario), accountIdOf(subject)];
  const facts = new Map([
    ["aws:principalarn", ["role", "user"].includes(entity.kind) ? entity.arn : undefined],
    ...ACCOUNT_KEYS.map((key) => [key, isAccountId(account ?? "") ? account : undefined] as const),
  ]);
  return { entity, account, factFor: ({ key }) => facts.get(key.toLowerCase()) };
}

/** A principal that the inputs only name has policies of its own, which are taken to agree. */
export function ownRights({ clauses }: AccessModel, subject: Subject, scenario: Scenario): Rights {
  const isUnseen = !subject.entity.definedBy && subject.heldPolicies.length === 0;
  return isUnseen ? allowing([clauses.about(["*"], ["*"])]) : subject[scenario];
}

/** The requests that a role's, a key's or another resource's own policy decides. */
export function requestsTo({ clauses }: AccessModel, target: Entity): Clause {
  const arn = target.arn ?? "*";
  if (target.kind === "role") {
    const actions = ["sts:AssumeRole", "sts:AssumeRoleWithSAML", "sts:AssumeRoleWithWebIdentity"];
    return clauses.about([...actions, "sts:TagSession", "sts:SetSourceIdentity"], [arn]);
  }
  return clauses.about(["*"], traitsOf(target).hasObjects ? [arn, `${arn}/*`] : [arn]);
}
