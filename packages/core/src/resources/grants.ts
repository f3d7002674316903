import type { Account, Entity } from "../model/entity";
import { grantOf, scopeOf, type Grant, type Scope } from "../model/grant";
import type { Members } from "../model/resource-type";

export const PRINCIPAL_KINDS = ["role", "user", "group"] as const;
export type PrincipalKind = (typeof PRINCIPAL_KINDS)[number];

export const attachment = (holder: Entity, policy: Entity) => grantOf("attachment", holder, policy);
export const inline = (holder: Entity, policy: Entity) => grantOf("inline", holder, policy);
export const boundary = (holder: Entity, policy: Entity) => grantOf("boundary", holder, policy);
export const membership = (member: Entity, group: Entity) => grantOf("membership", member, group);

/** The edge between a role or a resource and a principal that its policy names. */
export const namedIn = (of: Entity, principal: Entity) =>
  of.kind === "role" ? grantOf("trust", principal, of) : grantOf("resource-policy", of, principal);

export const policiesOf = (holder: Entity) => scopeOf("attachment", "from", holder);
export const inlinePoliciesOf = (holder: Entity) => scopeOf("inline", "from", holder);
export const boundaryOf = (holder: Entity) => scopeOf("boundary", "from", holder);
export const groupsOf = (member: Entity) => scopeOf("membership", "from", member);
export const membersOf = (group: Entity) => scopeOf("membership", "to", group);
export const profilesOf = (role: Entity) => scopeOf("profile", "to", role);

/** An AWS managed policy has one ARN in every account, and each account has its own holders. */
export function holdersOf(policy: Entity, account: Account): Scope {
  const admits = (holder: Entity) => holder.account === account;
  return scopeOf("attachment", "to", policy, { name: account.key, admits });
}

/** The grants to a list of entities. An unseen list has no members that can be named. */
export function grantsTo(
  list: Members<Entity> | undefined,
  toGrant: (member: Entity) => Grant,
): Members<Grant> {
  return { members: list?.members.map(toGrant) ?? [], complete: list?.complete ?? false };
}

/** A list of the one grant, or an empty one while an end is missing. */
export function between(
  from: Entity | undefined,
  to: Entity | undefined,
  toGrant: (from: Entity, to: Entity) => Grant,
): Grant[] {
  return from && to ? [toGrant(from, to)] : [];
}
