import { cached, hasPlaceholder, isDefined, itemsOf, unique } from "@iam-radius/common";
import type { NodeKind } from "@iam-radius/contract";
import type { PolicyDocument } from "@iam-radius/iam";
import { CURRENT_VERSION, textCouldBe } from "@iam-radius/iam";
import { isChanging } from "../model/changes";
import type { Account, Entity } from "../model/entity";
import type { EntityType } from "../model/entity-types";
import type { Definition, Members, Values } from "../model/resource-type";
import type { Instance } from "../model/stack";
import {
  isAttributes,
  isHidden,
  isUnknown,
  placeholder,
  type Attributes,
  type Value,
} from "../model/value";
import type { AssemblyContext } from "./assembly";
import { assume } from "./assumptions";
import { unnamedInlinePolicies } from "./candidates";
import { defineEntity, familyOf, labelOfUnnamed, noteDefiner, withType } from "./define-entity";
import { resolveDocument } from "./documents";
import {
  entitiesOfUnknownList,
  entitiesOfUnknownMembers,
  entityOfText,
  entityOfUnknown,
  standInFor,
  type Place,
} from "./naming";
import { isLikelyUnchanged } from "./unchanged";

/** The same resource before this plan: as the refresh found it, and as the last apply left it. */
type Past = { isPlanned?: boolean; refreshed?: Values; lastApplied?: Values };

type ListSource = {
  ofText: (text: string) => Entity | undefined;
  previous: () => Members<Entity> | undefined;
  admits?: (member: Entity) => boolean;
  /** What an unknown member stands for when nothing that it refers to fits. */
  likely?: () => Entity[];
};

export class ResolvedValues implements Values {
  private defined?: Entity;
  private joins?: Map<string, Members<Entity>>;
  private documents?: Map<string, PolicyDocument | undefined>;

  constructor(
    private readonly assembly: AssemblyContext,
    private readonly instance: Instance,
    private readonly attributes: Attributes,
    private readonly past: Past = {},
    /** For a nested block, its place in the resource. */
    private readonly path = "",
  ) {}

  get account(): Account {
    return this.instance.account;
  }

  get isStale(): boolean {
    return this.instance.stack.input.derived !== undefined;
  }

  get self(): Entity {
    if (this.defined) return this.defined;
    const definition = this.instance.type?.defines;
    if (!definition) throw new Error(`${this.instance.resource.type} defines no entity`);
    const attribute = definition.nameOf ? undefined : definition.name;
    const name = attribute === undefined ? definition.nameOf?.(this) : this.likelyText(attribute);
    this.defined = defineEntity(this.assembly.directory, this.instance, definition, this, name);
    return this.defined;
  }

  raw(attribute: string): Value | undefined {
    return this.attributes[attribute];
  }

  text(attribute: string): string | undefined {
    const value = this.attributes[attribute];
    return typeof value === "string" && value !== "" ? value : undefined;
  }

  textOrPlaceholder(attribute: string): string | undefined {
    const value = this.attributes[attribute];
    if (!isUnknown(value)) return this.text(attribute);
    return this.likelyText(attribute) ?? value.text ?? placeholder(value.$unknown[0]);
  }

  isUnset(attribute: string): boolean {
    const value = this.attributes[attribute];
    return isUnknown(value) ? value.$unknown.length === 0 && !value.opaque : !value;
  }

  isConfigured(attribute: string): boolean | undefined {
    const { configured, ignored } = this.instance.resource;
    if (this.attributes[attribute] === null || ignored?.includes(attribute)) return false;
    return configured?.includes(attribute);
  }

  entity(attribute: string, ...kinds: NodeKind[]): Entity | undefined {
    const [value, place] = [this.attributes[attribute], this.place(attribute, kinds)];
    if (value === undefined && this.hidesAnEnd) return standInFor(place);
    if (!isUnknown(value)) return entityOfText(place, this.text(attribute) ?? "");
    const joined = this.once(attribute, () => {
      const previous = this.past.refreshed?.entity(attribute, ...kinds);
      return { members: [entityOfUnknown(place, value, previous)], complete: true };
    });
    return joined.members[0];
  }

  entities(attribute: string, ...kinds: NodeKind[]): Members<Entity> | undefined {
    const place = this.place(attribute, kinds);
    return this.list(attribute, kinds, {
      ofText: (text) => entityOfText(place, text),
      previous: () => this.past.lastApplied?.entities(attribute, ...kinds),
    });
  }

  inlinePolicies(holder: Entity, attribute: string): Members<Entity> | undefined {
    return this.list(attribute, ["inline-policy"], {
      ofText: (name) => this.assembly.directory.inlinePolicy(holder, name, this.instance),
      previous: () => this.past.lastApplied?.inlinePolicies(holder, attribute),
      admits: (policy) => policy.holder === holder,
      likely: () => unnamedInlinePolicies(this.instance.stack).get(holder) ?? [],
    });
  }

  blocks(attribute: string): Values[] | undefined {
    const value = this.attributes[attribute];
    if (value === undefined || isUnknown(value)) return undefined;
    const earlier = this.past.refreshed?.blocks(attribute) ?? [];
    return itemsOf(value)
      .filter(isAttributes)
      .map((block, at) => {
        const refreshed = earlier.find((old) => old.raw("name") === block.name);
        const past = { isPlanned: this.past.isPlanned, refreshed };
        const path = `${this.path}.${attribute}[${at}]`;
        return new ResolvedValues(this.assembly, this.instance, block, past, path);
      });
  }

  document(attribute: string): PolicyDocument | undefined {
    const value = this.attributes[attribute];
    const resolve = () =>
      resolveDocument(this.assembly, this.instance, value, () =>
        this.past.refreshed?.document(attribute),
      );
    // A text is parsed once for all resources, so only another value needs a cache of its own.
    if (typeof value === "string") return resolve();
    this.documents ??= new Map();
    return cached(this.documents, attribute, resolve);
  }

  inlinePolicy(holder: Entity, attribute?: string): Entity {
    const name = attribute === undefined ? holder.name : this.likelyText(attribute);
    const unknown = attribute === undefined ? undefined : this.raw(attribute);
    const spelled = isUnknown(unknown) ? unknown.text : undefined;
    const policy = this.assembly.directory.inlinePolicy(
      holder,
      name,
      this.instance,
      this.path,
      spelled,
    );
    // A role's blocks also show the policies that other resources put there.
    if (!this.path || this.isConfigured("inline_policy")) noteDefiner(policy, this.instance);
    if (attribute && name === undefined) policy.label ??= labelOfUnnamed(this, attribute);
    return policy;
  }

  resource(definition: Definition, attribute?: string): Entity | undefined {
    const value = attribute === undefined ? "default" : this.attributes[attribute];
    if (attribute && (isUnknown(value) || (value === undefined && this.hidesAnEnd)))
      return this.entity(attribute, "resource");
    const name = typeof value === "string" && value !== "" ? value : "default";
    const aliased = definition.regional ? undefined : this.assembly.directory.ofAlias(name);
    return aliased && aliased.type === definition.type ? aliased : this.named(definition, name);
  }

  named(definition: Definition, name: string | undefined, isUnknown = false): Entity {
    const { directory } = this.assembly;
    const { kind, type } = definition;
    const scope =
      isUnknown || hasPlaceholder(name ?? "") ? directory.scopeOfUnknown(this.instance) : "";
    const entity =
      name === undefined
        ? directory.addressed(kind, this.instance, `#${type}`)
        : directory.named(
            kind,
            this.account,
            name,
            scope + familyOf(definition, this, this.instance),
          );
    // A topic or a secret is known by its ARN, and a queue by its URL.
    if (kind === "resource" && /^(?:arn|https):/.test(name ?? ""))
      entity.label ??= name?.split(/[:/]/).at(-1);
    return withType(entity, definition);
  }

  valuesOf({ definedBy }: Entity): Values | undefined {
    return this.past.isPlanned ? definedBy?.after : (definedBy?.before ?? definedBy?.after);
  }

  statementOn(holder: Entity, type: EntityType, name: string | undefined): Entity {
    // With `create_before_destroy`, the new statement exists beside the old one for a while, so it needs
    // its own id.
    const isSecond =
      this === this.instance.after && this.instance.resource.actions.join() === "create,delete";
    const part = isSecond ? "#new" : "";
    const statement = this.assembly.directory.statement(holder, name, this.instance, part);
    noteDefiner(statement, this.instance);
    return withType(statement, { type });
  }

  composed(statements: () => Value): PolicyDocument | undefined {
    this.documents ??= new Map();
    const json = () => ({ Version: CURRENT_VERSION, Statement: statements() });
    return cached(this.documents, "", () =>
      resolveDocument(this.assembly, this.instance, json(), () => undefined),
    );
  }

  policyInEachAccount(attribute: string): Entity | undefined {
    const policy = isUnknown(this.raw(attribute)) ? this.entity(attribute, "policy") : undefined;
    const name = this.text(attribute) ?? policy?.name;
    return name === undefined ? policy : this.assembly.directory.named("policy", undefined, name);
  }

  /** Plan text hides unchanged arguments, such as the user whose groups change. */
  private get hidesAnEnd(): boolean {
    const { isExcerpt, type } = this.instance;
    return isExcerpt && !type?.defines && !this.path && isChanging(this.instance);
  }

  /** A name. If it is unknown only because a data source is read during the apply, it is assumed unchanged. */
  private likelyText(attribute: string): string | undefined {
    const value = this.attributes[attribute];
    if (!isUnknown(value)) return this.text(attribute);
    const previous = this.past.refreshed?.text(attribute);
    if (this.instance.stack.tool.comparesCode) return undefined;
    if (!previous || !isLikelyUnchanged(this.assembly.references, this.instance, value)) return;
    if (value.text && !textCouldBe(value.text, previous)) return undefined;
    assume(this.instance, "assumed-unchanged");
    return previous;
  }

  private place(attribute: string, kinds: NodeKind[]): Place {
    const { assembly, instance } = this;
    const isPlanned = this.past.isPlanned ?? false;
    return { assembly, instance, attribute: this.path + attribute, kinds, isPlanned };
  }

  private list(
    attribute: string,
    kinds: NodeKind[],
    source: ListSource,
  ): Members<Entity> | undefined {
    const value = this.attributes[attribute];
    if (value === undefined) return undefined;
    const items = Array.isArray(value)
      ? value
      : isAttributes(value)
        ? Object.values(value)
        : [value];
    const texts = items.filter((item) => typeof item === "string").filter((text) => text !== "");
    const shown = unique(texts.map(source.ofText).filter(isDefined));
    const unknowns = items.filter(isUnknown).filter((item) => item.hidden === undefined);
    const isWhole = !items.some(isHidden);
    if (!isWhole) assume(this.instance, "list-left-out");
    if (unknowns.length === 0) return { members: shown, complete: isWhole };

    const hidden = this.once(`${attribute}[]`, () => {
      const [place, previous] = [this.place(attribute, kinds), source.previous()?.members ?? []];
      if (isUnknown(value)) return entitiesOfUnknownList(place, value, previous);
      const unshown = previous.filter((member) => !shown.includes(member));
      return entitiesOfUnknownMembers(place, unknowns, unshown);
    });
    const admitted = hidden.members.filter((member) => source.admits?.(member) ?? true);
    const isUnlinked = admitted.length === 0 && unknowns.some(({ opaque }) => opaque);
    const likely = (isUnlinked && source.likely?.()) || [];
    return {
      members: unique([...shown, ...admitted, ...likely]),
      complete: isWhole && hidden.complete,
    };
  }

  /** A join is costly, and every claim and step of the resource asks for it. */
  private once(key: string, join: () => Members<Entity>): Members<Entity> {
    return cached((this.joins ??= new Map<string, Members<Entity>>()), key, join);
  }
}
