// Plan JSON describes each object in up to three lists. They are joined here, so that one loop reads them.
import { cached, listOf, objectOf, textOf, type JsonObject } from "@iam-radius/common";
import { objectKey } from "../../model/input";
import { refusal } from "../refusals";
import { addressOf, forEachShown } from "../state/shown-state";
import { checkPlanShape, isSoundChange } from "./soundness";

/** A resource instance, or a deposed object of one. */
export type PlanObject = {
  address: string;
  /** Its entry in `resource_changes`. */
  listed: JsonObject | undefined;
  /** Its entry in `prior_state`. */
  prior: JsonObject | undefined;
  /** Its entry in `planned_values`. */
  planned: JsonObject | undefined;
};

export function keyOfChange(entry: JsonObject): string {
  return objectKey(textOf(entry.address) ?? addressOf(entry), textOf(entry.deposed));
}

/** The plan's objects, those with a change first, and the entries of `resource_changes` that last. */
export function objectsOfPlan(plan: JsonObject): { objects: PlanObject[]; changes: JsonObject[] } {
  checkPlanShape(plan);
  const byKey = new Map<string, PlanObject>();
  const objectAt = (key: string, address: string) =>
    cached(byKey, key, () => ({
      address,
      listed: undefined,
      prior: undefined,
      planned: undefined,
    }));

  const changes: JsonObject[] = [];
  for (const entry of listOf(plan.resource_changes)) {
    if (!isSoundChange(entry)) throw refusal("damagedPlan");
    if (entry.mode === "ephemeral") continue;
    changes.push(entry);
    objectAt(keyOfChange(entry), textOf(entry.address) ?? "").listed = entry;
  }
  forEachShown(objectOf(plan.prior_state).values, (key, address, entry) => {
    objectAt(key, address).prior = entry;
  });
  if (plan.errored !== true) {
    forEachShown(plan.planned_values, (key, address, entry) => {
      objectAt(key, address).planned = entry;
    });
  }
  return { objects: [...byKey.values()], changes };
}
