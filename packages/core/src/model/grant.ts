import type { EdgeKind } from "@iam-radius/contract";
import type { Entity } from "./entity";

/**
 * An attachment, membership or other link as AWS stores it: a pair, with no record of who made it or
 * how often.
 */
export type Grant = {
  readonly id: string;
  readonly kind: EdgeKind;
  readonly from: Entity;
  readonly to: Entity;
  /** The account that an Identity Center assignment gives access to. */
  readonly account?: string;
};

/** Several resources name most grants, and building and hashing an id each time is costly. */
export function grantOf(kind: EdgeKind, from: Entity, to: Entity, account?: string): Grant {
  const own = (from.grants ??= new Map<Entity, Grant>());
  const known = own.get(to);
  if (known?.kind === kind && known.account === account) return known;
  const id = `${kind}${account ? `@${account}` : ""}>${from.id}>${to.id}`;
  const grant = { id, kind, from, to, account };
  own.set(to, grant);
  return grant;
}

/** Every grant of one kind at one entity: the holders of a policy, the policies of a role. */
export type Scope = {
  readonly id: string;
  readonly kind: EdgeKind;
  readonly anchor: Entity;
  /** Which end of its grants the anchor is. */
  readonly side: "from" | "to";
  /** Limits it to the grants whose other end passes this test. */
  readonly admits?: (other: Entity) => boolean;
};

export function scopeOf(
  kind: EdgeKind,
  side: Scope["side"],
  anchor: Entity,
  narrowed?: { name: string; admits: (other: Entity) => boolean },
): Scope {
  const id = `${kind} ${side} ${anchor.id} ${narrowed?.name ?? ""}`;
  return { id, kind, side, anchor, admits: narrowed?.admits };
}

export function isInScope(grant: Grant, scope: Scope): boolean {
  if (grant.kind !== scope.kind || grant[scope.side] !== scope.anchor) return false;
  return scope.admits?.(scope.side === "from" ? grant.to : grant.from) ?? true;
}

/** The edge by which an inline policy or a statement exists. */
export function partEdgeOf(part: Entity): Grant | undefined {
  return (
    part.holder && grantOf(part.kind === "statement" ? "contribution" : "inline", part.holder, part)
  );
}

/** The entities whose deletion removes the grant: its two ends, and whatever the first is deleted with. */
export function touchedEnds({ from, to }: Grant): Entity[] {
  if (from.host) return [from, to, from.host];
  return from === to ? [from] : [from, to];
}
