// A plan that a filter or an editor has damaged must not pass for one with fewer changes.
import { isListOf, isObject, listOf, objectOf, textOf, type JsonObject } from "@iam-radius/common";
import type { InputProblem } from "../../model/input";
import { areAlike, normalised } from "../arguments/values";
import { listedArguments } from "../keep";
import { refusal } from "../refusals";
import { isSoundEntry } from "../state/recorded";

type Side = "before" | "after";

/** The values that a change with this action must show. */
const ACTION_SIDES = new Map<string, Side[]>([
  ["create", ["after"]],
  ["update", ["before", "after"]],
  ["delete", ["before"]],
]);

export const INCONSISTENT: InputProblem = {
  title: "The plan contradicts itself",
  message:
    "Its list of changes does not lead from its prior state to its planned values, so a filter or an edit has dropped something. Give the output of `terraform show -json tfplan` as it is.",
  blocks: true,
};

export function isSoundChange(entry: unknown): entry is JsonObject {
  if (!isSoundEntry(entry) || !isObject(entry.change) || !textOf(entry.address)) return false;
  const { change, mode } = entry;
  const isShown = (side: Side) =>
    isObject(change[side]) || (side === "after" && change.after_unknown === true);
  const isSoundAction = (action: unknown) =>
    typeof action === "string" &&
    (mode !== "managed" || (ACTION_SIDES.get(action)?.every(isShown) ?? true));
  const actions = listOf(change.actions);
  return actions.length > 0 && actions.every(isSoundAction);
}

/** Refuses a plan whose parts do not have the shapes that Terraform gives them. */
export function checkPlanShape(plan: JsonObject): void {
  const { resource_changes, resource_drift, deferred_changes, action_invocations } = plan;
  const lists = [resource_drift, deferred_changes, action_invocations];
  const objects = [plan.planned_values, plan.prior_state, plan.configuration];
  const isSound =
    Array.isArray(resource_changes ?? []) &&
    lists.every((each) => isListOf(each, isObject)) &&
    objects.every((each) => isObject(each ?? {}));
  if (!isSound) throw refusal("damagedPlan");
}

function isCopy(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || a === b) return a === b;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => isCopy(item, b[at]));
  if (!isObject(a) || !isObject(b)) return false;
  let count = 0;
  for (const name in a) {
    if (!isCopy(a[name], b[name])) return false;
    count++;
  }
  return count === Object.keys(b).length;
}

/** Versions differ on how they write "unset". */
function areSame(a: unknown, b: unknown): boolean {
  return isCopy(a, b) || areAlike(normalised(a), normalised(b));
}

/** The attributes that differ. What is unknown is missing from a planned value. */
function differences(before: unknown, after: unknown): string[] {
  const [old, wanted] = [objectOf(before), objectOf(after)];
  return Object.keys({ ...old, ...wanted }).filter((name) => !areSame(old[name], wanted[name]));
}

function isUnchanged(before: unknown, after: unknown): boolean {
  return isCopy(before, after) || differences(before, after).length === 0;
}

/** Whether the change leads from the object's prior values to its planned ones, where the plan has those. */
export function leadsToPlanned({ mode, type, change }: JsonObject, old: unknown, wanted: unknown) {
  if (mode !== "managed") return true;
  const { actions, before, after } = objectOf(change);
  const [action, ...others] = listOf(actions);
  if (action === "no-op" && others.length === 0 && !isUnchanged(before, after)) return false;
  if (isCopy(old ?? before, before) && isCopy(wanted ?? after, after)) return true;
  const listed = differences(before, after);
  // A plan has each analysed value twice, and both must agree.
  const analysed = listedArguments(textOf(type) ?? "");
  const agrees = (copy: unknown, side: unknown) =>
    !copy ||
    !side ||
    analysed.every(
      (name) => !(name in objectOf(copy)) || areSame(objectOf(copy)[name], objectOf(side)[name]),
    );
  if (!agrees(old, before) || !agrees(wanted, after)) return false;
  const [from, to] = [objectOf(old ?? before), objectOf(wanted)];
  return Object.keys(to).every((name) => listed.includes(name) || areSame(from[name], to[name]));
}

/** Whether an object for which the plan lists no change is planned to stay as the prior state has it. */
export function staysAsItIs(prior: JsonObject | undefined, planned: JsonObject | undefined) {
  if (planned?.mode !== "managed") return true;
  return prior !== undefined && isUnchanged(prior.values, planned.values);
}

/** A refresh-only plan lists no change, and has something to apply only if it found drift or an output changes. */
export function lacksWhatItApplies(plan: JsonObject, changes: JsonObject[]): boolean {
  return (
    plan.applyable === true &&
    changes.length === 0 &&
    !["resource_drift", "output_changes", "action_invocations"].some((field) => field in plan)
  );
}
