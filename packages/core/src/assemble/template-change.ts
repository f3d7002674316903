import { groupBy, orNothing } from "@iam-radius/common";
import type { Input, Resource } from "../model/input";
import { InputError } from "../model/input-error";
import { looseSettingsBetween, settingsBetween, type Lifecycle } from "../model/setting";
import { unknownsIn } from "../model/value";
import { resourceType } from "../resources";
import type { MergedStack } from "./merge";

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function refersTo(resource: Resource, properties: string[], targets: Set<string>): boolean {
  return properties.some((property) =>
    unknownsIn(resource.before?.[property]).some(({ $unknown }) =>
      $unknown.some(({ address }) => targets.has(address)),
    ),
  );
}

/** A replaced resource gets a new id, which may in turn replace those that hold it. */
function findReplaced(old: Map<string, Resource>, wanted: Resource[]): Set<string> {
  const replaced = new Set<string>();
  for (let count = -1; count < replaced.size;) {
    count = replaced.size;
    for (const resource of wanted) {
      const [was, fixed = []] = [
        old.get(resource.address),
        resourceType(resource.type)?.replacedBy,
      ];
      const isEdited = fixed.some(
        (property) => !isSame(was?.before?.[property], resource.before?.[property]),
      );
      if (was && (isEdited || refersTo(resource, fixed, replaced))) replaced.add(resource.address);
    }
  }
  return replaced;
}

function changeBetween(earlier: Input, later: Input): Input {
  const types = new Map(later.resources.map(({ address, type }) => [address, type]));
  const stays = groupBy(earlier.resources, ({ address, type }) => types.get(address) === type);
  const old = new Map(stays.get(true)?.map((resource) => [resource.address, resource]));
  const replaced = findReplaced(old, later.resources);

  const kept = later.resources.map((resource): Resource => {
    const { address, before: after } = resource;
    const was = old.get(address);
    const changed = (lifecycle: Lifecycle) =>
      orNothing(settingsBetween(lifecycle, was?.settings, resource.settings));
    if (!was)
      return {
        ...resource,
        actions: ["create"],
        before: undefined,
        after,
        settings: changed("create"),
      };
    const isReplaced = replaced.has(address);
    const settings = changed(isReplaced ? "replace" : "update");
    const isRepointed = refersTo(resource, Object.keys(after ?? {}), replaced);
    const differsUnseen = was.fingerprint !== resource.fingerprint;
    const isEdited = settings ?? (differsUnseen || !isSame(was.before, after));
    if (!isReplaced && !isRepointed && !isEdited) return { ...resource, settings };
    return {
      ...resource,
      actions: isReplaced ? ["create", "delete"] : ["update"],
      settings,
      governsAccess: differsUnseen || resource.governsAccess,
      before: was.before,
      after,
      dependedOn: was.dependsOn,
    };
  });
  const dropped = (stays.get(false) ?? []).map((resource): Resource => ({
    ...resource,
    actions: [resource.retained ? "forget" : "delete"],
    settings: resource.retained
      ? undefined
      : orNothing(settingsBetween("delete", resource.settings)),
    dependedOn: resource.dependsOn,
    dependsOn: [],
  }));
  return {
    ...later,
    kind: "plan",
    sortsArguments: earlier.sortsArguments && later.sortsArguments,
    gaps: [...(later.gaps ?? []), ...(earlier.gaps ?? []).filter(({ blocks }) => blocks)],
    looseSettings: looseSettingsBetween(earlier.looseSettings, later.looseSettings),
    resources: [...kept, ...dropped],
  };
}

/** Two templates of one stack become the plan that leads from the old one to the new. */
export function pairTemplates(stacks: MergedStack[]): MergedStack[] {
  const templates = stacks.filter(({ input }) => input.kind === "template");
  const [earlier, later] = [
    templates.filter(({ role }) => role === "earlier"),
    templates.filter(({ role }) => role !== "earlier"),
  ];
  const [[old], [wanted]] = [earlier, later];
  if (!old) return stacks;
  if (!wanted || templates.length > 2) {
    throw new InputError(
      "ambiguous",
      "A change of a template takes exactly two: the old one, marked with `--before`, and the new one.",
    );
  }
  const change: MergedStack = {
    ...wanted,
    role: "subject",
    input: changeBetween(old.input, wanted.input),
    files: [...wanted.files, ...old.files],
  };
  const others = stacks.filter((stack) => !templates.includes(stack));
  return [
    change,
    ...others.map((stack): MergedStack =>
      stack.input.kind === "plan" ? stack : { ...stack, role: "context" },
    ),
  ];
}
