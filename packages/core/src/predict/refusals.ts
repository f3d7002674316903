import type { Presence, Report } from "@iam-radius/contract";
import { groupBy, orNothing } from "../model/collections";
import type { Entity } from "../model/entity";
import { GRANT_KINDS, isInScope, scopeOf, type Grant, type Scope } from "../model/grant";
import type { Effect, Failure, Likelihood, Operation, PrincipalCheck } from "../model/prediction";
import { isTemplate } from "../model/stack";
import type { Refusal } from "./invalid-calls";
import type { Call, Ledger } from "./ledger";
import { presenceAt } from "./presence";
import { isHopeless } from "./principal-checks";

/** A refusal stops later steps, which may cause or spare others. It settles in a few rounds. */
const MOST_ROUNDS = 12;

function entityAt(ledger: Ledger, entity: Entity, call: Call): Presence {
  const effects = ledger.entities.get(entity);
  if (!effects) return ledger.holdings.entities.has(entity) ? "present" : "either";
  return presenceAt(ledger.order, ledger.existsBefore(entity), effects, call);
}

function grantAt(ledger: Ledger, grant: Grant, call: Call, retries = false): Presence {
  const entry = ledger.grants.get(grant.id);
  if (!entry) return "absent";
  return presenceAt(ledger.order, entry.before, entry.effects, { ...call, retries });
}

function alreadyThere(presence: Presence, entity: Entity, blockers?: Grant[]): Refusal | undefined {
  if (presence === "absent") return undefined;
  return { error: "EntityAlreadyExists", certain: presence === "present", entity, blockers };
}

/** Only what this stack makes or deletes is checked: the order between stacks is their owner's to keep. */
function missingEnd(ledger: Ledger, ends: Entity[], call: Call): Refusal | undefined {
  for (const entity of ends) {
    const effects = ledger.entities.get(entity);
    if (effects?.[0]?.operation.instance.stack !== call.operation.instance.stack) continue;
    const presence = entityAt(ledger, entity, call);
    if (presence !== "present")
      return { error: "NoSuchEntity", certain: presence === "absent", entity };
  }
  return undefined;
}

/** The keys and passwords that a user may still have when the call is made. */
function credentialsAt(ledger: Ledger, user: Entity, { operation }: Call) {
  return (ledger.holdings.credentials.get(user) ?? []).flatMap((instance) => {
    const destroy = ledger.order.destroyOf(instance);
    if (destroy && ledger.order.precedes(destroy, operation)) return [];
    // Plan text shows no order, and there the code most likely refers to the user.
    if (destroy && instance.stack.input.partial) return [];
    return [{ instance, presence: destroy ? "either" : "present" }];
  });
}

function stillInUse(ledger: Ledger, call: Call): Refusal | undefined {
  const { step } = call;
  if (step.kind !== "delete") return undefined;
  const left = ledger
    .entriesAt(step.entity)
    .filter(({ grant }) => step.blockedBy.includes(grant.kind))
    .map(({ grant }) => ({ grant, presence: grantAt(ledger, grant, call, step.retries) }))
    .filter(({ presence }) => presence !== "absent");
  const hasUnseen = ledger.holdings.unseenHolders.has(step.entity);
  const credentials = step.blockedBy.includes("credential")
    ? credentialsAt(ledger, step.entity, call)
    : [];
  if (left.length + credentials.length === 0 && !hasUnseen) return undefined;
  const certain =
    hasUnseen || [...left, ...credentials].some(({ presence }) => presence === "present");
  const blockers = left.map(({ grant }) => grant);
  const holders = orNothing(credentials.map(({ instance }) => instance));
  return { error: "DeleteConflict", certain, entity: step.entity, blockers, credentials: holders };
}

function nothingToRead(ledger: Ledger, scope: Scope, call: Call): Refusal | undefined {
  let certain = true;
  for (const { grant } of ledger.entriesAt(scope.anchor)) {
    const presence = isInScope(grant, scope) ? grantAt(ledger, grant, call) : "absent";
    if (presence === "present") return undefined;
    if (presence === "either") certain = false;
  }
  return { error: "NothingToRead", certain, entity: scope.anchor };
}

function refusalOf(ledger: Ledger, call: Call): Refusal | undefined {
  const { step } = call;
  switch (step.kind) {
    case "create":
      return step.ifPresent && alreadyThere(entityAt(ledger, step.entity, call), step.entity);
    case "rename":
      return alreadyThere(entityAt(ledger, step.to, call), step.to);
    case "delete":
      return stillInUse(ledger, call);
    case "put": {
      const { grant } = step;
      if (!GRANT_KINDS.has(grant.kind)) return undefined;
      const taken = step.ifPresent && alreadyThere(grantAt(ledger, grant, call), grant.to, [grant]);
      return taken ?? missingEnd(ledger, [grant.from, grant.to], call);
    }
    case "write": {
      const others = ledger.documents.get(step.of)?.filter((each) => each.step !== step) ?? [];
      const existed = ledger.holdings.documents.has(step.of);
      const presence = step.ifPresent ? presenceAt(ledger.order, existed, others, call) : "absent";
      if (presence === "absent") return undefined;
      return { error: "PolicyAlreadyExists", certain: presence === "present", entity: step.of };
    }
    case "read-back":
      return nothingToRead(ledger, step.scope, call);
    case "require": {
      const { grant } = step;
      const presence = grantAt(ledger, grant, call);
      if (presence === "present" || !ledger.isSeen(scopeOf(grant.kind, "from", grant.from))) return;
      return { error: "NoSuchEntity", certain: presence === "absent", entity: grant.to };
    }
    default:
      return undefined;
  }
}

function least(a: Likelihood, b: Likelihood): Likelihood {
  return a === "never" || b === "never" ? "never" : a === "always" ? b : a;
}

const LIKELIHOOD_OF = { present: "always", either: "sometimes", absent: "never" } as const;

/** How far each operation gets, given the refusals found so far. */
class Progress {
  readonly skipped = new Map<Operation, Likelihood>();
  private readonly stops: Map<Operation, Failure[]>;

  constructor(ledger: Ledger, failures: Failure[]) {
    this.stops = groupBy(failures, ({ operation }) => operation);
    const sure = failures.filter(({ certain }) => certain).map(({ operation }) => operation);
    for (const operation of ledger.order.waitingFor([...this.stops.keys()])) {
      this.skipped.set(operation, "sometimes");
    }
    for (const operation of ledger.order.waitingFor(sure)) this.skipped.set(operation, "always");
  }

  /** Whether the call is made. */
  reaches({ operation, position }: Call): Likelihood {
    return this.survives(operation, (failure) => failure.position < position);
  }

  /** An add that is refused because its item is there leaves the item as one that succeeds would. */
  completes({ operation, position, step }: Effect): Likelihood {
    const isMoot = (failure: Failure) =>
      failure.error === "EntityAlreadyExists" && failure.step === step && step.kind !== "rename";
    return this.survives(operation, (failure) => failure.position <= position && !isMoot(failure));
  }

  private survives(operation: Operation, isInTheWay: (failure: Failure) => boolean): Likelihood {
    const skipped = this.skipped.get(operation);
    const failures = this.stops.get(operation)?.filter(isInTheWay) ?? [];
    if (skipped === "always" || failures.some(({ certain }) => certain)) return "never";
    return skipped || failures.length > 0 ? "sometimes" : "always";
  }
}

function settleEffects(ledger: Ledger, progress: Progress): void {
  for (const effect of ledger.effects) effect.happens = progress.completes(effect);
  for (const [arrival, old] of ledger.carried) {
    const presence = presenceAt(ledger.order, old.before, old.effects, arrival);
    arrival.happens = least(arrival.happens, LIKELIHOOD_OF[presence]);
  }
}

function findFailures(
  ledger: Ledger,
  progress: Progress,
  hopeless: Set<Operation>,
  invalid: Map<Call, Refusal>,
): Failure[] {
  return ledger.calls.flatMap((call): Failure[] => {
    if (progress.reaches(call) === "never") return [];
    const { step, operation } = call;
    const namesNobody =
      step.kind === "write" && !step.of.holder && hopeless.has(operation) && !invalid.has(call);
    const refusal: Refusal | undefined = namesNobody
      ? { error: "InvalidPrincipal", certain: true, entity: step.of }
      : (invalid.get(call) ?? refusalOf(ledger, call));
    return refusal ? [{ ...call, ...refusal, blockers: refusal.blockers ?? [] }] : [];
  });
}

/** Of two creates of one thing that nothing removes, either may be refused, and one surely is. */
function hasTwinCreates(ledger: Ledger, failures: Failure[]): boolean {
  return failures.some(({ error, entity, blockers: [grant] }) => {
    if (error !== "EntityAlreadyExists" || !entity) return false;
    const effects = grant ? ledger.grants.get(grant.id)?.effects : ledger.entities.get(entity);
    return effects?.every(({ adds, happens }) => adds && happens === "always");
  });
}

/** CloudFormation undoes an update that fails. Only a delete, which comes in the clean-up, is left failed. */
function rollBack(ledger: Ledger, failures: Failure[]): void {
  const fatal = failures.filter(
    ({ certain, operation }) => certain && operation.kind !== "destroy",
  );
  const stacks = new Set(fatal.map(({ operation }) => operation.instance.stack).filter(isTemplate));
  for (const effect of stacks.size > 0 ? ledger.effects : []) {
    if (stacks.has(effect.operation.instance.stack)) effect.happens = "never";
  }
}

/** Finds the steps that AWS refuses, and marks on every effect whether it still happens. */
export function findRefusals(
  ledger: Ledger,
  operations: Operation[],
  checks: PrincipalCheck[],
  invalid: Map<Call, Refusal>,
) {
  const hopeless = new Set(checks.filter(isHopeless).map(({ operation }) => operation));
  const places = new Map(operations.map((operation, index) => [operation, index]));
  const signature = (failures: Failure[]) =>
    failures.map((each) => [places.get(each.operation), each.position, each.certain]).join(" ");

  let failures: Failure[] = [];
  let progress = new Progress(ledger, failures);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    settleEffects(ledger, progress);
    const found = findFailures(ledger, progress, hopeless, invalid);
    if (signature(found) === signature(failures)) break;
    failures = found;
    progress = new Progress(ledger, failures);
  }

  rollBack(ledger, failures);
  const isSure = failures.some(({ certain }) => certain) || hasTwinCreates(ledger, failures);
  const mayFail = failures.length > 0 || checks.some(({ status }) => status === "unordered");
  const apply: Report["apply"] = isSure ? "fails" : mayFail ? "may-fail" : "succeeds";
  return { failures, skipped: progress.skipped, apply };
}
