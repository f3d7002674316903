import type { NodeKind } from "@iam-radius/contract";
import { lastSegment } from "../model/arn";
import { cached, isDefined, unique } from "../model/collections";
import type { Account, Entity } from "../model/entity";
import type { PolicyDocument } from "../model/policy-document";
import type { Definition, Members, Values } from "../model/resource-type";
import { isTemplate, type Instance } from "../model/stack";
import {
  isAttributes,
  isHidden,
  isUnknown,
  placeholder,
  type Attributes,
  type Unknown,
  type Value,
} from "../model/value";
import type { Assembly } from "./assembly";
import { assume, HIDDEN_MEMBERS, LEFT_OUT, STAYS_AS_IT_IS, UNJOINED } from "./assumptions";
import { defineEntity, familyOf, labelOfUnnamed, noteDefiner } from "./define-entity";
import { resolveDocument } from "./documents";
import { join, referencedCandidates } from "./join";
import { isLikelyUnchanged } from "./unchanged";

/** The same resource before this plan: as the refresh found it, and as the last apply left it. */
type Past = { isPlanned?: boolean; refreshed?: Values; lastApplied?: Values };

export class ResolvedValues implements Values {
  private defined?: Entity;
  private joins?: Map<string, Members<Entity>>;
  private documents?: Map<string, PolicyDocument | undefined>;

  constructor(
    private readonly assembly: Assembly,
    private readonly instance: Instance,
    private readonly attributes: Attributes,
    private readonly past: Past = {},
    /** For a nested block, its place in the resource. */
    private readonly path = "",
  ) {}

  get account(): Account {
    return this.instance.account;
  }

  get self(): Entity {
    if (this.defined) return this.defined;
    const definition = this.instance.type?.defines;
    if (!definition) throw new Error(`${this.instance.resource.type} defines no entity`);
    const name = definition.name === undefined ? undefined : this.likelyText(definition.name);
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

  isConfigured(attribute: string): boolean | undefined {
    const { configured, ignored } = this.instance.resource;
    if (this.attributes[attribute] === null || ignored?.includes(attribute)) return false;
    return configured?.includes(attribute);
  }

  entity(attribute: string, ...kinds: NodeKind[]): Entity | undefined {
    const value = this.attributes[attribute];
    if (!isUnknown(value)) return this.ofText(this.text(attribute), kinds);
    const joinOne = () => {
      const previous = this.past.refreshed?.entity(attribute, ...kinds);
      return { members: [this.ofUnknown(attribute, value, kinds, previous)], complete: true };
    };
    return cached((this.joins ??= new Map<string, Members<Entity>>()), attribute, joinOne)
      .members[0];
  }

  entities(attribute: string, ...kinds: NodeKind[]): Members<Entity> | undefined {
    return this.list(attribute, kinds, (text) => this.ofText(text, kinds), {
      previous: () => this.past.lastApplied?.entities(attribute, ...kinds),
    });
  }

  inlinePolicies(holder: Entity, attribute: string): Members<Entity> | undefined {
    const ofName = (name: string) =>
      this.assembly.directory.inlinePolicy(holder, name, this.instance);
    return this.list(attribute, ["inline-policy"], ofName, {
      previous: () => this.past.lastApplied?.inlinePolicies(holder, attribute),
      admits: (policy) => policy.holder === holder,
    });
  }

  blocks(attribute: string): Values[] | undefined {
    const value = this.attributes[attribute];
    if (value === undefined || isUnknown(value)) return undefined;
    const earlier = this.past.refreshed?.blocks(attribute) ?? [];
    return [value]
      .flat()
      .filter(isAttributes)
      .map((block, at) => {
        const refreshed = earlier.find((old) => old.raw("name") === block.name);
        const past = { isPlanned: this.past.isPlanned, refreshed };
        const path = `${this.path}.${attribute}[${at}]`;
        return new ResolvedValues(this.assembly, this.instance, block, past, path);
      });
  }

  document(attribute: string): PolicyDocument | undefined {
    this.documents ??= new Map();
    return cached(this.documents, attribute, () =>
      resolveDocument(this.assembly, this.instance, this.attributes[attribute], () =>
        this.past.refreshed?.document(attribute),
      ),
    );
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
    if (attribute && isUnknown(value)) return this.entity(attribute, "resource");
    const name = typeof value === "string" && value !== "" ? value : "default";
    const { directory } = this.assembly;
    const aliased = definition.regional ? undefined : directory.ofAlias(name);
    if (aliased && aliased.noun === definition.noun) return aliased;
    const family = familyOf(definition, this, this.instance);
    const entity = directory.named("resource", this.account, name, family);
    entity.noun = definition.noun;
    return entity;
  }

  policyInEachAccount(attribute: string): Entity | undefined {
    const policy = isUnknown(this.raw(attribute)) ? this.entity(attribute, "policy") : undefined;
    const name = this.text(attribute) ?? policy?.name;
    return name === undefined ? policy : this.assembly.directory.named("policy", undefined, name);
  }

  /** A name, taken to stay as it is where only a late read hides it. */
  private likelyText(attribute: string): string | undefined {
    const value = this.attributes[attribute];
    if (!isUnknown(value)) return this.text(attribute);
    const previous = this.past.refreshed?.text(attribute);
    if (isTemplate(this.instance.stack)) return undefined;
    if (!previous || !isLikelyUnchanged(this.assembly.references, this.instance, value)) return;
    assume(this.assembly.blindSpots, this.instance, STAYS_AS_IT_IS);
    return previous;
  }

  private ofText(text: string | undefined, kinds: NodeKind[]): Entity | undefined {
    const [kind] = kinds;
    if (!text || !kind) return undefined;
    const { directory } = this.assembly;
    const isArn = text.startsWith("arn:");
    const known = (isArn && directory.ofIamArn(text, this.account)) || directory.ofAlias(text);
    if (known && kinds.includes(known.kind)) return known;
    // An ECS service names a revision of its task definition, which is one node for all revisions.
    const family = kind === "workload" && directory.ofAlias(lastSegment(text.replace(/:\d+$/, "")));
    if (family && family.kind === kind) return family;
    const entity = directory.named(kind, this.account, isArn ? lastSegment(text) : text);
    if (isArn) entity.arn ??= text;
    return entity;
  }

  private ofUnknown(attribute: string, unknown: Unknown, kinds: NodeKind[], previous?: Entity) {
    const { references, directory, blindSpots } = this.assembly;
    const instance = this.instance;
    const spelled = unknown.text && directory.ofIamArn(unknown.text, this.account);
    if (spelled && kinds.includes(spelled.kind)) return spelled;

    if (isTemplate(instance.stack)) return this.ofTemplateValue(unknown, kinds);

    const joined = join(references, { instance, attribute, unknown, kinds, previous });
    if (joined?.assumption) assume(blindSpots, instance, joined.assumption);
    if (joined) return joined.entity;

    assume(blindSpots, instance, UNJOINED);
    const kind = kinds[0] ?? "resource";
    const standIn = directory.addressed(kind, instance, `#${this.path}${attribute}`);
    standIn.unjoined = true;
    standIn.label = unknown.text ?? `unknown ${kind.replace("-", " ")}`;
    return standIn;
  }

  /** What a template's function gives: one of its own resources, or something that a parameter names. */
  private ofTemplateValue({ $unknown, text = placeholder() }: Unknown, kinds: NodeKind[]): Entity {
    const { references, directory } = this.assembly;
    const [target] = $unknown
      .flatMap(({ address }) => references.instancesAt(this.instance.stack, address))
      .filter(({ type }) => type?.defines && kinds.includes(type.defines.kind));
    const values = this.past.isPlanned ? target?.after : target?.before;
    if (values) return values.self;
    return directory.symbolic(kinds[0] ?? "resource", this.account, text);
  }

  private list(
    attribute: string,
    kinds: NodeKind[],
    ofText: (text: string) => Entity | undefined,
    source: { previous(): Members<Entity> | undefined; admits?(member: Entity): boolean },
  ): Members<Entity> | undefined {
    const value = this.attributes[attribute];
    if (value === undefined) return undefined;
    return cached((this.joins ??= new Map<string, Members<Entity>>()), `${attribute}[]`, () => {
      const items = isAttributes(value) ? Object.values(value) : [value].flat();
      const texts = items.filter((item) => typeof item === "string").filter((text) => text !== "");
      const members = texts.map(ofText).filter(isDefined);
      const unknowns = items.filter(isUnknown).filter((item) => item.hidden === undefined);
      const isWhole = !items.some(isHidden);
      if (!isWhole) assume(this.assembly.blindSpots, this.instance, LEFT_OUT);
      if (unknowns.length === 0) return { members: unique(members), complete: isWhole };
      if (isTemplate(this.instance.stack)) {
        const symbols = unknowns.map((unknown) => this.ofUnknown(attribute, unknown, kinds));
        return { members: unique([...members, ...symbols]), complete: true };
      }
      const hidden = isUnknown(value)
        ? this.ofUnknownList(attribute, value, kinds, source.previous())
        : this.ofUnknownMembers(attribute, unknowns, kinds, members, source.previous());
      const admitted = hidden.members.filter((member) => source.admits?.(member) ?? true);
      return { members: unique([...members, ...admitted]), complete: isWhole && hidden.complete };
    });
  }

  private referenced(unknown: Unknown, kinds: NodeKind[], which: "pending" | "all"): Entity[] {
    const question = { instance: this.instance, unknown, kinds };
    const { groups } = referencedCandidates(this.assembly.references, question, which);
    return unique(groups.flatMap((group) => group.all.map(({ entity }) => entity)));
  }

  /** In a plan, each unknown member carries the references of the whole list. */
  private ofUnknownMembers(
    attribute: string,
    unknowns: Unknown[],
    kinds: NodeKind[],
    shown: Entity[],
    previous: Members<Entity> | undefined,
  ): Members<Entity> {
    const distinct = new Map(unknowns.map((each) => [JSON.stringify(each), each]));
    const pending = unique(
      [...distinct.values()].flatMap((each) => this.referenced(each, kinds, "pending")),
    );
    if (pending.length === unknowns.length) return { members: pending, complete: true };
    const unshown = previous?.members.filter((member) => !shown.includes(member)) ?? [];
    const members = unknowns.map((unknown, at) =>
      this.ofUnknown(`${attribute}[${at}]`, unknown, kinds, unshown[at]),
    );
    return { members, complete: members.every((member) => !member.unjoined) };
  }

  /** A literal beside an unknown is hidden with it, and only the list as it was can bring it back. */
  private ofUnknownList(
    attribute: string,
    unknown: Unknown,
    kinds: NodeKind[],
    previous: Members<Entity> | undefined,
  ): Members<Entity> {
    // The provider also marks a list unknown when it is empty or unset.
    if (unknown.$unknown.length === 0 && !unknown.opaque) return { members: [], complete: true };
    const { stack } = this.instance;
    const referenced = this.referenced(unknown, kinds, "all");
    const mayBeLiteral = ({ definedBy }: Entity) =>
      definedBy?.stack !== stack || (!!unknown.opaque && !!definedBy.after);
    const members = [...referenced, ...(previous?.members.filter(mayBeLiteral) ?? [])];
    assume(this.assembly.blindSpots, this.instance, HIDDEN_MEMBERS);
    if (members.length > 0 || this.instance.type?.defines) return { members, complete: false };
    return { members: [this.ofUnknown(attribute, unknown, kinds)], complete: false };
  }
}
