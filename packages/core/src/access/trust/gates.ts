import { isAccountId, parseArn } from "../../model/arn";
import { cached, isDefined, unique } from "../../model/collections";
import type { Entity } from "../../model/entity";
import type { Condition, PolicyDocument, Principal, Statement } from "../../model/policy-document";
import type { Directory } from "../../model/stack";
import { hasPlaceholder } from "../../model/value";
import { nodeOfPrincipal } from "../../predict/named-principals";
import { KMS_KEY } from "../../resources/resource-policies";
import type { Clause, Clauses, Rights } from "../diff/clauses";
import type { ArnIndex } from "../paths/arn-index";
import { isNegated, isOnKey } from "../patterns/conditions";
import { resourcePattern } from "../patterns/resource";
import { covers } from "../patterns/wildcard";
import { isSubjectTest } from "./oidc";

/** Who a statement of a trust policy or a resource policy names. */
export type Audience = {
  nodes: Set<Entity>;
  /** It leaves the decision to these accounts' own policies. */
  accounts: Set<string>;
  isAnyone: boolean;
  /** Patterns of an `aws:PrincipalArn` condition, which picks principals out of the above. */
  arnPatterns: string[];
};

/** Someone who asks. `account` is set for roles, users and Identity Center's principals. */
export type Caller = { entity: Entity; account?: string };

/** What one document says to one caller. */
export type Admission = {
  direct: Clause[];
  viaAccount: Clause[];
  denies: Clause[];
  statements: Map<Clause, Statement>;
};

/** Stands for the document's own account, where a root's ARN holds an id that is not known yet. */
const OWN_ACCOUNT = "own";

function accountNamedBy({ type, value }: Principal): string | undefined {
  if (type !== "AWS") return undefined;
  const arn = parseArn(value);
  const account = arn?.resource === "root" ? arn.account : value;
  return isAccountId(account) ? account : arn && value.endsWith("⟩:root") ? OWN_ACCOUNT : undefined;
}

export const accountOf = ({ account }: Entity) => account?.id ?? account?.key;

/** A role or a key admits nobody whom its own policy does not name, or whose account it does not name. */
export const isGated = (target: Entity) => target.kind === "role" || target.noun === KMS_KEY;

export function namesAccount({ accounts }: Audience, target: Entity, account: string): boolean {
  if (accounts.has(account)) return true;
  if (account !== accountOf(target)) return false;
  return accounts.has(OWN_ACCOUNT) || (target.account?.id === undefined && accounts.size > 0);
}

/** Evaluates the policies that stand on a role, a key or another resource. */
export class Gates {
  private readonly audiences = new Map<Statement, Audience>();

  constructor(
    private readonly directory: Directory,
    private readonly clauses: Clauses,
    private readonly arns: ArnIndex,
  ) {}

  audienceOf(target: Entity, statement: Statement): Audience {
    return cached(this.audiences, statement, () => {
      const named = statement.principals?.values ?? [];
      const nodes = named.map((principal) => nodeOfPrincipal(this.directory, target, principal));
      const picks = statement.conditions.filter((test) => isOnKey(test, "aws:PrincipalArn"));
      return {
        nodes: new Set(nodes.filter(isDefined)),
        accounts: new Set(named.map(accountNamedBy).filter(isDefined)),
        isAnyone: named.some(({ type, value }) => type === "AWS" && value === "*"),
        arnPatterns: picks.filter((test) => !isNegated(test)).flatMap(({ values }) => values),
      };
    });
  }

  /** The roles and users that the statements single out. */
  singledOut(target: Entity, statements: Statement[]): Entity[] {
    const entities = statements.flatMap((statement) => {
      const { nodes, arnPatterns } = this.audienceOf(target, statement);
      const picked = arnPatterns
        .map(resourcePattern)
        .flatMap((arn) => [...this.arns.matching("role", arn), ...this.arns.matching("user", arn)]);
      return [...nodes, ...picked];
    });
    return unique(entities).filter(({ kind }) => kind !== "principal");
  }

  admit(target: Entity, document: PolicyDocument | undefined, caller: Caller): Admission {
    const admission: Admission = { direct: [], viaAccount: [], denies: [], statements: new Map() };
    for (const statement of document?.statements ?? []) {
      const how = this.howNamed(target, statement, caller);
      if (!how) continue;
      const answers = statement.conditions.map((test) => this.answer(test, caller));
      if (answers.includes(false)) continue;
      const conditions = statement.conditions.filter((_, index) => answers[index] === undefined);
      const clause = this.clauses.ofStatement({ ...statement, conditions });
      admission[clause.allows ? how : "denies"].push(clause);
      admission.statements.set(clause, statement);
    }
    return admission;
  }

  private howNamed(target: Entity, statement: Statement, { entity, account }: Caller) {
    // Such a statement is about its subjects, which are workloads, and not about their issuer.
    if (statement.conditions.some(isSubjectTest)) return undefined;
    const audience = this.audienceOf(target, statement);
    // In a trust policy, `*` is every account, and no service or identity provider.
    const isOfAnAccount = entity.noun !== "AWS service" && entity.noun !== "identity provider";
    const isIncluded = audience.isAnyone && (isOfAnAccount || target.kind !== "role");
    const isNamed = isIncluded || audience.nodes.has(entity);
    if (statement.principals?.negated) return isNamed ? undefined : "direct";
    if (isNamed) return "direct";
    return account && namesAccount(audience, target, account) ? "viaAccount" : undefined;
  }

  /** A condition on who is asking needs no guess. Any other gives `undefined`. */
  private answer(test: Condition, { entity, account }: Caller): boolean | undefined {
    const isOnAccount = isOnKey(test, "aws:PrincipalAccount") || isOnKey(test, "kms:CallerAccount");
    const isOnArn = isOnKey(test, "aws:PrincipalArn") && ["role", "user"].includes(entity.kind);
    const fact = isOnArn
      ? entity.arn
      : isOnAccount && isAccountId(account ?? "")
        ? account
        : undefined;
    if (!fact || !/String|Arn/.test(test.operator)) return undefined;
    const isPattern = /Like|Arn/.test(test.operator);
    const matches = test.values.some((value) => (isPattern ? covers(value, fact) : value === fact));
    const isOpen = [fact, ...test.values].some(
      (text) => hasPlaceholder(text) || text.includes("${"),
    );
    return !matches && isOpen ? undefined : matches !== isNegated(test);
  }
}

/** A caller's rights on one target: its own policies and the target's, combined as AWS does. */
export function rightsOn(
  target: Entity,
  admission: Admission,
  caller: Caller,
  own: Rights,
): Rights {
  const { direct, viaAccount } = admission;
  const isAtHome = caller.account === undefined || caller.account === accountOf(target);
  return own.flatMap(({ allows, limits, denies: ownDenies }) => {
    const denies = [...ownDenies, ...admission.denies];
    const withOwnPolicies =
      isAtHome && !isGated(target)
        ? { allows, denies, limits }
        : { allows: [...direct, ...viaAccount], denies, limits: [...limits, allows] };
    // A boundary caps what a resource policy gives to a role, and not what it gives to a user.
    const alone = { allows: direct, denies, limits: caller.entity.kind === "user" ? [] : limits };
    return isAtHome ? [alone, withOwnPolicies] : [withOwnPolicies];
  });
}
