import { cached, covers } from "@iam-radius/common";
import type { NormalizedStatement, RequestScope } from "@iam-radius/iam";
import {
  ANY_RESOURCE,
  isOfOrganization,
  mayShareResources,
  resourcePattern,
  type ResourcePattern,
} from "@iam-radius/iam";
import type { Entity } from "../../model/entity";
import type { AccessModel } from "../model";
import { adminStatement, limitsAllowAdmin } from "../principals/admin";
import { presenceOf, sideOf, type Scenario } from "../principals/attached-policies";
import { entityAt, type Principal } from "../principals/principal";
import { scopeCovers } from "./arn-index";
import { isUnconditional, type Link, type Technique } from "./links";
import { isFenced, mayTakeAll, openScopes } from "./open-scopes";
import { knownPasses } from "./pass-role";
import {
  BOUNDARY_LIFTS,
  PASS_ROLE,
  POLICY_WRITES,
  VERSION_ROLLBACK,
  WAYS_IN,
  type PolicyWrite,
} from "./techniques";
import { WORKLOAD_TAKEOVERS } from "./workload-takeovers";

/** One step of a path. Without a target, the step itself gives the access. */
export type Move = {
  principal: Principal;
  technique: Technique;
  target?: Principal;
  /** The actor's statement that allows it. */
  statement?: NormalizedStatement;
  certain: boolean;
};

function moveBy(principal: Principal, technique: Technique, scope: RequestScope): Move {
  return { principal, technique, statement: scope.allowedBy[0], certain: isUnconditional(scope) };
}

/** Whether the region holds a role of any name, and not only those of one prefix or path. */
function holdsAnyRole({ resource, within, except }: RequestScope): boolean {
  const isWide = ({ fields: [, service = "", , , name = ""] }: ResourcePattern) =>
    covers(service, "iam") && covers(name, "role/*");
  return isWide(resource) && within.every(isWide) && !except.some(isWide);
}

/** The last steps of paths: what one principal can do by itself, at one moment. */
export class SelfPromotion {
  private readonly writable = new Map<RequestScope, Map<PolicyWrite, Principal[]>>();

  constructor(
    private readonly model: AccessModel,
    private readonly scenario: Scenario,
  ) {}

  /** `links` are those from the actor to the principals that it can become. */
  toAdmin(principal: Principal, links: Link[]): Move | undefined {
    const isCapped = !principal[this.scenario].some(limitsAllowAdmin);
    for (const write of POLICY_WRITES) {
      for (const scope of openScopes(this.model, principal, this.scenario, write.action)) {
        if (!isCapped && this.reachesOwn(principal, write.kind, scope)) {
          return moveBy(principal, { action: write.action, phrase: write.ownPhrase }, scope);
        }
        if (this.reachesAnother(principal, write, scope, links))
          return moveBy(principal, write, scope);
      }
    }
    const unbounded = principal[this.scenario].map((way) => ({
      ...way,
      limits: way.limits.filter(isOfOrganization),
    }));
    return isCapped && adminStatement(unbounded)
      ? this.onItself(principal, BOUNDARY_LIFTS)
      : undefined;
  }

  toAnyRole(principal: Principal): Move | undefined {
    const pass = knownPasses(this.model, principal, this.scenario).find(({ scope }) =>
      holdsAnyRole(scope),
    );
    return pass && moveBy(principal, pass.launch, pass.scope);
  }

  /** Steps that may lead to more, where a condition or something unseen decides how far. */
  toMore(principal: Principal): Move | undefined {
    const scopesOf = (action: string) =>
      this.model.comparer.allowed(principal[this.scenario], action);
    const doubtful = (technique: Technique, scope?: RequestScope) =>
      scope && { ...moveBy(principal, technique, scope), certain: false };
    const ownWrites = POLICY_WRITES.map(({ action, kind, ownPhrase }) =>
      doubtful(
        { action, phrase: `${ownPhrase}, as far as a condition or its boundary lets it` },
        scopesOf(action).find((scope) => this.reachesOwn(principal, kind, scope)),
      ),
    );
    const rollback = doubtful(
      VERSION_ROLLBACK,
      scopesOf(VERSION_ROLLBACK.action).find((scope) =>
        this.reachesOwn(principal, "policy", scope),
      ),
    );
    const pass = doubtful(
      { action: PASS_ROLE, phrase: "pass any role to a service that it is allowed to use" },
      scopesOf(PASS_ROLE).find(
        (scope) => holdsAnyRole(scope) && isUnconditional(scope) && !isFenced(scope),
      ),
    );
    // Workloads of other stacks, and all those of an account snapshot, are unseen.
    const codeChanges = WORKLOAD_TAKEOVERS.filter(
      ({ needs = [], triggers = [], isIndirect }) =>
        !isIndirect && mayTakeAll(this.model, principal, this.scenario, [...needs, ...triggers]),
    ).map((takeover) =>
      doubtful(
        { action: takeover.action, phrase: `${takeover.phrase} any role, outside these inputs` },
        scopesOf(takeover.action).find(
          (scope) => scope.resource === ANY_RESOURCE && isUnconditional(scope),
        ),
      ),
    );
    return [
      ...ownWrites,
      ...codeChanges,
      rollback,
      this.onItself(principal, BOUNDARY_LIFTS),
      pass,
    ].find(Boolean);
  }

  private onItself(principal: Principal, techniques: Technique[]): Move | undefined {
    const { kind } = principal.entity;
    if (principal[this.scenario].every(({ limits }) => limits.every(isOfOrganization)))
      return undefined;
    for (const technique of techniques.filter(({ action }) =>
      action.toLowerCase().includes(kind),
    )) {
      const scopes = openScopes(this.model, principal, this.scenario, technique.action);
      const scope = scopes.find((each) => this.reachesOwn(principal, kind, each));
      if (scope) return moveBy(principal, technique, scope);
    }
    return undefined;
  }

  /** The actor, its groups, and those of its policies that are the account's to rewrite. */
  private partsOf(principal: Principal): Entity[] {
    const side = sideOf(this.scenario);
    const attached = principal.attachedPolicies.filter(
      ({ path }) => presenceOf(path, side) !== "absent",
    );
    const policies = attached
      .map(({ text }) => text.owner)
      .filter(({ account }) => account?.id !== "aws");
    const self = entityAt(principal, this.scenario);
    const groups = this.model.routes
      .from(self, "membership")
      .filter((membership) => presenceOf([membership], side) !== "absent");
    return [self, ...groups.map(({ grant }) => grant.to), ...policies];
  }

  private reachesOwn(principal: Principal, kind: Entity["kind"], scope: RequestScope): boolean {
    const { account } = principal.entity;
    // A group's members are users, and a policy may name the caller by a variable.
    if (kind === "user" && ["user", "group"].includes(principal.entity.kind)) {
      const arn = `arn:${account?.partition}:iam::${account?.id}:user/\${aws:username}`;
      const isByVariable = scopeCovers(scope, [resourcePattern(arn)]);
      if (isByVariable && (scope.resource.isOpen || principal.entity.kind === "group")) return true;
    }
    return this.partsOf(principal).some(
      (part) => part.kind === kind && scopeCovers(scope, this.model.arns.of(part)),
    );
  }

  private reachesAnother(
    principal: Principal,
    write: PolicyWrite,
    scope: RequestScope,
    links: Link[],
  ) {
    const isWayIn = (WAYS_IN[write.kind] ?? [])
      .flatMap((action) => openScopes(this.model, principal, this.scenario, action))
      .some(({ resource }) => !resource.isOpen && mayShareResources(resource, scope.resource));
    if (isWayIn && (write.kind !== "group" || principal.entity.kind === "user")) return true;
    if (links.length === 0) return false;
    const writable = this.writableIn(write, scope);
    return links.some(({ targets }) =>
      writable.some((each) => each !== principal && targets.has(each)),
    );
  }

  /** The principals that this policy write can make admins: it reaches them, and no boundary stops it. */
  private writableIn(write: PolicyWrite, scope: RequestScope): Principal[] {
    const { arns, principalOf, prediction } = this.model;
    const known = cached(this.writable, scope, () => new Map<PolicyWrite, Principal[]>());
    return cached(known, write, () => {
      const found = arns.inScope(write.kind, scope).filter(({ account }) => account?.id !== "aws");
      const holdersOf = (policy: Entity) =>
        prediction
          .grantsAt(policy)
          .filter(({ grant }) => grant.kind === "attachment")
          .filter((attachment) => presenceOf([attachment], sideOf(this.scenario)) !== "absent")
          .map(({ grant }) => grant.from);
      return (write.kind === "policy" ? found.flatMap(holdersOf) : found)
        .flatMap((entity) => principalOf.get(entity) ?? [])
        .filter((principal) => principal[this.scenario].some(limitsAllowAdmin));
    });
  }
}
