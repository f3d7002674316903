import { concatMap, isObject, listOf, objectOf, textOf, type JsonObject } from "@iam-radius/common";
import { formatPart, type InstanceKey } from "../../model/address";
import { objectKey, type Resource } from "../../model/input";
import { ArgumentClassifier } from "../arguments/classifier";
import { blockName, typeOf } from "../code/outline";
import { refusal } from "../refusals";
import { markedTexts, type RawInput } from "../secrets/marked";
import { checkFormatVersion, toolOf } from "../tool";
import { isSoundEntry, recordedDependencies, standing } from "./recorded";

export type ShownEntry = { address: string; entry: JsonObject };

export function keyOf(index: unknown): InstanceKey | undefined {
  return typeof index === "string" || typeof index === "number" ? index : undefined;
}

export function addressOf(entry: JsonObject, module?: string, index = entry.index): string {
  const local = formatPart({ name: blockName(entry), key: keyOf(index) });
  return module ? `${module}.${local}` : local;
}

/** `key` is the entry's `objectKey`. */
type Visit = (key: string, address: string, entry: JsonObject) => void;

function visitModule(module: unknown, visit: Visit): void {
  if (
    !isObject(module) ||
    !Array.isArray(module.resources ?? []) ||
    !Array.isArray(module.child_modules ?? [])
  )
    throw refusal("damagedState");
  const prefix = textOf(module.address);
  const start = prefix && `${prefix}.`;
  for (const entry of listOf(module.resources)) {
    if (!isSoundEntry(entry) || !(isObject(entry.values) || entry.values === undefined))
      throw refusal("damagedState");
    // Terraform 0.12 leaves the module and the key out of `address`.
    const written = textOf(entry.address) ?? "";
    const isWhole =
      written.startsWith(start ?? typeOf(entry)) &&
      (entry.index === undefined || written.endsWith("]"));
    const address = isWhole ? written : addressOf(entry, prefix);
    visit(objectKey(address, textOf(entry.deposed_key)), address, entry);
  }
  for (const child of listOf(module.child_modules)) visitModule(child, visit);
}

/** Visits each resource in the `values` of a state, or in a plan's `planned_values`. */
export function forEachShown(values: unknown, visit: Visit): void {
  if (!isObject(values ?? {})) throw refusal("damagedState");
  const { root_module: root = {} } = objectOf(values);
  visitModule(root, visit);
}

export function secretsOfShown(entry: JsonObject): string[] {
  return markedTexts(typeOf(entry), [entry.values], [entry.sensitive_values]);
}

export function readShownResource({ address, entry }: ShownEntry): Resource {
  const resource = standing(
    address,
    typeOf(entry),
    entry.values,
    recordedDependencies(entry.depends_on),
  );
  if (entry.deposed_key) resource.deposed = textOf(entry.deposed_key);
  return resource;
}

/** Reads the output of `terraform show -json` without a plan. */
export async function readShownState(label: string, state: JsonObject): Promise<RawInput> {
  checkFormatVersion(state);
  const byKey = new Map<string, ShownEntry>();
  forEachShown(state.values, (key, address, entry) => byKey.set(key, { address, entry }));
  const entries = [...byKey.values()];
  const classifier = await ArgumentClassifier.for(entries.map(({ entry }) => typeOf(entry)));
  return {
    version: 2,
    label,
    kind: "state",
    format: "state JSON",
    complete: true,
    tool: toolOf(state.terraform_version, textOf(entries[0]?.entry.provider_name)),
    resources: entries.map((shown) => ({
      ...readShownResource(shown),
      settings: classifier.ofStanding(
        typeOf(shown.entry),
        shown.entry.values,
        shown.entry.sensitive_values,
      ),
    })),
    secrets: concatMap(entries, ({ entry }) => secretsOfShown(entry)),
  };
}
