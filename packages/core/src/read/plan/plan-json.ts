import {
  concatMap,
  listOf,
  objectOf,
  objectsOf,
  orNothing,
  textOf,
  type JsonObject,
} from "@iam-radius/common";
import { withoutKeys } from "../../model/address";
import { shortHashOf } from "../../model/hash";
import { objectKey, type InputProblem, type Resource } from "../../model/input";
import type { UnanalysedEdit } from "../../model/setting";
import { isOfAws } from "../arguments/other-providers";
import { blockName, moduleOrigins, typeOf } from "../code/outline";
import { keepListed } from "../keep";
import type { RawInput } from "../secrets/marked";
import { recordedDependencies } from "../state/recorded";
import { keyOf, readShownResource, secretsOfShown, type ShownEntry } from "../state/shown-state";
import { checkFormatVersion, toolOf } from "../tool";
import { ChangeReader, deferred, looseSetting, secretsOfChange, TARGETED } from "./changes";
import { PlanCode } from "./plan-code";
import { keyOfChange, objectsOfPlan, type PlanObject } from "./plan-objects";
import { INCONSISTENT, lacksWhatItApplies, leadsToPlanned, staysAsItIs } from "./soundness";
import { markPossibleDynamicBlocks } from "./unknown-blocks";

/** Reads the output of `terraform show -json PLAN`. */
export async function readPlanJson(label: string, plan: JsonObject): Promise<RawInput> {
  checkFormatVersion(plan);
  const { objects, changes } = objectsOfPlan(plan);
  const reader = await ChangeReader.for(changes);
  const existing = objects.filter(({ listed, prior }) => listed ?? prior);
  const code = new PlanCode(plan, new Set(existing.map(({ address }) => withoutKeys(address))));
  const { resources, passedOver, secrets, areConsistent } = readObjects(
    plan,
    objects,
    reader,
    code,
  );
  markPossibleDynamicBlocks(plan, code.root, resources);
  const drift = objectsOf(plan.resource_drift);

  // A refresh-only plan passes over everything, and what has left the code would have been destroyed.
  const unplanned = passedOver.filter(
    ({ address, entry }) => changes.length > 0 || !code.originOf(address, blockName(entry)),
  );
  const isPartial = changes.length > 0 && unplanned.length > 0;
  const listsEachOnce = objects.filter(({ listed }) => listed).length === changes.length;
  const isWhole =
    listsEachOnce &&
    !(plan.complete === true && isPartial) &&
    (plan.errored === true || (areConsistent && !lacksWhatItApplies(plan, changes)));

  return {
    version: 2,
    label,
    kind: "plan",
    format: "plan JSON",
    complete: plan.errored !== true,
    tool: toolOf(
      plan.terraform_version,
      textOf((changes[0] ?? existing[0]?.prior)?.provider_name),
      "errored" in plan && !("applyable" in plan) && !("complete" in plan),
    ),
    providers: code.providers.configurations,
    providerVersion: code.providers.version,
    modules: moduleOrigins(code.root),
    moduleFolders: code.moduleFolders,
    problems: isWhole ? problemsOf(plan, isPartial) : [INCONSISTENT],
    stamp: textOf(plan.timestamp) ?? shortHashOf(JSON.stringify(plan.configuration ?? changes)),
    looseSettings: orNothing(looseSettingsOf(plan, unplanned)),
    resources: withDrift(resources, drift),
    secrets: [...reader.secrets, ...concatMap(drift, secretsOfChange), ...secrets],
  };
}

/** Checks and reduces each object in turn, so that a large plan is fetched from memory only once. */
function readObjects(
  plan: JsonObject,
  objects: PlanObject[],
  reader: ChangeReader,
  code: PlanCode,
) {
  const resources: Resource[] = [];
  const passedOver: ShownEntry[] = [];
  const secrets: string[] = [];
  const defersSome = listOf(plan.deferred_changes).length > 0;
  let areConsistent = true;
  for (const { address, listed, prior, planned } of objects) {
    areConsistent &&= listed
      ? leadsToPlanned(listed, prior?.values, planned?.values)
      : defersSome || staysAsItIs(prior, planned);
    if (listed) resources.push(plannedResource(listed, prior, code, reader));
    else if (prior) {
      resources.push(standingResource({ address, entry: prior }, code));
      if (prior.mode !== "data") passedOver.push({ address, entry: prior });
    }
    if (prior) for (const text of secretsOfShown(prior)) secrets.push(text);
  }
  return { resources, passedOver, secrets, areConsistent };
}

function plannedResource(
  entry: JsonObject,
  prior: JsonObject | undefined,
  code: PlanCode,
  reader: ChangeReader,
): Resource {
  const origin = code.originOf(textOf(entry.address) ?? "", blockName(entry), keyOf(entry.index));
  const resource = reader.read(entry, {
    explain: (path) => code.explain(origin, path),
    unknownAt: (path, isComputed) => code.unknownAt(origin, path, isComputed),
  });
  if (prior) resource.dependedOn = recordedDependencies(prior.depends_on);
  if (origin) code.describe(resource, origin);
  else if (resource.type.includes("aws_")) resource.provider = code.providers.sole;
  return resource;
}

/** A data source that was read while planning, or a resource that the plan passed over. */
function standingResource(shown: ShownEntry, code: PlanCode): Resource {
  const resource = readShownResource(shown);
  const origin = code.originOf(shown.address, blockName(shown.entry), keyOf(shown.entry.index));
  if (origin) {
    resource.dependedOn = resource.dependsOn;
    code.describe(resource, origin);
  }
  return resource;
}

/** Gives each drifted resource its values from before the refresh, and adds those that are gone. */
function withDrift(resources: Resource[], drift: JsonObject[]): Resource[] {
  if (drift.length === 0) return resources;
  const byKey = new Map(resources.map((each) => [objectKey(each.address, each.deposed), each]));
  for (const entry of drift) addDrift(entry, byKey);
  return [...byKey.values()];
}

function addDrift(entry: JsonObject, resources: Map<string, Resource>): void {
  const type = typeOf(entry);
  const change = objectOf(entry.change);
  const stored = keepListed(type, change.before);
  if (!stored || type.startsWith("data.")) return;
  const key = keyOfChange(entry);
  const resource = resources.get(key);
  if (resource) resource.stored = stored;
  else if (!change.after) {
    resources.set(key, {
      address: textOf(entry.address) ?? "",
      type,
      actions: ["no-op"],
      stored,
      dependsOn: [],
    });
  }
}

function problemsOf(plan: JsonObject, passesOverSome: boolean): InputProblem[] {
  const deferrals = listOf(plan.deferred_changes).length;
  if (deferrals > 0) return [deferred(deferrals)];
  if (plan.errored === true) return [];
  return plan.complete === false || passesOverSome ? [TARGETED] : [];
}

function looseSettingsOf(plan: JsonObject, passedOver: ShownEntry[]): UnanalysedEdit[] {
  const addresses = (list: unknown) =>
    objectsOf(list).map(
      (each) => textOf(objectOf(each.resource_change).address ?? each.address) ?? "",
    );
  // Only Terraform from 1.8 says that it was targeted. Otherwise, a destroy may have been dropped.
  const isExplained = plan.complete === false || plan.errored === true;
  const unlisted = isExplained ? [] : passedOver.filter(({ entry }) => isOfAws(typeOf(entry)));
  return [
    ...addresses(plan.action_invocations).map((address) => looseSetting(address, "runs")),
    ...addresses(plan.deferred_changes).map((address) => looseSetting(address, "deferred")),
    ...unlisted.slice(0, 1).map(({ address }) => looseSetting(address, "passed-over")),
  ];
}
