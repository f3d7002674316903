import { groupBy } from "@iam-radius/common";
import { isAccountId, parseArn } from "../../model/arn";
import type { Entity } from "../../model/entity";
import type { Condition, PolicyDocument, Principal, Statement } from "../../model/policy-document";
import { hasPlaceholder } from "../../model/value";
import { nodeOfPrincipal } from "../../predict/named-principals";
import { allowing } from "../diff/clauses";
import type { AccessModel } from "../model";
import { ASSUME } from "../paths/assume";
import { isNegated } from "../patterns/conditions";
import { rightsOn, type Caller } from "./gates";
import { hidesAction, isSubjectTest, trustsWebIdentity, WEB_IDENTITY_ACTION } from "./oidc";
import { ANYONE, leavesOwnerOpen, strangerIn, tokenHolder } from "./strangers";

/** A way in which a trust policy lets in more than the account's own people and workloads. */
export type Opening = { statement: Statement } & (
  | { kind: "anyone" }
  | { kind: "any-subject"; provider: string }
  | { kind: "any-owner"; provider: string; subject: string }
  | { kind: "account"; account: string }
);

/** Stands in where the caller is known to be named, also by an ARN that is not whole yet. */
const EVERYONE = { negated: false, values: [{ type: "AWS", value: "*" }] };

function accountIn(value: string): string | undefined {
  const account = parseArn(value)?.account ?? value;
  return isAccountId(account) || account.startsWith("(sensitive-") ? account : undefined;
}

/** With `*` as the principal, it is the conditions that name the accounts. */
function accountsNamed({ conditions }: Statement, { value }: Principal): string[] {
  const picked = conditions
    .filter((test) => /^aws:Principal(Account|Arn)$/i.test(test.key) && !isNegated(test))
    .flatMap(({ values }) => values);
  return (value === "*" ? picked : [value]).flatMap((text) => accountIn(text) ?? []);
}

/** Asks whether one Allow of a role's trust policy, against all its Denies, lets a caller in. */
class Door {
  constructor(
    private readonly model: AccessModel,
    private readonly role: Entity,
    private readonly statement: Statement,
    private readonly denies: Statement[],
  ) {}

  get forTokens(): Opening[] {
    const { statement } = this;
    const federated = statement.principals?.values.find(({ type }) => type === "Federated");
    const subjects = statement.conditions.filter(isSubjectTest);
    const isUnknown = (test: Condition) => test.key.endsWith("⟩") && !subjects.includes(test);
    if (!federated || !trustsWebIdentity(statement) || statement.conditions.some(isUnknown))
      return [];
    if (!this.letsIn(tokenHolder(this.nodeOf(federated)), WEB_IDENTITY_ACTION)) return [];
    const provider = federated.value.replace(/^.*:oidc-provider\//, "");
    if (subjects.length === 0)
      return hidesAction(statement) ? [] : [{ kind: "any-subject", provider, statement }];
    return subjects
      .flatMap(({ values }) => values.filter(leavesOwnerOpen))
      .map((subject) => ({ kind: "any-owner", provider, subject, statement }));
  }

  get forAccounts(): Opening[] {
    const { statement } = this;
    const isKnown = !statement.conditions.some(({ key }) => hasPlaceholder(key));
    if (isKnown && ANYONE.some((caller) => this.letsIn(caller, ASSUME.action)))
      return [{ kind: "anyone", statement }];
    const named = statement.principals?.values.filter(({ type }) => type === "AWS") ?? [];
    return named.flatMap((principal) =>
      accountsNamed(statement, principal)
        .filter((account) =>
          this.letsIn(strangerIn(account, this.nodeOf(principal)), ASSUME.action, EVERYONE),
        )
        .map((account): Opening => ({ kind: "account", account, statement })),
    );
  }

  private nodeOf(principal: Principal): Entity | undefined {
    return nodeOfPrincipal(this.model.world.directory, this.role, principal);
  }

  private letsIn(caller: Caller, action: string, principals = this.statement.principals): boolean {
    const { gates, comparer, clauses } = this.model;
    // An action that plan text hides is taken to be the one that is asked about.
    const actions = hidesAction(this.statement)
      ? { negated: false, values: [action] }
      : this.statement.actions;
    const statements = [{ ...this.statement, actions, principals }, ...this.denies];
    const admission = gates.admit(this.role, { state: "known", statements }, caller);
    const own = allowing([clauses.about(["*"], ["*"])]);
    return comparer.allowed(rightsOn(this.role, admission, caller, own), action).length > 0;
  }
}

export function openingsOf(model: AccessModel, role: Entity, document?: PolicyDocument): Opening[] {
  const byEffect = groupBy(document?.statements ?? [], ({ effect }) => effect);
  return (byEffect.get("Allow") ?? []).flatMap((statement) => {
    const door = new Door(model, role, statement, byEffect.get("Deny") ?? []);
    return [...door.forTokens, ...door.forAccounts];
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
