import { formatPart, type InstanceKey } from "../../model/address";
import type { Input, Resource } from "../../model/input";
import { objectOf, objectsOf, textOf, type JsonObject } from "../../model/json";
import { blockName, typeOf } from "../code/outline";
import { checkFormatVersion, toolOf } from "../tool";
import { recordedDependencies, standing } from "./recorded";

export type ShownEntry = { address: string; entry: JsonObject };

export function keyOf(index: unknown): InstanceKey | undefined {
  return typeof index === "string" || typeof index === "number" ? index : undefined;
}

export function addressOf(entry: JsonObject, module?: string, index = entry.index): string {
  const local = formatPart({ name: blockName(entry), key: keyOf(index) });
  return module ? `${module}.${local}` : local;
}

function entriesIn(module: JsonObject): ShownEntry[] {
  const prefix = textOf(module.address);
  const own = objectsOf(module.resources).map((entry) => {
    // Terraform 0.12 leaves the module and the key out of `address`.
    const written = textOf(entry.address) ?? "";
    const isWhole =
      written.startsWith(prefix ? `${prefix}.` : typeOf(entry)) &&
      (entry.index === undefined || written.endsWith("]"));
    return { address: isWhole ? written : addressOf(entry, prefix), entry };
  });
  return own.concat(objectsOf(module.child_modules).flatMap(entriesIn));
}

export function shownEntries(state: JsonObject): ShownEntry[] {
  return entriesIn(objectOf(objectOf(state.values).root_module));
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
export function readShownState(label: string, state: JsonObject): Input {
  checkFormatVersion(state);
  const entries = shownEntries(state);
  return {
    version: 1,
    label,
    kind: "state",
    format: "state JSON",
    complete: true,
    tool: toolOf(state.terraform_version, textOf(entries[0]?.entry.provider_name)),
    resources: entries.map(readShownResource),
  };
}
