import { withoutKeys } from "../../model/address";
import { objectKey, type Gap, type Input, type Resource } from "../../model/input";
import { listOf, objectOf, objectsOf, textOf, type JsonObject } from "../../model/json";
import { blockName, moduleOrigins, typeOf } from "../code/outline";
import { keepListed } from "../keep";
import {
  addressOf,
  keyOf,
  readShownResource,
  shownEntries,
  type ShownEntry,
} from "../state/shown-state";
import { checkFormatVersion, toolOf } from "../tool";
import { deferred, readChange, TARGETED } from "./changes";
import { PlanCode } from "./plan-code";
import { recordedDependencies } from "../state/recorded";

function isLasting(entry: JsonObject): boolean {
  return entry.mode !== "ephemeral";
}

function changeKey(entry: JsonObject): string {
  return objectKey(textOf(entry.address) ?? addressOf(entry), textOf(entry.deposed));
}

/** Reads the output of `terraform show -json PLAN`. */
export function readPlanJson(label: string, plan: JsonObject): Input {
  checkFormatVersion(plan);
  const changes = objectsOf(plan.resource_changes).filter(isLasting);
  const prior = new Map<string, ShownEntry>();
  for (const shown of shownEntries(objectOf(plan.prior_state))) {
    prior.set(objectKey(shown.address, textOf(shown.entry.deposed_key)), shown);
  }
  const addresses = [
    ...changes.map((entry) => textOf(entry.address) ?? ""),
    ...Array.from(prior.values(), (shown) => shown.address),
  ];
  const code = new PlanCode(plan, new Set(addresses.map(withoutKeys)));

  const resources = new Map<string, Resource>();
  for (const entry of changes) {
    const key = changeKey(entry);
    resources.set(key, plannedResource(entry, prior.get(key), code));
  }
  let unplanned = 0;
  for (const [key, shown] of prior) {
    if (resources.has(key)) continue;
    if (shown.entry.mode !== "data") unplanned++;
    resources.set(key, standingResource(shown, code));
  }
  for (const entry of objectsOf(plan.resource_drift)) addDrift(entry, resources);

  return {
    version: 1,
    label,
    kind: "plan",
    format: "plan JSON",
    complete: plan.errored !== true,
    tool: toolOf(
      plan.terraform_version,
      textOf((changes[0] ?? prior.values().next().value?.entry)?.provider_name),
      "errored" in plan && !("applyable" in plan) && !("complete" in plan),
    ),
    providers: code.providers.configurations,
    providerVersion: code.providers.version,
    modules: moduleOrigins(code.root),
    gaps: gapsOf(plan, changes.length > 0 && unplanned > 0),
    resources: [...resources.values()],
  };
}

function plannedResource(
  entry: JsonObject,
  prior: ShownEntry | undefined,
  code: PlanCode,
): Resource {
  const origin = code.originOf(textOf(entry.address) ?? "", blockName(entry), keyOf(entry.index));
  const resource = readChange(
    entry,
    (path) => code.explain(origin, path),
    (name) => origin?.block.expressions[name] !== undefined,
  );
  if (prior) resource.dependedOn = recordedDependencies(prior.entry.depends_on);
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

export function addDrift(entry: JsonObject, resources: Map<string, Resource>): void {
  const type = typeOf(entry);
  const change = objectOf(entry.change);
  const stored = keepListed(type, change.before);
  if (!stored || type.startsWith("data.")) return;
  const key = changeKey(entry);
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

function gapsOf(plan: JsonObject, passesOverSome: boolean): Gap[] {
  const deferrals = listOf(plan.deferred_changes).length;
  if (deferrals > 0) return [deferred(deferrals)];
  if (plan.errored === true) return [];
  return plan.complete === false || passesOverSome ? [TARGETED] : [];
}
