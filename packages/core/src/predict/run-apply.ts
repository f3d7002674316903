import { cached, concatMap, groupBy } from "@iam-radius/common";
import type { Report } from "@iam-radius/contract";
import type { AwsState } from "../assemble/aws-state";
import { namesPrincipals } from "../model/entity";
import type { Effect, Failure, Likelihood, Operation } from "../model/prediction";
import type { Step } from "../model/resource-type";
import type { World } from "../model/stack";
import { invalidCalls, type ManagedPaths, type Refusal } from "./invalid-calls";
import { Ledger, type Call } from "./ledger";
import { presenceAt } from "./presence";
import { checkPrincipals, isHopeless } from "./principal-checks";
import { refusalOf } from "./refusals";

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

  /** Whether the step takes effect. A create refused as a duplicate counts, as the thing exists anyway. */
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
  return concatMap(ledger.calls, (call): Failure[] => {
    if (progress.reaches(call) === "never") return [];
    const { step, operation } = call;
    const namesNobody =
      step.kind === "write" &&
      namesPrincipals(step.of) &&
      hopeless.has(operation) &&
      !invalid.has(call);
    const refusal: Refusal | undefined = namesNobody
      ? { error: "InvalidPrincipal", certain: true, entity: step.of }
      : (invalid.get(call) ?? refusalOf(ledger, call));
    return refusal ? [{ ...call, ...refusal, blockers: refusal.blockers ?? [] }] : [];
  });
}

/** Whether two resources create the same thing. Order decides which fails, but the apply surely does. */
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
  const stacks = new Set(
    fatal.map(({ operation }) => operation.instance.stack).filter(({ tool }) => tool.rollsBack),
  );
  for (const effect of stacks.size > 0 ? ledger.effects : []) {
    if (stacks.has(effect.operation.instance.stack)) effect.happens = "never";
  }
}

/**
 * A refusal stops later calls, which may cause or prevent other refusals, so the search repeats until
 * a round gives an earlier result. If the results alternate, each of their refusals is possible and
 * none is certain.
 */
function settle(ledger: Ledger, find: (progress: Progress) => Failure[]) {
  const numbers = new Map<Step, number>();
  const numberOf = (step: Step) => cached(numbers, step, () => numbers.size);
  const rounds: { signature: string; failures: Failure[] }[] = [];
  const follow = (failures: Failure[]) => {
    const progress = new Progress(ledger, failures);
    settleEffects(ledger, progress);
    return { failures, progress };
  };
  let current = follow([]);
  for (let signature = ""; ;) {
    rounds.push({ signature, failures: current.failures });
    const found = find(current.progress);
    signature = found.map(({ step, certain }) => `${numberOf(step)} ${certain}`).join();
    const repeated = rounds.findIndex((round) => round.signature === signature);
    if (repeated === rounds.length - 1) return current;
    if (repeated >= 0) {
      const byStep = groupBy(
        rounds.slice(repeated).flatMap(({ failures }) => failures),
        ({ step }) => step,
      );
      return follow(Array.from(byStep.values(), ([failure]) => ({ ...failure, certain: false })));
    }
    current = follow(found);
  }
}

/** Records every call of the apply, and finds which of them AWS refuses and which still happen. */
export function runApply(
  world: World,
  awsState: AwsState,
  operations: Operation[],
  paths: ManagedPaths,
) {
  const ledger = new Ledger(awsState, operations, world.directory);
  // These checks run before failures are worked out, so they assume that every planned call is made.
  const principalChecks = checkPrincipals(world, ledger, operations);
  const invalid = invalidCalls(ledger, paths);

  const hopeless = new Set(principalChecks.filter(isHopeless).map(({ operation }) => operation));
  const { failures, progress } = settle(ledger, (soFar) =>
    findFailures(ledger, soFar, hopeless, invalid),
  );
  rollBack(ledger, failures);
  const isSure = failures.some(({ certain }) => certain) || hasTwinCreates(ledger, failures);
  const mayFail =
    failures.length > 0 || principalChecks.some(({ status }) => status === "unordered");
  const apply: Report["apply"] = isSure ? "fails" : mayFail ? "may-fail" : "succeeds";
  return { ledger, principalChecks, failures, skipped: progress.skipped, apply };
}
