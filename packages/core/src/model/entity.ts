import { NODE_KINDS, partOf, sortedUnique } from "@iam-radius/common";
import type { NodeKind } from "@iam-radius/contract";
import type { PolicyDocument } from "@iam-radius/iam";
import type { EntityType } from "./entity-types";
import type { Grant } from "./grant";
import type { Instance } from "./stack";

export type Account = {
  /** What stands for its id in the texts of a derived plan, where no input shows it. */
  standIn?: string;
  /** Tells accounts apart, also while the id is unknown. */
  key: string;
  /** Twelve digits, or `aws` for the owner of AWS managed policies. */
  id?: string;
  partition: string;
  /** An ARN shows the partition. Otherwise it is taken to be `aws`. */
  showsPartition?: true;
  /** It has the id of another account, and keeps one environment's entities apart from those of another. */
  isTwin?: true;
};

/** One thing in AWS. There is one object for each, so entities compare with `===`. */
export type Entity = {
  readonly id: string;
  readonly kind: NodeKind;
  /** Absent for what no single account holds: Identity Center's objects, services, "anyone". */
  readonly account?: Account;
  /** Absent while only the apply can tell it. */
  readonly name?: string;
  /** The principal that an inline policy is part of, or the resource that a statement is part of. */
  readonly holder?: Entity;
  /** What it is deleted with: the function of an alias, the cluster of an access entry. */
  host?: Entity;
  label?: string;
  type?: EntityType;
  /** For display only. */
  noun?: string;
  /** As AWS has it or will make it. It may hold a `placeholder`. */
  arn?: string;
  /** The resource that manages it, else one that reads it. */
  definedBy?: Instance;
  /** It is a placeholder for an entity that an unknown value names. */
  unjoined?: true;
  /** The grants from it that `grantOf` has made, by their other end. */
  grants?: Map<Entity, Grant>;
};

/** Every entity has every field from the start, so that all have one layout, which V8 reads far faster. */
export function newEntity(given: Omit<Entity, "grants">): Entity {
  return {
    id: given.id,
    kind: given.kind,
    account: given.account,
    name: given.name,
    holder: given.holder,
    host: given.host,
    label: given.label,
    type: given.type,
    noun: given.noun,
    arn: given.arn,
    definedBy: given.definedBy,
    unjoined: given.unjoined,
    grants: undefined,
  };
}

/** Whether it is a workload or a resource, which matters only if it has a role or a policy. */
export function isAside(entity: { kind: NodeKind }): boolean {
  return partOf(entity) === "workload" || partOf(entity) === "resource";
}

/** A trust policy or a resource's policy names principals. An identity policy does not. */
export function namesPrincipals({ kind }: Entity): boolean {
  return NODE_KINDS[kind].document === "trust" || NODE_KINDS[kind].document === "resource";
}

export function sortedIds(items: Iterable<{ id: string }>): string[] {
  return sortedUnique([...items].map(({ id }) => id));
}

/** The role or resource that a document is the policy of, or a part of the policy of. */
export function policyTargetOf(owner: Entity): Entity {
  return (owner.kind === "statement" && owner.holder) || owner;
}

/** Only AWS can use or change such a role, and no policy of an organisation limits it. */
export function isServiceLinked({ arn }: Entity): boolean {
  return arn?.includes(":role/aws-service-role/") ?? false;
}

/** A policy whose text is not known may still show the roles and users whose ARNs go into it. */
export type DocumentWithMentions = PolicyDocument & { mentions?: Entity[] };

export function mentionedIn(document: DocumentWithMentions | undefined): Entity[] {
  return document?.mentions ?? [];
}

export { displayName, named } from "@iam-radius/common";
