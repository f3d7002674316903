import { cached, hasPlaceholder, NODE_KINDS, solePlaceholder } from "@iam-radius/common";
import type { NodeKind } from "@iam-radius/contract";
import { isAccountId, lastSegment, parseArn } from "@iam-radius/iam";
import { newEntity, type Account, type Entity } from "../model/entity";
import type { Directory, Instance, Stack } from "../model/stack";
import { placeholder } from "../model/value";
import type { ReferenceIndex } from "./reference-index";

function isIamKind(kind: string): kind is NodeKind {
  return Object.hasOwn(NODE_KINDS, kind) && NODE_KINDS[kind as NodeKind].isIam === true;
}

/** Makes one object for each identity: account, kind and name. */
export class EntityDirectory implements Directory {
  private readonly byId = new Map<string, Entity>();
  private readonly byAlias = new Map<string, Entity>();
  private readonly byArn = new Map<string, Entity>();
  private readonly accounts = new Map<string, Account>();

  constructor(
    private readonly references: ReferenceIndex,
    private readonly hasOneSubject: boolean,
  ) {}

  get all(): Iterable<Entity> {
    return this.byId.values();
  }

  account(id: string, shown?: string): Account {
    const partition = shown ?? "aws";
    const key = partition === "aws" ? id : `${partition}/${id}`;
    const account = cached(this.accounts, key, (): Account => ({ key, id, partition }));
    if (shown) account.showsPartition = true;
    return account;
  }

  /** The same account for a second environment that cannot be deployed there beside the first. */
  twinOf(account: Account, name: string): Account {
    const key = `${account.key}/${name}`;
    return cached(this.accounts, key, (): Account => ({ ...account, key, isTwin: true }));
  }

  standIn(account: Account, text: string): void {
    account.standIn = text;
    this.accounts.set(text, account);
  }

  untoldAccount(name: string): Account {
    const key = `?${name}`;
    return cached(this.accounts, key, () => ({ key, partition: "aws" }));
  }

  /** `family` keeps apart the kinds of resource that may share a name. */
  named(kind: NodeKind, given: Account | undefined, name: string, family = ""): Entity {
    const account = NODE_KINDS[kind].isAccountless ? undefined : given;
    const id = idOf(kind, account, family + name);
    return this.entity({ id, kind, account, name });
  }

  /** While its name is unknown, an entity is known by the resource that makes it. */
  addressed(kind: NodeKind, instance: Instance, part = ""): Entity {
    const account = NODE_KINDS[kind].isAccountless ? undefined : instance.account;
    const id = `${kind}:@${this.qualified(instance)}${part}`;
    return this.entity({ id, kind, account, definedBy: instance });
  }

  /** An entity outside a template, named by a parameter or an import. Equal texts give the same entity. */
  symbolic(kind: NodeKind, account: Account, text: string): Entity {
    const id = idOf(kind, account, text);
    const label = lastSegment(text);
    return this.entity({ id, kind, account, label });
  }

  /** `spelled` is the name with a placeholder for each unknown part. */
  inlinePolicy(
    holder: Entity,
    name: string | undefined,
    writer: Instance,
    part = "",
    spelled?: string,
  ): Entity {
    const isTelling = spelled !== undefined && !spelled.includes(placeholder());
    const standIn = isTelling
      ? this.scopeOfUnknown(writer) + spelled
      : `@${this.qualified(writer)}${part}`;
    const id = `inline-policy:${holder.id}/${name?.toLowerCase() ?? standIn}`;
    return this.entity({ id, kind: "inline-policy", account: holder.account, name, holder });
  }

  statement(holder: Entity, name: string | undefined, writer: Instance, part = ""): Entity {
    const id = `statement:${holder.id}/${name ?? `@${this.qualified(writer)}${part}`}`;
    return this.entity({ id, kind: "statement", account: holder.account, name, holder });
  }

  /** The role, user, group, policy or profile that an ARN names. `near` fills in an unknown account. */
  ofIamArn(text: string, near: Account): Entity | undefined {
    const { isTwin } = near;
    const known = isTwin ? undefined : this.byArn.get(text);
    if (known) return known;
    const identity = this.identityOf(text, near);
    if (!identity) return undefined;
    const entity = this.named(identity.kind, identity.account, identity.name);
    if (hasPlaceholder(text)) return entity;
    entity.arn ??= text;
    if (!isTwin) this.byArn.set(text, entity);
    return entity;
  }

  addAlias(text: string, entity: Entity): void {
    if (!this.byAlias.has(text)) this.byAlias.set(text, entity);
  }

  ofAlias(text: string): Entity | undefined {
    return this.byAlias.get(text);
  }

  find(text: string, from: Stack | undefined): Entity | undefined {
    const reference = /^(.+)\.\w+$/s.exec(solePlaceholder(text) ?? "")?.[1];
    if (reference && from) {
      const [target, ...others] = this.references.instancesAt(from, reference);
      if (target?.type?.defines && others.length === 0) return target.after?.self;
    }
    const identity = this.identityOf(text, undefined);
    if (!identity) return this.byAlias.get(text);
    return this.byId.get(idOf(identity.kind, identity.account, identity.name));
  }

  /** A prefix for a name that is not known. Two stacks may spell two different values alike. */
  scopeOfUnknown({ stack }: Instance): string {
    const isAlone = stack.role !== "context" && this.hasOneSubject;
    // Symbols of derived plans are distinct already, and the stacks of a CDK application share parameters.
    return isAlone || stack.input.derived || stack.siblings ? "" : `${stack.name}/`;
  }

  private entity(identity: Entity): Entity {
    return cached(this.byId, identity.id, () => newEntity(identity));
  }

  private identityOf(text: string, near: Account | undefined) {
    const arn = parseArn(text);
    if (arn?.service !== "iam") return undefined;
    const [kind, name] = [arn.resource.split("/")[0] ?? "", lastSegment(arn.resource)];
    if (!isIamKind(kind) || hasPlaceholder(name)) return undefined;
    const partition = hasPlaceholder(arn.partition) ? near?.partition : arn.partition;
    if (near?.isTwin && near.id === arn.account) return { kind, name, account: near };
    const isTold = arn.account === "aws" || isAccountId(arn.account);
    const untold = this.accounts.get(arn.account) ?? near;
    return { kind, name, account: isTold ? this.account(arn.account, partition) : untold };
  }

  private qualified({ stack, address }: Instance): string {
    return stack.role !== "context" && this.hasOneSubject ? address : `${stack.name}/${address}`;
  }
}

/** IAM's names are unique ignoring case. */
function idOf(kind: NodeKind, account: Account | undefined, name: string): string {
  return `${kind}:${account?.key ?? ""}:${NODE_KINDS[kind].isIam ? name.toLowerCase() : name}`;
}
