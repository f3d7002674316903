// Keeps the code valid when a patch deletes a block that other blocks refer to.
import { reachable, unique } from "@iam-radius/common";
import type { FixStep } from "@iam-radius/contract";
import { moduleOf } from "../model/address";
import type { FileEdit } from "../model/copies";
import type { Instance, Stack } from "../model/stack";
import { relativeTo } from "./hcl";
import { uniqueBlocksIn } from "./patcher/blocks";
import { blocksOf, referrersOf } from "./site";

/** Whether a block waits for a resource or a module call, directly or through others. */
function waitsFor(stack: Stack, block: string, target: string): boolean {
  const dependenciesOf = (each: string) =>
    blocksOf(stack)
      .get(each)
      ?.flatMap(({ resource }) => resource.dependsOn);
  const awaited = [...reachable([block], dependenciesOf)];
  return awaited.some((each) => each === target || each.startsWith(`${target}.`));
}

function resourcesAddedTo(module: string, steps: FixStep[]): string[] {
  return steps
    .filter(({ edit }) => edit?.kind === "add-blocks" && edit.module === module)
    .flatMap(({ hcl = "" }) => uniqueBlocksIn(hcl))
    .filter((block) => block.startsWith("resource "))
    .map((block) => block.slice("resource ".length));
}

/**
 * Points each `depends_on` that names a deleted block at what gives the access afterwards: the
 * resources that the fix adds, or else the finding's `instances` that stay. An edit is `undefined` for
 * any other reference, and where it would make a cycle.
 */
export function editsOfDependents(
  stack: Stack,
  steps: FixStep[],
  instances: Instance[],
): (FileEdit | undefined)[] {
  const deleted = steps.flatMap(({ edit }) => (edit?.kind === "delete-blocks" ? edit.blocks : []));
  const staying = unique(
    instances.filter((instance) => instance.stack === stack).map(({ block }) => block),
  ).filter((block) => !deleted.includes(block));

  return deleted.flatMap((block) => {
    const module = moduleOf(block);
    const added = resourcesAddedTo(module, steps);
    const kept = added.length > 0 ? [] : staying.filter((each) => moduleOf(each) === module);
    const text = [...added, ...kept.map((each) => relativeTo(module, each))].join(", ");
    return referrersOf(stack, block, deleted).map(({ address, dependsOn }) => {
      if (!dependsOn || !text) return undefined;
      if (kept.some((each) => waitsFor(stack, each, address))) return undefined;
      const [start, end] = dependsOn.range;
      return { file: dependsOn.file, start, end, text };
    });
  });
}
