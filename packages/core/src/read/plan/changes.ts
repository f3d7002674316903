import type { Action, Gap, Resource } from "../../model/input";
import { objectOf, textOf, textsOf, type JsonObject } from "../../model/json";
import { counted } from "../../model/phrases";
import { keepListed, type Explain } from "../keep";
import { typeOf } from "../code/outline";
import { InputError } from "../../model/input-error";
import { changeGovernsAccess, fingerprintOf } from "../unanalysed";

const ACTIONS: readonly string[] = ["no-op", "create", "read", "update", "delete", "forget"];

function isAction(word: string): word is Action {
  return ACTIONS.includes(word);
}

function actionsOf(change: JsonObject, type: string): Action[] {
  const words = textsOf(change.actions);
  // A data source that is dropped from the state does nothing.
  if (type.startsWith("data."))
    return words.includes("read") || words.includes("create") ? ["read"] : ["no-op"];
  if (words.length > 0 && words.every(isAction)) return words;
  throw new InputError(
    "unsupported",
    "has a change with an action that this version of iam-radius does not know. Upgrade iam-radius, or make the file again with `terraform show -json tfplan`.",
  );
}

/** Reads an entry of `resource_changes`. `sets` tells whether the code sets an argument. */
export function readChange(
  entry: JsonObject,
  explain: Explain,
  sets: (name: string) => boolean,
): Resource {
  const change = objectOf(entry.change);
  const type = typeOf(entry);
  const actions = actionsOf(change, type);
  const resource: Resource = { address: textOf(entry.address) ?? "", type, actions, dependsOn: [] };

  const before = keepListed(type, change.before);
  if (before) resource.before = before;
  if (actions.some((action) => action === "create" || action === "update" || action === "read")) {
    const after = keepListed(type, change.after ?? {}, { mask: change.after_unknown, explain });
    if (after) resource.after = after;
  }

  const isSetButUnknown = (name: string) =>
    objectOf(change.after_unknown)[name] === true && sets(name);
  if (changeGovernsAccess(type, change, isSetButUnknown)) {
    resource.governsAccess = true;
    resource.fingerprint = fingerprintOf(change.after);
  }
  if (entry.deposed) resource.deposed = textOf(entry.deposed);
  if (entry.action_reason) resource.reason = textOf(entry.action_reason);
  if (entry.previous_address && entry.previous_address !== entry.address) {
    resource.movedFrom = textOf(entry.previous_address);
  }
  if (change.importing) resource.importing = true;
  if (actions[0] === "create" && actions[1] === "delete") resource.createBeforeDestroy = true;
  return resource;
}

export const TARGETED: Gap = {
  title: "The plan covers only part of the stack",
  message:
    "It was made with `-target` or `-exclude`, so the next full apply may change more. Plan without them to see that.",
};

export function deferred(count: number): Gap {
  return {
    title: "Some changes are deferred",
    message: `The plan leaves ${counted(count, "change")} for a later plan, which this review does not cover.`,
  };
}
