import type { BlindSpotKind } from "../model/blind-spots";
import { isChanging } from "../model/changes";
import { code } from "../model/phrases";
import type { Instance, World } from "../model/stack";
import { isGoverningType } from "../resources/unanalysed";

const NOT_ANALYSED: BlindSpotKind = {
  id: "not-analysed",
  title: "Changes that are not analysed",
  message: (subjects) =>
    `The change to ${subjects} bears on access in a way that is not analysed. Read it in the plan or the templates.`,
};

function isUnanalysed({ type, resource }: Instance): boolean {
  return resource.governsAccess === true || (!type && isGoverningType(resource.type));
}

/** The changes that govern access and are not analysed. They keep a plan from being `safe`. */
export function noteUnanalysed({ stacks, blindSpots }: World): Instance[] {
  const unanalysed = stacks
    .flatMap(({ instances }) => instances)
    .filter((instance) => isChanging(instance) && isUnanalysed(instance))
    .filter(({ resource }) => !resource.actions.includes("no-op"));
  for (const { address } of unanalysed) blindSpots.note(NOT_ANALYSED, code(address));
  return unanalysed;
}
