// Plan JSON leaves `dynamic` blocks out of its configuration. One whose `for_each` is unknown shows only
// as a block that is unknown as a whole, and so does a block that the provider fills in by itself.
import { loadBlocks } from "@iam-radius/aws-data";
import {
  isObject,
  itemsOf,
  listOf,
  objectOf,
  objectsOf,
  orNothing,
  textOf,
  unique,
  type JsonObject,
} from "@iam-radius/common";
import { withoutKeys } from "../../model/address";
import type { Resource } from "../../model/input";
import { lifecycleOf, mattersOn, type UnanalysedArgument } from "../../model/setting";
import type { ArgumentClassifier } from "../arguments/classifier";
import { modulesIn, traversalsIn, type Outline } from "../code/outline";
import { Unresolved } from "../keep";
import { marksAny } from "../secrets/marked";

/** Plan JSON marks an unknown in `mask`, and the binary plan's reader puts it in `value`. */
function isUnknownAt(value: unknown, mask: unknown, path: string[]): boolean {
  const [name, ...rest] = path;
  if (name === undefined) return mask === true || value instanceof Unresolved;
  const masks = itemsOf(mask);
  return itemsOf(value).some((item, index) => {
    const isBlock = isObject(item) && !(item instanceof Unresolved);
    return isBlock && isUnknownAt(item[name], objectOf(masks[index])[name], rest);
  });
}

/** Marks the blocks of a planned resource that are unknown as a whole and can decide access. */
export type BlockMarker = (resource: Resource, change: JsonObject) => void;

export async function blockMarkerFor(
  types: string[],
  classifier: ArgumentClassifier,
): Promise<BlockMarker> {
  const blocks = await loadBlocks(unique(types));
  return (resource, { after, after_unknown }) => {
    for (const [name, isComputed] of blocks.get(resource.type) ?? []) {
      if (!isUnknownAt(after, after_unknown, name.split("."))) continue;
      const concern = classifier.concernOfBlock(resource.type, name);
      if (!concern || resource.settings?.some((each) => each.name === name)) continue;
      const setting: UnanalysedArgument = { name, concern, hash: "", unknown: "unshown" };
      if (!mattersOn(lifecycleOf(resource.actions) ?? "update", setting)) continue;
      // On an update the provider keeps a block that it filled in, so only the code makes it unknown.
      const mayBeFilledIn = isComputed && resource.actions.includes("create");
      if (mayBeFilledIn) (resource.unknownBlocks ??= []).push({ name, concern });
      else (resource.settings ??= []).push(setting);
    }
  };
}

/** Every traversal that the configuration shows, from the root module and without keys. */
function shownReads(root: Outline): Set<string> {
  const reads = modulesIn(root).flatMap(({ prefix, resources, modules, outputs }) => {
    const calls = Array.from(modules.values(), ({ caller }) => caller?.call);
    const own = [...resources.values(), ...calls].flatMap((block) => [
      ...traversalsIn(block?.expressions),
      ...(block?.repetition ?? []),
    ]);
    const all = [...own, ...[...outputs.values()].flatMap((output) => output.reads)];
    return all.map((traversal) => prefix + withoutKeys(traversal));
  });
  return new Set(reads);
}

/** No `for_each` can loop over one of these. */
const SINGLE_TEXT = /(?:^|_)(?:id|arn|name|json|url|uri|bucket|version|endpoint|address)$/;

/** An attribute that is a single text and has a visible reader is accounted for, though a block may test it too. */
type Source = { block: string; isAccountedFor: boolean };

/**
 * The resources with an unknown attribute that a `dynamic` block may read. The plan lists all attributes
 * that its changes depend on.
 */
function possibleSources(plan: JsonObject, root: Outline): Source[] {
  const relevant = objectsOf(plan.relevant_attributes);
  if (relevant.length === 0) return [];
  const masks = new Map(
    objectsOf(plan.resource_changes).map(({ address, change }) => [
      address,
      objectOf(objectOf(change).after_unknown),
    ]),
  );
  const open = new Set(
    [...masks].flatMap(([address, mask]) => (marksAny(mask) ? withoutKeys(String(address)) : [])),
  );
  const shown = shownReads(root);
  return relevant.flatMap(({ resource, attribute }) => {
    const block = withoutKeys(textOf(resource) ?? "");
    const name = textOf(listOf(attribute)[0]);
    const mask = masks.get(resource);
    // A resource with `count` or `for_each` that is read as a whole is listed without its keys.
    const isUnknown = mask
      ? marksAny(name === undefined ? mask : mask[name])
      : resource === block && open.has(block);
    const isAccountedFor =
      name === undefined
        ? shown.has(block)
        : SINGLE_TEXT.test(name) && (shown.has(`${block}.${name}`) || shown.has(block));
    return isUnknown ? { block, isAccountedFor } : [];
  });
}

/** Without the source, a block that the provider may fill in counts if the code may have made it unknown. */
export function markPossibleDynamicBlocks(
  plan: JsonObject,
  root: Outline,
  resources: Resource[],
): void {
  const doubtful = resources.filter(({ unknownBlocks }) => unknownBlocks);
  if (doubtful.length === 0) return;
  const sources = possibleSources(plan, root);
  if (sources.length === 0) return;
  const all = unique(sources.map(({ block }) => block));
  const suspect = unique(sources.filter((each) => !each.isAccountedFor).map(({ block }) => block));
  const dependencies = new Map(
    resources.map(({ address, dependsOn }) => [withoutKeys(address), dependsOn]),
  );
  for (const resource of doubtful) {
    const own = withoutKeys(resource.address);
    // A resource cannot read itself, or one that waits for it.
    const canRead = (source: string) => source !== own && !dependencies.get(source)?.includes(own);
    if (!all.some(canRead)) continue;
    const unknown = suspect.some(canRead) ? "maybe-default" : "likely-default";
    const settings = (resource.unknownBlocks ?? []).map((block): UnanalysedArgument => ({
      ...block,
      hash: "",
      unknown,
    }));
    resource.settings = orNothing([...(resource.settings ?? []), ...settings]);
  }
}
