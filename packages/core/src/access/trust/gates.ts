import { cached, isDefined, unique } from "@iam-radius/common";
import { isAccountId, parseArn } from "../../model/arn";
import type { Entity } from "../../model/entity";
import { traitsOf } from "../../model/entity-types";
import type { Condition, PolicyDocument, Principal, Statement } from "../../model/policy-document";
import type { Directory } from "../../model/stack";
import { nodeOfPrincipal } from "../../predict/named-principals";
import type { Clause, Clauses, Permissions, Rights } from "../diff/clauses";
import { limitsOnNamed } from "../layers";
import type { ArnIndex } from "../paths/arn-index";
import { isNegated, isOnKey, passes, type Fact } from "../patterns/conditions";
import { resourcePattern } from "../patterns/resource";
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

/** Someone who makes a request. */
export type Caller = {
  entity: Entity;
  /** Set for roles, users and Identity Center's principals. */
  account?: string;
  /** What its requests are known to carry. A test that this does not decide stays a condition. */
  factFor?: (test: Condition) => Fact | undefined;
};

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
export const isGated = (target: Entity) => target.kind === "role" || !!traitsOf(target).isGated;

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
      const answers = statement.conditions.map((test) => passes(test, caller.factFor?.(test)));
      if (answers.includes(false)) continue;
      const conditions = statement.conditions.filter((_, index) => answers[index] === undefined);
      const clause = this.clauses.ofStatement({ ...statement, conditions });
      admission[clause.allows ? how : "denies"].push(clause);
      admission.statements.set(clause, statement);
    }
    return admission;
  }

  private howNamed(target: Entity, statement: Statement, { entity, account, factFor }: Caller) {
    // Such a statement is about its subjects, which are workloads, and not about their issuer.
    if (statement.conditions.some((test) => isSubjectTest(test) && !factFor?.(test)))
      return undefined;
    const audience = this.audienceOf(target, statement);
    // In a trust policy, `*` is every account, and no service or identity provider.
    const isOfAnAccount = entity.type !== "service" && entity.type !== "identity-provider";
    const isIncluded = audience.isAnyone && (isOfAnAccount || target.kind !== "role");
    const isNamed = isIncluded || audience.nodes.has(entity);
    if (statement.principals?.negated) return isNamed ? undefined : "direct";
    if (isNamed) return "direct";
    return account && namesAccount(audience, target, account) ? "viaAccount" : undefined;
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
    const withOwnPolicies: Permissions =
      isAtHome && !isGated(target)
        ? { allows, denies, limits }
        : {
            allows: [...direct, ...viaAccount],
            denies,
            limits: [...limits, { layer: "identity", allows }],
          };

    const alone = { allows: direct, denies, limits: limitsOnNamed(caller.entity, limits) };
    return isAtHome ? [alone, withOwnPolicies] : [withOwnPolicies];
  });
}
