import { append, cached, concatMap, isPair, isPart } from "@iam-radius/common";
import type { AwsState } from "../assemble/aws-state";
import type { Entity } from "../model/entity";
import { grantOf, isInScope, touchedEnds, type Grant, type Scope } from "../model/grant";
import type { Effect, Operation } from "../model/prediction";
import type { Step } from "../model/resource-type";
import type { Directory } from "../model/stack";
import { Order } from "./order";

export type GrantRecord = { grant: Grant; before: boolean; effects: Effect[] };
export type Call = Pick<Effect, "operation" | "step" | "position">;

/** The entity or inline policy that a step creates. `callsOf` joins later steps on it into one call. */
function madeBy(step: Step): Entity | undefined {
  if (step.kind === "create") return step.entity;
  return step.kind === "put" && isPart(step.grant) ? step.grant.to : undefined;
}

function belongsTo(step: Step): Entity | undefined {
  if (step.kind === "write") return step.of;
  return step.kind === "put" && step.grant.kind === "runs-as" ? step.grant.from : undefined;
}

/** Creating something with its document or its role is one call, which succeeds or fails as a whole. */
function callsOf(operation: Operation): Call[] {
  if (operation.steps.length < 2)
    return operation.steps.map((step) => ({ operation, step, position: 0 }));
  const made = new Map<Entity | undefined, number>();
  return operation.steps.map((step, index) => {
    const whole = belongsTo(step);
    const position = (whole && made.get(whole)) ?? index;
    made.set(madeBy(step), index);
    return { operation, step, position };
  });
}

/** Every step of the apply, indexed by the grants, entities and documents that it touches. */
export class Ledger {
  readonly calls: Call[];
  readonly order: Order;
  readonly grants = new Map<string, GrantRecord>();
  readonly entities = new Map<Entity, Effect[]>();
  readonly documents = new Map<Entity, Effect[]>();
  readonly effects: Effect[] = [];
  /** A grant follows a renamed entity only if it is there at that moment. */
  readonly carried = new Map<Effect, GrantRecord>();
  /** The entities that the apply creates. */
  readonly made: Set<Entity>;
  private readonly byEntity = new Map<Entity, GrantRecord[]>();

  constructor(
    readonly awsState: AwsState,
    operations: Operation[],
    private readonly directory: Directory,
  ) {
    this.order = new Order(operations);
    this.calls = concatMap(operations, callsOf);
    this.made = new Set(
      concatMap(this.calls, ({ step }) => (step.kind === "create" ? [step.entity] : [])),
    );
    for (const { grant } of awsState.grants.values()) this.entry(grant);
    // Clears and deletes also remove grants that other steps add, so they are recorded last.
    for (const call of this.calls) this.fileNamed(call);
    for (const call of this.calls)
      if (call.step.kind === "rename") this.fileRename(call, call.step);
    for (const call of this.calls) this.fileListed(call);
  }

  get blocks(): Grant[] {
    return Array.from(this.grants.values(), ({ grant }) => grant).filter(
      ({ kind }) => kind === "block",
    );
  }

  entriesAt(entity: Entity): GrantRecord[] {
    return this.byEntity.get(entity) ?? [];
  }

  /** An entity that the apply does not make is taken to exist. */
  existsBefore(entity: Entity): boolean {
    return (
      this.awsState.entities.has(entity) || !this.entities.get(entity)?.some(({ adds }) => adds)
    );
  }

  isSeen(scope: Scope): boolean {
    const { anchor } = scope;

    const isInSnapshot = anchor.account && this.awsState.snapshots.has(anchor.account);
    return this.made.has(anchor) || !!isInSnapshot || this.awsState.seenScopes.has(scope.id);
  }

  /**
   * A new bucket's public access blocks are on. An older bucket's are assumed to be on if a call turns
   * them off.
   */
  private isOnByDefault(step: Step): boolean {
    if (!("grant" in step) || step.grant.kind !== "block" || step.grant.from.type !== "bucket")
      return false;
    return step.kind === "remove" || this.made.has(step.grant.from);
  }

  private entry(grant: Grant, step?: Step): GrantRecord {
    return cached(this.grants, grant.id, () => {
      const before = this.awsState.grants.has(grant.id) || (!!step && this.isOnByDefault(step));
      const entry = { grant, before, effects: [] };
      for (const end of touchedEnds(grant)) append(this.byEntity, end, entry);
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
      this.entry(step.grant, step).effects.push(this.effect(call, step.kind === "put"));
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
      const document = this.awsState.documents.get(end);
      if (document) {
        const step: Step = { kind: "write", of: moved, document };
        append(this.documents, moved, this.effect({ ...call, step }, true));
      }
      return moved;
    };
    for (const old of this.entriesAt(entity).filter(({ grant }) => isPair(grant))) {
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
        const goesWithIt = isPair(grant) || grant.from === step.entity;
        if (goesWithIt) effects.push(this.effect(call, false));
      }
    }
  }
}
