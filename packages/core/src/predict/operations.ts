import type { Operation } from "../model/prediction";
import type { Step } from "../model/resource-type";
import type { Instance, Stack } from "../model/stack";
import { clear } from "../resources/builders";

/** A list that has not been refreshed yet will be before the apply, and then holds its whole scope. */
function unlistedRemovals({ type, claimsBefore, resource }: Instance): Step[] {
  if (!resource.unrefreshed || type?.defines) return [];
  return claimsBefore.flatMap((claim) =>
    claim.kind === "owns" ? [clear(claim.scope, claim.members)] : [],
  );
}

function operationsOfInstance(instance: Instance): Operation[] {
  const { type, before, after, resource } = instance;
  const acts = resource.type.startsWith("data.") ? undefined : type;
  const updateSteps = () => (before && after ? (acts?.update?.(before, after) ?? []) : []);
  // A workload is known by its address, so its replacement only changes what it runs as.
  const isSwap = before && after && type?.defines && type.defines.name === undefined;

  return resource.actions.flatMap((action): Operation[] => {
    if (action === "update" || action === "read") {
      return [{ instance, kind: "update", steps: updateSteps() }];
    }
    if (action === "create") {
      const steps = isSwap ? updateSteps() : after && acts?.create?.(after);
      return [{ instance, kind: "create", steps: steps ?? [] }];
    }
    if (action === "delete") {
      const steps = before && !isSwap ? acts?.destroy?.(before) : [];
      const unlisted = steps?.length ? unlistedRemovals(instance) : [];
      return [{ instance, kind: "destroy", steps: [...(steps ?? []), ...unlisted] }];
    }
    return [];
  });
}

/** Every operation of the plans under review, those without a step included: they order the others. */
export function operationsOf(stacks: Stack[]): Operation[] {
  return stacks
    .filter(({ role, kind }) => role === "subject" && kind === "plan")
    .flatMap((stack) => stack.instances.flatMap(operationsOfInstance));
}
