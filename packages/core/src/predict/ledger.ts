import { append, cached, concatMap } from "../model/collections";
import type { Entity } from "../model/entity";
import { GRANT_KINDS, grantOf, isInScope, type Grant, type Scope } from "../model/grant";
import type { Effect, Operation } from "../model/prediction";
import type { Step } from "../model/resource-type";
import type { Directory } from "../model/stack";
import type { Holdings } from "./holdings";
import type { Order } from "./order";

export type Entry = { grant: Grant; before: boolean; effects: Effect[] };
export type Call = Pick<Effect, "operation" | "step" | "position">;

/** A create and the write of that entity's own document are one call, which succeeds or fails whole. */
function callsOf(operation: Operation): Call[] {
  return operation.steps.map((step, index) => {
    const previous = operation.steps[index - 1];
    const isPart =
      step.kind === "write" && previous?.kind === "create" && previous.entity === step.of;
    return { operation, step, position: isPart ? index - 1 : index };
  });
}

/** Every step of the apply, filed under the grants, entities and documents that it touches. */
export class Ledger {
  readonly calls: Call[];
  readonly grants = new Map<string, Entry>();
  readonly entities = new Map<Entity, Effect[]>();
  readonly documents = new Map<Entity, Effect[]>();
  readonly effects: Effect[] = [];
  /** A grant follows a renamed entity only if it is there at that moment. */
  readonly carried = new Map<Effect, Entry>();
  private readonly byEntity = new Map<Entity, Entry[]>();

  constructor(
    readonly holdings: Holdings,
    operations: Operation[],
    readonly order: Order,
    private readonly directory: Directory,
  ) {
    this.calls = concatMap(operations, callsOf);
    for (const { grant } of holdings.grants.values()) this.entry(grant);
    // Steps that list AWS reach whatever the other steps put there, so they are filed last.
    for (const call of this.calls) this.fileNamed(call);
    for (const call of this.calls)
      if (call.step.kind === "rename") this.fileRename(call, call.step);
    for (const call of this.calls) this.fileListed(call);
  }

  entriesAt(entity: Entity): Entry[] {
    return this.byEntity.get(entity) ?? [];
  }

  /** An entity that the apply does not make is taken to exist. */
  existsBefore(entity: Entity): boolean {
    return (
      this.holdings.entities.has(entity) || !this.entities.get(entity)?.some(({ adds }) => adds)
    );
  }

  isSeen(scope: Scope): boolean {
    const { anchor } = scope;
    const isMade = this.entities.get(anchor)?.some(({ step }) => step.kind === "create");
    const isInSnapshot = anchor.account && this.holdings.snapshots.has(anchor.account);
    return !!isMade || !!isInSnapshot || this.holdings.seenScopes.has(scope.id);
  }

  private entry(grant: Grant): Entry {
    return cached(this.grants, grant.id, () => {
      const entry = { grant, before: this.holdings.grants.has(grant.id), effects: [] };
      append(this.byEntity, grant.from, entry);
      append(this.byEntity, grant.to, entry);
      return entry;
    });
  }

  private effect({ operation, step, position }: Call, adds: boolean): Effect {
    const effect: Effect = { operation, step, position, adds, happens: "always" };
    this.effects.push(effect);
    return effect;
  }

  private fileNamed(call: Call): void {
    const { step } = call;
    if (step.kind === "put" || step.kind === "remove") {
      this.entry(step.grant).effects.push(this.effect(call, step.kind === "put"));
    } else if (step.kind === "create" || step.kind === "delete") {
      append(this.entities, step.entity, this.effect(call, step.kind === "create"));
      if (step.kind === "delete") append(this.documents, step.entity, this.effect(call, false));
    } else if (step.kind === "write") {
      append(this.documents, step.of, this.effect(call, step.document !== undefined));
    }
  }

  private fileRename(call: Call, { entity, to }: Extract<Step, { kind: "rename" }>): void {
    append(this.entities, entity, this.effect(call, false));
    append(this.entities, to, this.effect(call, true));
    const follow = (end: Entity) => {
      if (end.holder !== entity) return end === entity ? to : end;
      const moved = this.directory.inlinePolicy(to, end.name, call.operation.instance);
      const document = this.holdings.documents.get(end);
      if (document) {
        const step: Step = { kind: "write", of: moved, document };
        append(this.documents, moved, this.effect({ ...call, step }, true));
      }
      return moved;
    };
    for (const old of this.entriesAt(entity).filter(({ grant }) => GRANT_KINDS.has(grant.kind))) {
      const { kind, from, to: target } = old.grant;
      const arrival = this.effect(call, true);
      this.carried.set(arrival, old);
      this.entry(grantOf(kind, follow(from), follow(target))).effects.push(arrival);
      old.effects.push(this.effect(call, false));
    }
  }

  private fileListed(call: Call): void {
    const { step } = call;
    if (step.kind === "clear") {
      const spared = new Set(step.except.map(({ id }) => id));
      for (const { grant, effects } of this.entriesAt(step.scope.anchor)) {
        if (isInScope(grant, step.scope) && !spared.has(grant.id)) {
          effects.push(this.effect(call, false));
        }
      }
    } else if (step.kind === "delete") {
      for (const { grant, effects } of this.entriesAt(step.entity)) {
        const goesWithIt = GRANT_KINDS.has(grant.kind) || grant.from === step.entity;
        if (goesWithIt) effects.push(this.effect(call, false));
      }
    }
  }
}
