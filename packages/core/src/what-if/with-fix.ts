import { editsOf, type AnalysisOptions, type WhatIfQuery } from "@iam-radius/contract";
import { analyze } from "../analyze";
import { assemble } from "../assemble";
import { withoutKeys } from "../model/address";
import type { Input, Resource } from "../model/input";
import type { Stack } from "../model/stack";
import { asPlan } from "./as-plan";
import { withEdit } from "./fix-edits";
import { cannotPreview } from "./fix-values";

/** Source holds no change, so the edited code simply declares something else. */
function asDeclared(resources: Resource[]): Resource[] {
  return resources
    .filter(({ actions }) => !/^(delete|forget)$/.test(actions.join()))
    .map((each) => ({
      ...each,
      before: each.after ?? each.before,
      after: undefined,
      actions: ["no-op"],
    }));
}

/** The inputs as they would be with one fix of one finding made in the code. */
export async function withFix(
  inputs: Input[],
  options: AnalysisOptions,
  query: WhatIfQuery,
): Promise<Input[]> {
  const { findings } = await analyze(inputs, options);
  const finding = findings.find(({ id }) => id === query.finding);
  const fix = finding?.fixes[query.fix ?? 0];
  if (!finding || !fix) throw cannotPreview("this revision does not have it");
  const steps = editsOf(fix);
  if (!steps) throw cannotPreview("it takes more than edits of the code");

  const world = assemble(inputs, options);
  const blocks = steps.flatMap(({ edit }) =>
    "block" in edit ? edit.block : "blocks" in edit ? edit.blocks : [],
  );
  const wanted = blocks.length > 0 ? blocks : finding.addresses.slice(0, 1).map(withoutKeys);
  const candidates = world.stacks.filter(
    ({ role, instances }) =>
      role !== "earlier" && wanted.every((block) => instances.some((each) => each.block === block)),
  );
  const edited =
    candidates.length > 1 ? candidates.find(({ name }) => name === finding.stack) : candidates[0];
  if (!edited || world.mode === "comparison")
    throw cannotPreview("these files hold no plan of its stack");

  let resources = edited.input.resources;
  const holders = edited.instances.filter(
    ({ type, claims }) =>
      !type?.defines && claims.length > 0 && claims.every(({ kind }) => kind === "holds"),
  );
  const pairs = new Set(holders.map(({ address }) => address));
  for (const step of steps) resources = await withEdit(resources, step, pairs);
  const inputOf = (stack: Stack): Input => {
    const input = stack.kind === "snapshot" ? stack.input : { ...stack.input, stack: stack.name };
    if (stack !== edited) return input;
    if (stack.kind === "source") return { ...input, resources: asDeclared(resources) };
    const isStale = stack.kind === "state";
    return asPlan(
      stack,
      input,
      resources.map((each) => (isStale ? { ...each, unrefreshed: true } : each)),
    );
  };
  return world.stacks.map(inputOf);
}
