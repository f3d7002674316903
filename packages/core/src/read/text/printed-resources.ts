import { parseAddress } from "../../model/address";
import { objectKey, type Resource } from "../../model/input";
import { textOf, type JsonObject } from "../../model/json";
import { HIDDEN_KEY, isUnknown, type Attributes } from "../../model/value";
import { keepListed, listedArguments, OPAQUE, Unresolved } from "../keep";
import { changeGovernsAccess, fingerprintOf } from "../unanalysed";
import { attributesInId } from "./ids";
import type { Printed, Run } from "./scan";

function unchangedInId(type: string, side: JsonObject, other: JsonObject): JsonObject {
  const entries = Object.entries(attributesInId(type, textOf(side.id) ?? other.id));
  return Object.fromEntries(entries.filter(([name]) => !(name in other)));
}

/** What is not printed is unset, unless the text says that it hides something. */
function sideOf(type: string, side: JsonObject, other: JsonObject): Attributes | undefined {
  const { [HIDDEN_KEY]: hidesSome, ...shown } = side;
  const unset = listedArguments(type).filter((name) => !hidesSome || name in other);
  return keepListed(type, {
    ...Object.fromEntries(unset.map((name) => [name, null])),
    // What is hidden does not change, so the old id tells it for both sides.
    ...(hidesSome ? unchangedInId(type, side, other) : {}),
    ...shown,
  });
}

/** Only the code can make a plan set an argument to something new. */
function plainlyConfigured({ actions, before, after = {} }: Resource): string[] {
  return Object.keys(after).filter((name) => {
    const value = after[name];
    if (value === null || isUnknown(value)) return false;
    return actions.includes("create") || JSON.stringify(value) !== JSON.stringify(before?.[name]);
  });
}

function plannedResource(printed: Printed): Resource {
  const { address, type, actions, reason, deposed, movedFrom, importing } = printed;
  const resource: Resource = {
    address,
    type,
    actions,
    reason,
    deposed,
    movedFrom,
    importing,
    dependsOn: [],
  };
  const isNew = actions.join() === "create" || actions[0] === "read";
  if (!isNew) resource.before = sideOf(type, printed.before, printed.after);
  if (isNew || actions.includes("create") || actions[0] === "update") {
    resource.after = sideOf(type, printed.after, printed.before);
    resource.configured = resource.after && plainlyConfigured(resource);
    resource.opaque = true;
  }
  if (actions.join() === "create,delete") resource.createBeforeDestroy = true;
  const changesToUnknown = (name: string) =>
    printed.after[name] === OPAQUE && actions[0] === "update";
  const hidesDocument = (name: string) =>
    changesToUnknown(name) || isPartlyShown(printed.after[name]);
  if (changeGovernsAccess(type, printed, hidesDocument)) {
    resource.governsAccess = true;
    resource.fingerprint = fingerprintOf(printed.after);
  }
  return resource;
}

function isPartlyShown(value: unknown): boolean {
  return value instanceof Unresolved && value.unknown.shown !== undefined;
}

function withDrift(
  { address, type, actions, before, after }: Printed,
  planned: Resource | undefined,
): Resource {
  const resource: Resource = {
    address,
    type,
    actions: ["no-op"],
    dependsOn: [],
    ...planned,
    stored: sideOf(type, before, after),
  };
  if (actions[0] === "delete") return resource;
  const drifted = sideOf(type, after, before);
  return { ...resource, drifted, before: drifted && { ...drifted, ...planned?.before } };
}

export function resourcesOf({ printed, refreshed }: Run): Resource[] {
  const resources = new Map<string, Resource>();
  for (const entry of printed.filter(({ section }) => section !== "drift")) {
    // Without headings, the instances of one block have one address.
    const taken =
      resources.has(objectKey(entry.address, entry.deposed)) && !entry.address.endsWith("]");
    const address = taken ? `${entry.address}[${resources.size}]` : entry.address;
    resources.set(objectKey(address, entry.deposed), plannedResource({ ...entry, address }));
  }
  for (const entry of printed.filter(({ section }) => section === "drift")) {
    resources.set(entry.address, withDrift(entry, resources.get(entry.address)));
  }
  const movedAway = new Set(printed.map(({ movedFrom }) => movedFrom));
  for (const [address, id] of refreshed) {
    const type = parseAddress(address).resource.name.replace(/\.[^.]*$/, "");
    const known = keepListed(type, attributesInId(type, id));
    const resource = resources.get(address);
    if (!resource && !movedAway.has(address))
      resources.set(address, { address, type, actions: ["no-op"], before: known, dependsOn: [] });
    // It was refreshed and yet is created, so the refresh found it gone.
    else if (resource?.actions.join() === "create") resource.stored ??= known;
  }
  return [...resources.values()];
}
