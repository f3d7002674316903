import {
  concatMap,
  numberOf,
  objectOf,
  orNothing,
  parsedOrUndefined,
  textOf,
  type JsonObject,
} from "@iam-radius/common";
import { isManaged, objectKey, type Input, type InputFile, type Resource } from "../../model/input";
import { providerKey } from "../code/providers";
import { withSource } from "../code/with-source";
import { decode } from "../files/decode";
import { hashOfFile } from "../files/hash";
import { OPAQUE } from "../keep";
import { ChangeReader, deferred, looseSetting, TARGETED } from "../plan/changes";
import type { RawInput } from "../secrets/marked";
import { lockedVersion } from "../source/source-providers";
import { readStateObject, secretsOfObject, stateObjects } from "../state/raw-state";
import { toolOf } from "../tool";
import { readEmbeddedSource } from "./embedded-source";
import { readPlanMessage } from "./plan-message";

function byKey(resources: Resource[]): Map<string, Resource> {
  return new Map(
    resources.map((resource) => [objectKey(resource.address, resource.deposed), resource]),
  );
}

function plannedResource(
  entry: JsonObject,
  refreshed: Map<string, Resource>,
  reader: ChangeReader,
): Resource {
  const resource = reader.read(entry, { explain: () => OPAQUE.unknown });
  const recorded = refreshed.get(objectKey(resource.address, resource.deposed));
  resource.provider = providerKey(textOf(entry.provider));
  if (recorded) resource.dependedOn = resource.dependsOn = recorded.dependsOn;
  if (recorded?.createBeforeDestroy) resource.createBeforeDestroy = true;
  return resource;
}

/** The state from before the refresh has the addresses from before any move. */
function addStored(resources: Map<string, Resource>, stored: Resource[]): void {
  const moved = new Map(
    [...resources.values()].map((resource) => [
      objectKey(resource.movedFrom ?? "", resource.deposed),
      resource,
    ]),
  );
  for (const { before, ...old } of stored.filter(isManaged)) {
    if (!before) continue;
    const key = objectKey(old.address, old.deposed);
    const resource = moved.get(key) ?? resources.get(key);
    if (!resource) resources.set(key, { ...old, stored: before });
    else if (JSON.stringify(before) !== JSON.stringify(resource.before)) resource.stored = before;
  }
}

/** Reads the entries of the archive that `terraform plan -out` writes. */
export async function readBinaryPlan(label: string, entries: InputFile[]): Promise<RawInput> {
  const bytesOf = (name: string) =>
    entries.find((entry) => entry.name === name)?.bytes ?? new Uint8Array();
  const stateOf = (name: string) => objectOf(parsedOrUndefined(decode(bytesOf(name))));
  const plan = readPlanMessage(bytesOf("tfplan"));
  const [state, previous] = [stateOf("tfstate"), stateOf("tfstate-prev")];
  const objects = stateObjects(state);
  const refreshed = byKey(objects.map(readStateObject));

  const reader = await ChangeReader.for(plan.changes);
  const planned = plan.changes.map((entry) => plannedResource(entry, refreshed, reader));
  const resources = new Map([...refreshed, ...byKey(planned)]);
  const stored = stateObjects(previous);
  addStored(resources, stored.map(readStateObject));

  const values = new Map(
    objects
      .filter(({ instance }) => !instance.deposed)
      .map((object) => [object.address, object.values]),
  );
  planned.forEach(({ address, actions, deposed }, index) => {
    if (deposed) return;
    if (actions.length === 1 && (actions[0] === "delete" || actions[0] === "forget"))
      values.delete(address);
    else values.set(address, objectOf(objectOf(plan.changes[index]?.change).after));
  });

  const input: Input = {
    version: 2,
    label,
    kind: "plan",
    format: "binary plan",
    complete: !plan.errored,
    tool: toolOf(plan.version, textOf(plan.changes[0]?.provider), plan.lacksStatus),
    lineage: textOf(state.lineage),
    serial: numberOf(state.serial),
    providerVersion: lockedVersion(decode(bytesOf(".terraform.lock.hcl"))),
    problems: [
      ...(plan.targeted ? [TARGETED] : []),
      ...(plan.deferred.length > 0 ? [deferred(plan.deferred.length)] : []),
    ],
    stamp: plan.timestamp ?? hashOfFile(bytesOf("tfplan")).slice(0, 12),
    looseSettings: orNothing([
      ...plan.invocations.map((address) => looseSetting(address, "runs")),
      ...plan.deferred.map((address) => looseSetting(address, "deferred")),
    ]),
    resources: [...resources.values()],
  };
  const source = await readEmbeddedSource(entries, plan.variables, values);
  const secrets = [
    ...reader.secrets,
    ...concatMap([...objects, ...stored], secretsOfObject),
    ...(source?.secrets ?? []),
  ];
  return { ...(source ? withSource(input, source) : input), secrets };
}
