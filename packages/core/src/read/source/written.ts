import { orNothing } from "@iam-radius/common";
import {
  attempt,
  bare,
  blocksOf,
  expressionOf,
  isNull,
  traversalOf,
  truthOf,
  type Body,
  type Value,
} from "@iam-radius/hcl";
import type { Written } from "../../model/code";
import { forcesReplacement } from "../../resources/replacing";
import { isKeptWhole } from "../keep";
import { ignoredArguments } from "./arguments";
import { conditionsOf } from "./conditions";
import { fingerprintOf } from "./fingerprint";
import type { Declaration } from "./module-code";
import type { ModuleInstance } from "./module-instance";
import { triggersOf } from "./refactoring";
import type { Repeat } from "./repetition";

/** An event that cannot be read may be any. A trigger's `condition` is taken to hold. */
function actionEventsOf(lifecycle: Body): string[] {
  return blocksOf(lifecycle, "action_trigger").flatMap((trigger) => {
    const events = expressionOf(trigger, "events");
    if (events?.kind !== "tuple") return ["after_create", "after_update"];
    return events.items.flatMap((event) => traversalOf(event) ?? []);
  });
}

/** The hashes of the arguments that are not kept: of them all, and of each that cannot change in place. */
export function fingerprintsOf(
  type: string,
  values: Map<string, Value>,
): Pick<Written, "rest" | "fixed"> {
  const unlisted = new Map(
    [...values].filter(([name, value]) => !isNull(value) && !isKeptWhole(type, name)),
  );
  const written: Written = {};
  if (unlisted.size > 0) written.rest = fingerprintOf(unlisted);
  for (const [name, value] of type.startsWith("data.") ? [] : unlisted) {
    if (
      bare(value) !== "" &&
      bare(value) !== false &&
      (name === "description" || forcesReplacement(type, name))
    )
      (written.fixed ??= {})[name] = fingerprintOf(value);
  }
  return written;
}

export function writtenOf(
  module: ModuleInstance,
  block: Declaration,
  { names, unknownCount }: Repeat,
  values: Map<string, Value>,
  fingerprints: Written,
): Written | undefined {
  const written = { ...fingerprints };
  const unknownCounts =
    unknownCount === undefined ? module.unknownCounts : [...module.unknownCounts, unknownCount];
  if (unknownCounts.length > 0) written.repeats = unknownCounts.map(fingerprintOf);
  const policies = [...values].filter(([name]) => /^(?:policy|\w+_policy_arns)$/.test(name));
  const conditions = [...unknownCounts, ...policies.map(([, value]) => value)].flatMap(
    conditionsOf,
  );
  if (conditions.length > 0) written.conditions = conditions;
  const [lifecycle] = blocksOf(block, "lifecycle");
  if (lifecycle) {
    written.ignores = orNothing(ignoredArguments(lifecycle));
    written.triggers = orNothing(triggersOf(module, lifecycle, names));
    const prevents = expressionOf(lifecycle, "prevent_destroy");
    const { evaluator } = module.context;
    if (prevents && attempt(() => truthOf(evaluator.valueOf(prevents, names))))
      written.preventsDestroy = true;
    written.actionEvents = orNothing(actionEventsOf(lifecycle));
  }
  return Object.keys(written).length > 0 ? written : undefined;
}
