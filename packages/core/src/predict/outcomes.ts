import { append, concatMap, isDefined, isPair, unique } from "@iam-radius/common";
import type { Fate, Presence } from "@iam-radius/contract";
import { meansTheSame } from "@iam-radius/iam";
import type { Entity } from "../model/entity";
import { partEdgeOf, touchedEnds, type Grant } from "../model/grant";
import type {
  DocumentOutcome,
  Effect,
  EntityOutcome,
  GrantOutcome,
  Prediction,
} from "../model/prediction";
import { instancesOf, type Instance, type Stack } from "../model/stack";
import { isAssumed } from "../model/uncertainty";
import type { GrantRecord, Ledger } from "./ledger";
import { isEarlier, presenceAtTheEnd } from "./presence";

export type Outcomes = Pick<Prediction, "grants" | "entities" | "documents">;

const NONE: never[] = [];

export function fateOf(before: boolean, after: Presence, hasGap = false): Fate | undefined {
  if (after === "either") return "raced";
  if (!before) return after === "present" ? "gained" : undefined;
  if (after === "absent") return "lost";
  return hasGap ? "interrupted" : "kept";
}

function happening(effects: Effect[]): Effect[] {
  const happens = (effect: Effect) => effect.happens !== "never";
  return effects.every(happens) ? effects : effects.filter(happens);
}

function causesOf(effects: Effect[]): Instance[] {
  return effects.length === 0 ? NONE : unique(effects.map(({ operation }) => operation.instance));
}

function entityOutcomes(ledger: Ledger, stacks: Stack[]): Map<Entity, EntityOutcome> {
  const outcomes = new Map<Entity, EntityOutcome>();
  const add = (entity: Entity) => {
    if (outcomes.has(entity)) return;
    const effects = happening(ledger.entities.get(entity) ?? NONE);
    const before = ledger.existsBefore(entity);
    const after = presenceAtTheEnd(ledger.order, before, effects);
    const replaced = before && after !== "absent" && effects.some(({ adds }) => !adds);
    outcomes.set(entity, { entity, before, after, replaced, effects });
  };
  for (const entity of ledger.awsState.entities) add(entity);
  for (const entity of ledger.entities.keys()) add(entity);
  for (const { grant } of ledger.grants.values()) {
    add(grant.from);
    add(grant.to);
  }
  for (const entity of ledger.awsState.documents.keys()) add(entity);
  for (const entity of ledger.documents.keys()) add(entity);

  for (const { type, before, after } of instancesOf(stacks)) {
    if (!type?.defines || !before || !after || before.self === after.self) continue;
    const old = outcomes.get(before.self);
    if (old && outcomes.get(after.self)?.after !== "absent")
      outcomes.set(before.self, { ...old, successor: after.self });
  }
  return outcomes;
}

/** A plan does not show `create_before_destroy` on what it only destroys. A raw state does. */
export function destroyOfUnseenOrder({ fate, effects }: Pick<GrantOutcome, "fate" | "effects">) {
  if (fate !== "interrupted") return undefined;
  const destroyed = causesOf(effects).find(({ resource }) => resource.actions.join() === "delete");
  const { input, tool } = destroyed?.stack ?? {};
  const isShown = input?.lineage ?? tool?.cleansUpLast ?? input?.derived?.from === "source";
  return isShown ? undefined : destroyed;
}

function grantOutcome(
  ledger: Ledger,
  { grant, before, effects: filed }: GrantRecord,
  entities: Map<Entity, EntityOutcome>,
  wantedBy: Instance[],
): GrantOutcome | undefined {
  let effects = happening(filed);
  let after = presenceAtTheEnd(ledger.order, before, effects);
  // A workload goes on naming a role that is deleted, and can no longer run as it.
  const target = isPair(grant) ? undefined : entities.get(grant.to);
  if (target && target.after !== "present" && after === "present") {
    after = target.after;
    effects = [...effects, ...target.effects];
  }
  const hasGap = effects.some(({ adds }) => !adds);
  const fate = fateOf(before, after, hasGap);
  if (!fate) return undefined;
  const causes = causesOf(effects);
  const certain =
    !causes.some(isAssumed) &&
    !wantedBy.some(isAssumed) &&
    !destroyOfUnseenOrder({ fate, effects });
  return { grant, before, after, fate, flaps: false, certain, effects, causes, wantedBy };
}

function documentOutcome(ledger: Ledger, exists: EntityOutcome): DocumentOutcome {
  const { entity } = exists;
  const before = exists.before ? ledger.awsState.documents.get(entity) : undefined;
  const effects = happening(ledger.documents.get(entity) ?? NONE);
  const sure = effects.filter(({ happens }) => happens === "always");
  const last = effects.filter((one) => !sure.some((later) => isEarlier(ledger.order, one, later)));
  const written = last.map(({ step }) => (step.kind === "write" ? step.document : undefined));
  const ends =
    exists.after === "absent" ? [] : unique(sure.length > 0 ? written : [...written, before]);
  const [after, ...alternatives] = ends.filter(isDefined);
  const changed = [after, ...alternatives].some((end) => !meansTheSame(before, end));
  const mayVanish = exists.after === "either" || ends.includes(undefined);
  const presence = !after ? "absent" : mayVanish ? "either" : "present";
  const causes = causesOf(effects);
  return { of: entity, before, after, presence, effects, alternatives, changed, causes };
}

/** Where the apply leaves each grant, entity and document. */
export function applyOutcomes(
  ledger: Ledger,
  stacks: Stack[],
  wanted: Map<string, Instance[]>,
): Outcomes {
  const entities = entityOutcomes(ledger, stacks);
  const grants = new Map<string, GrantOutcome>();
  for (const [id, entry] of ledger.grants) {
    const outcome = grantOutcome(ledger, entry, entities, wanted.get(id) ?? NONE);
    if (outcome) grants.set(id, outcome);
  }
  // An inline policy or a statement exists only as a grant of the principal or resource that has it.
  for (const [entity, outcome] of entities) {
    const edge = partEdgeOf(entity);
    if (!edge) continue;
    const { before = false, after = "absent" } = grants.get(edge.id) ?? {};
    if (before !== outcome.before || after !== outcome.after)
      entities.set(entity, { ...outcome, before, after });
  }

  const documents = new Map<Entity, DocumentOutcome>();
  for (const [entity, outcome] of entities) {
    if (!ledger.awsState.documents.has(entity) && !ledger.documents.has(entity)) continue;
    const document = documentOutcome(ledger, outcome);
    if (document.before ?? document.after) documents.set(entity, document);
  }
  return { grants, entities, documents };
}

export function passingGrants(ledger: Ledger, { grants }: Outcomes): GrantOutcome[] {
  return concatMap(ledger.grants.values(), ({ grant, effects: filed }): GrantOutcome[] => {
    const effects = grants.has(grant.id) ? NONE : happening(filed);
    if (!effects.some(({ adds }) => adds)) return NONE;
    const absent = { before: false, after: "absent", fate: "lost" } as const;
    return [{ ...untouched(grant), ...absent, effects, causes: causesOf(effects) }];
  });
}

export function indexByEntity(grants: Outcomes["grants"]): Prediction["grantsAt"] {
  const byEntity = new Map<Entity, GrantOutcome[]>();
  for (const outcome of grants.values()) {
    for (const end of touchedEnds(outcome.grant)) append(byEntity, end, outcome);
  }
  return (entity) => byEntity.get(entity) ?? NONE;
}

/** The outcome of an entity that nothing changes. */
export function standing(entity: Entity): EntityOutcome {
  return { entity, before: true, after: "present", replaced: false, effects: NONE };
}

/** The outcome of a grant that no step touches. */
export function untouched(grant: Grant, wantedBy: Instance[] = NONE): GrantOutcome {
  return {
    grant,
    before: true,
    after: "present",
    fate: "kept",
    flaps: false,
    certain: true,
    effects: NONE,
    causes: NONE,
    wantedBy,
  };
}

/** Adds or replaces grants. An entity that is not yet among the outcomes is added as unchanged. */
export function withGrants(outcomes: Outcomes, added: GrantOutcome[]): Outcomes {
  if (added.length === 0) return outcomes;
  const [grants, entities] = [new Map(outcomes.grants), new Map(outcomes.entities)];
  for (const outcome of added) {
    const { id, from, to } = outcome.grant;
    grants.set(id, outcome);
    for (const end of [from, to]) if (!entities.has(end)) entities.set(end, standing(end));
  }
  return { ...outcomes, grants, entities };
}
