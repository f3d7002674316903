import { withoutKeys } from "../../model/address";
import type { Resource } from "../../model/input";
import { textsOf } from "../../model/json";
import { keepListed } from "../keep";
import { governsAccess } from "../unanalysed";

export function recordedDependencies(list: unknown): string[] {
  return textsOf(list).map(withoutKeys);
}

/** A resource that merely stands, as every one in a state does. */
export function standing(
  address: string,
  type: string,
  values: unknown,
  dependsOn: string[],
): Resource {
  const resource: Resource = { address, type, actions: ["no-op"], dependsOn };
  const before = keepListed(type, values);
  if (before) resource.before = before;
  else if (governsAccess(type, values)) resource.governsAccess = true;
  return resource;
}
