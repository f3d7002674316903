import { code, concatMap, oncePer, partOf, unique, type Concern } from "@iam-radius/common";
import { withoutKeys } from "../model/address";
import { withoutEnvironment } from "../model/code";
import { actionOf } from "../model/changes";
import { isAside } from "../model/entity";
import { shortHashOf } from "../model/hash";
import type { Resource } from "../model/input";
import type { Operation, Prediction } from "../model/prediction";
import { settingsBetween, type UnanalysedArgument, type UnanalysedEdit } from "../model/setting";
import { instancesOf, type Instance, type Stack } from "../model/stack";
import type { Uncertainty } from "../model/uncertainty";
import { unknownsIn, type Attributes } from "../model/value";
import type { AccessModel } from "./model";
import { tagReader } from "./tags";

/** One thing that keeps a change from being `safe` without being analysed. */
type Unanalysed = UnanalysedEdit & { stack: Stack; instance?: Instance };

function changedSettings(model: AccessModel): Unanalysed[] {
  const { stacks, mode } = model.world;
  const readsTag = tagReader(model);
  const subjects = stacks.filter(({ role }) => role === "subject");
  const changes: [Instance, UnanalysedArgument[] | undefined][] =
    mode === "comparison"
      ? comparedSettings(stacks)
      : instancesOf(subjects)
          .filter(({ resource }) => resource.settings && acts(resource))
          .map((instance) => [instance, instance.resource.settings]);
  const tagOf = (name: string) => /^tags\.(.*)/s.exec(name)?.[1] ?? "";
  return [
    ...concatMap(changes, ([instance, settings = []]) =>
      settings
        .filter(
          ({ concern, name }) => concern !== "tag" || readsTag(instance.resource.type, tagOf(name)),
        )
        .map((setting) => ({ ...setting, ...placeOf(instance) })),
    ),
    ...subjects
      .filter(({ kind }) => kind === "plan")
      .flatMap((stack) => (stack.input.looseSettings ?? []).map((each) => ({ ...each, stack })))
      .filter(({ concern }) => concern !== "tag" || readsTag("", "")),
  ];
}

const acts = ({ actions }: Resource) =>
  actions.some((each) => each !== "no-op" && each !== "forget");
const placeOf = (instance: Instance) => ({
  address: instance.address,
  stack: instance.stack,
  instance,
});
const asWhole = (instance: Instance, concern: Concern): Unanalysed => ({
  ...placeOf(instance),
  name: "",
  concern,
  hash: "",
});

/** Between two states, a resource is known by its address. */
function comparedSettings(stacks: Stack[]): [Instance, UnanalysedArgument[]][] {
  const byAddress = (role: Stack["role"]) =>
    new Map(
      stacks
        .filter((stack) => stack.role === role)
        .flatMap(({ instances }) => instances.map((each) => [each.address, each] as const)),
    );
  const [old, current] = [byAddress("earlier"), byAddress("subject")];
  return Array.from(new Map([...old, ...current]), ([address, instance]) => {
    const [before, after] = [old.get(address), current.get(address)];
    const lifecycle = !before ? "create" : after ? "update" : "delete";
    return [
      instance,
      settingsBetween(lifecycle, before?.resource.settings, after?.resource.settings),
    ];
  });
}

/** Deletes and renames with no account snapshot: they may cut off users that the inputs do not show. */
function unseenHolders({ prediction, world }: AccessModel): Unanalysed[] {
  const snapshots = world.stacks.filter(({ kind, input }) => kind === "snapshot" && input.complete);
  const seen = new Set(
    snapshots.flatMap(({ instances }) => instances.map(({ account }) => account)),
  );
  return concatMap(prediction.operations, ({ instance, steps }) =>
    concatMap(steps, (step) => {
      const ends = step.kind === "delete" || step.kind === "rename";
      const entity = ends ? step.entity : undefined;
      if (
        !entity ||
        isAside(entity) ||
        partOf(entity) === "branch" ||
        entity.kind === "control-policy"
      )
        return [];
      // Skip a delete that never happens, as when AWS refuses it.
      if (!prediction.entities.get(entity)?.effects.some(({ adds }) => !adds)) return [];
      return entity.account && seen.has(entity.account) ? [] : [asWhole(instance, "deleted")];
    }),
  );
}

/** Deleting a resource also deletes its policy and permissions, and Terraform plans nothing for those. */
function takenAlong({ world }: AccessModel): Unanalysed[] {
  return world.stacks.flatMap(({ instances }) => {
    const replaced = new Set(
      instances.filter((each) => actionOf(each) === "replace").map(({ block }) => block),
    );
    const isOnReplaced = ({ resource }: Instance) =>
      !acts(resource) &&
      resource.settings?.some(({ name }) => name === "") &&
      resource.dependsOn.some((block) => replaced.has(block));
    const hit = replaced.size > 0 ? instances.filter(isOnReplaced) : [];
    return hit.map((instance) => asWhole(instance, "taken-along"));
  });
}

function unmodelledValues({ prediction }: AccessModel): Unanalysed[] {
  const changing = prediction.operations.map(({ instance }) => instance);
  return unique(changing.filter(({ type }) => type?.unmodelledIn !== undefined)).flatMap(
    (instance) => {
      const { type, before, after, resource } = instance;
      const names = unique(
        [before, after].flatMap((values) => (values && type?.unmodelledIn?.(values)) ?? []),
      );
      const textOf = (values: Attributes | undefined, name: string) =>
        JSON.stringify(values?.[name] ?? null);
      return names
        .filter((name) => textOf(resource.before, name) !== textOf(resource.after, name))
        .map((name): Unanalysed => ({
          ...placeOf(instance),
          name,
          concern: "policy",
          hash: shortHashOf(textOf(resource.after, name)),
        }));
    },
  );
}

/** Its settings are known, though the resource that it belongs to may not be there yet. */
function isWhollyKnown({ resource: { after = {} }, isExcerpt }: Instance): boolean {
  return (
    !isExcerpt &&
    Object.entries(after).every(
      ([name, value]) =>
        /^(bucket|function_name|region|account_id)$/.test(name) ||
        unknownsIn(value).every(({ $unknown, opaque }) => $unknown.length === 0 && !opaque),
    )
  );
}

/** Flags attachments and the like whose principal or policy is not shown: they may still change access. */
function claimless({ prediction }: AccessModel): Unanalysed[] {
  const saysNothing = ({ instance, kind }: Operation) =>
    instance.type?.claims &&
    !instance.type.defines &&
    !(instance.type.mayClaimNothing && isWhollyKnown(instance)) &&
    (kind === "destroy" ? instance.claimsBefore : instance.claims).length === 0;
  return prediction.operations
    .filter(saysNothing)
    .map(({ instance }) => asWhole(instance, "claimless"));
}

function configEdits({ world }: AccessModel): Unanalysed[] {
  const stack = world.stacks.find(({ role }) => role === "subject");
  if (!stack) return [];
  return (world.options.configEdits ?? []).map(({ entry, value }) => ({
    stack,
    address: ".iam-radius.yaml",
    name: entry,
    concern: "config",
    hash: shortHashOf(value),
  }));
}

function causesOfChanges({ grants, documents }: Prediction): Instance[] {
  const changes = [
    ...[...grants.values()].filter(({ fate }) => fate !== "kept"),
    ...[...documents.values()].filter(({ changed }) => changed),
  ];
  return concatMap(changes, ({ causes }) => causes);
}

/** A block that is likely the provider's own counts only where its stack would otherwise be `safe`. */
function withoutUnlikely({ prediction }: AccessModel, all: Unanalysed[]): Unanalysed[] {
  const isUnlikely = ({ unknown }: Unanalysed) => unknown === "likely-default";
  if (!all.some(isUnlikely)) return all;
  const reasons = [...causesOfChanges(prediction), ...all.filter((each) => !isUnlikely(each))];
  const reviewed = new Set(reasons.map(({ stack }) => stack));
  return all.filter((each) => !isUnlikely(each) || !reviewed.has(each.stack));
}

/**
 * The reference check keeps an edit from passing as `safe`. Where the report already shows a change
 * to the same block, in any environment of the stack, it would only repeat that.
 */
function withoutRepeats({ prediction }: AccessModel, all: Unanalysed[]): Unanalysed[] {
  if (!all.some(({ concern }) => concern === "inexact")) return all;
  const blockOf = ({ stack, address }: { stack: Stack; address: string }) =>
    `${withoutEnvironment(stack.name)} ${withoutKeys(address)}`;
  const others = all.filter(({ concern }) => concern !== "inexact");
  const shown = new Set([...causesOfChanges(prediction), ...others].map(blockOf));
  return all.filter((each) => each.concern !== "inexact" || !shown.has(blockOf(each)));
}

function toUncertainty({ stack, instance, ...argument }: Unanalysed): Uncertainty {
  const isDeleted = argument.concern === "deleted";
  return {
    code: isDeleted ? "deleted-unseen" : "not-analysed",
    subject: code(argument.address),
    entity: isDeleted ? instance?.before?.self : undefined,
    stack,
    instance,
    argument,
  };
}

const SOURCES = [
  configEdits,
  changedSettings,
  unmodelledValues,
  unseenHolders,
  takenAlong,
  claimless,
];

/** All that keeps the change from being `safe` and is not analysed. */
export const findUnanalysed = oncePer((model: AccessModel): Uncertainty[] => {
  const all = SOURCES.flatMap((find) => find(model));
  return withoutUnlikely(model, withoutRepeats(model, all)).map(toUncertainty);
});
