import { code, counted } from "@iam-radius/common";
import { SETTLED_BY_SNAPSHOT, type BlindSpotKind, type BlindSpots } from "../model/blind-spots";
import { displayName } from "../model/entity";
import type { Prediction } from "../model/prediction";
import { policiesOf } from "../resources/grants";
import { destroyOfUnseenOrder } from "./outcomes";

const CLEARS_UNSEEN: BlindSpotKind = {
  id: "clears-unseen",
  title: "It removes what no input shows",
  message: (subjects) =>
    `At apply time, ${subjects} lists what AWS holds and removes all that its code does not name. No input shows that list, so who loses what cannot be told.`,
  settledBy: SETTLED_BY_SNAPSHOT,
  blocksVerdict: true,
};

const GOES_WITH_ENTITY: BlindSpotKind = {
  id: "goes-with-entity",
  title: "What else a deleted principal has",
  message: (subjects) =>
    `No input lists all that is attached to ${subjects}. Whatever was added outside this stack goes with it, or makes AWS refuse the delete.`,
  settledBy: SETTLED_BY_SNAPSHOT,
};

const UNSEEN_HOLDERS: BlindSpotKind = {
  id: "unseen-holders",
  title: "Holders outside the inputs",
  message: (subjects) =>
    `AWS counts more holders than the inputs show for ${subjects}. The change reaches them too.`,
  settledBy: SETTLED_BY_SNAPSHOT,
};

const UNCHECKED_PRINCIPALS: BlindSpotKind = {
  id: "unchecked-principals",
  title: "Principals that could not be checked",
  message: (subjects) =>
    `No input shows whether ${subjects} exists. AWS refuses a policy that names a principal that does not.`,
  settledBy: SETTLED_BY_SNAPSHOT,
};

const ORDER_UNSEEN: BlindSpotKind = {
  id: "order-unseen",
  title: "An order that the plan cannot show",
  message: (subjects) =>
    `Only the order of the apply brings back what ${subjects} removes. A plan does not show \`create_before_destroy\` on what it merely destroys, and with that flag the grant could end up gone.`,
  settledBy: { kind: "state", command: "terraform state pull > terraform.tfstate" },
};

/** Notes where the apply reaches past what the inputs show. */
export function noteWhatIsUnseen(prediction: Prediction, blindSpots: BlindSpots): void {
  for (const { instance, steps } of prediction.operations) {
    const owned = instance.claims.flatMap((claim) =>
      claim.kind === "owns" ? [claim.scope.id] : [],
    );
    for (const step of steps) {
      if (
        step.kind === "clear" &&
        owned.includes(step.scope.id) &&
        !prediction.isSeen(step.scope)
      ) {
        blindSpots.note(CLEARS_UNSEEN, code(instance.address), step.scope.anchor);
      }
      if (step.kind !== "delete" || !["user", "group"].includes(step.entity.kind)) continue;
      if (prediction.isSeen(policiesOf(step.entity))) continue;
      blindSpots.note(GOES_WITH_ENTITY, displayName(step.entity), step.entity);
    }
  }
  for (const outcome of prediction.grants.values()) {
    const destroyed = destroyOfUnseenOrder(outcome);
    if (destroyed) blindSpots.note(ORDER_UNSEEN, code(destroyed.address), outcome.grant.from);
  }
  for (const [policy, count] of prediction.unseenHolders) {
    const isTouched =
      prediction.documents.get(policy)?.changed || prediction.entities.get(policy)?.effects.length;
    const subject = `${displayName(policy)} (${counted(count, "more holder")})`;
    if (isTouched) blindSpots.note(UNSEEN_HOLDERS, subject, policy);
  }
  for (const { status, text, entity } of prediction.principalChecks) {
    if (status === "unchecked") blindSpots.note(UNCHECKED_PRINCIPALS, code(text), entity);
  }
}
