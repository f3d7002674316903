import { code, counted } from "@iam-radius/common";
import { displayName } from "../model/entity";
import type { Scope } from "../model/grant";
import type { Prediction } from "../model/prediction";
import { uncertainty, type Uncertainty } from "../model/uncertainty";
import { policiesOf } from "../resources/grants";
import { destroyOfUnseenOrder } from "./outcomes";

/** Where the apply reaches past what the inputs show. */
export function* whatIsUnseen(prediction: Prediction): Generator<Uncertainty> {
  for (const { instance, steps } of prediction.operations) {
    const owns = ({ id }: Scope) =>
      instance.claims.some((claim) => claim.kind === "owns" && claim.scope.id === id);
    for (const step of steps) {
      if (step.kind === "clear" && owns(step.scope) && !prediction.isSeen(step.scope)) {
        yield uncertainty("clears-unseen", code(instance.address), step.scope.anchor);
      }
      if (step.kind !== "delete" || !["user", "group"].includes(step.entity.kind)) continue;
      if (prediction.isSeen(policiesOf(step.entity))) continue;
      yield uncertainty("goes-with-entity", displayName(step.entity), step.entity);
    }
  }
  for (const outcome of prediction.grants.values()) {
    const destroyed = destroyOfUnseenOrder(outcome);
    if (destroyed) yield uncertainty("order-unseen", code(destroyed.address), outcome.grant.from);
  }
  for (const [policy, count] of prediction.unseenHolders) {
    const isTouched =
      prediction.documents.get(policy)?.changed || prediction.entities.get(policy)?.effects.length;
    const subject = `${displayName(policy)} (${counted(count, "more attachment")})`;
    if (isTouched) yield uncertainty("unseen-holders", subject, policy);
  }
  for (const { status, text, entity } of prediction.principalChecks) {
    if (status === "unchecked") yield uncertainty("unchecked-principals", code(text), entity);
  }
}
