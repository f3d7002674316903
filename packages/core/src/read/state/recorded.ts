import { isObject, objectOf, textOf, textsOf, type JsonObject } from "@iam-radius/common";
import { lengthOfModules, withoutKeys } from "../../model/address";
import type { Resource } from "../../model/input";
import { symbolFor } from "../../model/symbol";
import { typeOf } from "../code/outline";
import { keepListed } from "../keep";

export function recordedDependencies(list: unknown): string[] {
  return textsOf(list).map(withoutKeys);
}

/** Whether an entry of a plan or a state says what it is, and its address says the same. */
export function isSoundEntry(entry: unknown): entry is JsonObject {
  if (!isObject(entry) || !textOf(entry.type)) return false;
  const { mode, address } = entry;
  if (mode !== "managed" && mode !== "data" && mode !== "ephemeral") return false;
  if (address === undefined || mode === "ephemeral") return true;
  if (typeof address !== "string") return false;
  const [type, start] = [typeOf(entry), lengthOfModules(address)];
  return address.startsWith(type, start) && address[start + type.length] === ".";
}

/** A resource with no planned change, as in a state. */
export function standing(
  address: string,
  type: string,
  values: unknown,
  dependsOn: string[],
): Resource {
  const resource: Resource = { address, type, actions: ["no-op"], dependsOn };
  const before = keepListed(type, values);
  if (before) resource.before = before;
  // The description is not kept, but a change to it replaces a policy, so its hash is.
  const description = before && textOf(objectOf(values).description);
  if (description)
    resource.written = { fixed: { description: symbolFor("", JSON.stringify(description)) } };
  return resource;
}
