import type { Prediction } from "../model/prediction";
import type { World } from "../model/stack";
import { compareHoldings } from "./compare";
import { findHoldings } from "./holdings";
import { invalidCalls, type ManagedPaths } from "./invalid-calls";
import { findConflicts, findWants, foreseeLaterApplies } from "./later-applies";
import { Ledger } from "./ledger";
import { operationsOf } from "./operations";
import { Order } from "./order";
import { applyOutcomes, indexByEntity } from "./outcomes";
import { checkPrincipals } from "./principal-checks";
import { addPrincipalLinks } from "./principal-links";
import { findRefusals } from "./refusals";
import { addTemplateCycles } from "./template-cycles";
import { noteWhatIsUnseen } from "./unseen";

/** What becomes of every grant, entity and document, over every order that the tool allows. */
export function predict(world: World, paths: ManagedPaths): Prediction {
  const current = world.stacks.filter(({ role }) => role !== "earlier");
  const holdings = findHoldings(current);
  const operations = operationsOf(current);
  const order = new Order(operations);
  const ledger = new Ledger(holdings, operations, order, world.directory);
  const principalChecks = checkPrincipals(world, ledger, operations);
  const { failures, skipped, apply } = findRefusals(
    ledger,
    operations,
    principalChecks,
    invalidCalls(ledger, paths),
  );

  const wants = findWants(current);
  const outcomes = applyOutcomes(ledger, current, wants.byGrant);
  if (world.mode !== "plan") compareHoldings(world, holdings, outcomes, wants.byGrant);
  const conflicts = findConflicts(wants, outcomes);
  const stalePrincipals = addPrincipalLinks(world, ledger, outcomes);
  addTemplateCycles(world, outcomes);
  foreseeLaterApplies(outcomes, wants.owners, conflicts, apply);

  const prediction: Prediction = {
    apply,
    ...outcomes,
    operations,
    failures,
    skipped,
    owners: wants.owners,
    conflicts,
    principalChecks,
    stalePrincipals,
    unseenHolders: holdings.unseenHolders,
    grantsAt: indexByEntity(outcomes.grants),
    isSeen: (scope) => ledger.isSeen(scope),
    precedes: (first, second) => order.precedes(first, second),
  };
  noteWhatIsUnseen(prediction, world.blindSpots);
  return prediction;
}
