import { concatMap } from "@iam-radius/common";
import type { Operation } from "../model/prediction";
import type { Step } from "../model/resource-type";
import { instancesOf, type Instance, type Stack } from "../model/stack";
import { clear } from "../resources/builders";

/** A real plan would first refresh this exclusive list, so its destroy also removes unlisted members. */
function unlistedRemovals({ type, claimsBefore, resource, stack }: Instance): Step[] {
  if (!resource.unrefreshed || type?.defines || stack.input.derived) return [];
  return claimsBefore.flatMap((claim) =>
    claim.kind === "owns" ? [clear(claim.scope, claim.members)] : [],
  );
}

/** Adds the steps that create and delete the entities inside a resource to the operation's own steps. */
function withHosted(
  { type, before, after }: Instance,
  kind: Operation["kind"],
  steps: Step[],
): Step[] {
  if (!type?.hosts) return steps;
  const old = kind === "create" ? undefined : before && type.hosts.entity(before);
  const made = kind === "destroy" ? undefined : after && type.hosts.entity(after);
  if (old === made) return steps;
  return [
    ...(made
      ? [{ kind: "create", entity: made, ifPresent: type.hosts.isUnique && "refuse" } as const]
      : []),
    ...steps,
    ...(old ? [{ kind: "delete" as const, entity: old, blockedBy: [] }] : []),
  ];
}

function operationsOfInstance(instance: Instance): Operation[] {
  const { type, before, after, resource } = instance;
  if (resource.actions.every((action) => action === "no-op")) return [];
  const acts = resource.type.startsWith("data.") ? undefined : type;
  const updateSteps = () => (before && after ? (acts?.update?.(before, after) ?? []) : []);
  // A workload is known by its address, so its replacement only changes what it runs as.
  const isSwap = before && after && type?.defines && type.defines.name === undefined;

  const operation = (kind: Operation["kind"], steps: Step[] = []) => ({
    instance,
    kind,
    steps: withHosted(instance, kind, steps),
  });
  return concatMap(resource.actions, (action) => {
    if (action === "update" || action === "read") return [operation("update", updateSteps())];
    if (action === "create")
      return [operation("create", isSwap ? updateSteps() : after && acts?.create?.(after))];
    if (action !== "delete") return [];
    const steps = (before && !isSwap && acts?.destroy?.(before)) || [];
    const unlisted = steps.length > 0 ? unlistedRemovals(instance) : [];
    return [operation("destroy", [...steps, ...unlisted])];
  });
}

/** Every operation of the plans under review, those without a step included: they order the others. */
export function operationsOf(stacks: Stack[]): Operation[] {
  const plans = stacks.filter(({ role, kind }) => role === "subject" && kind === "plan");
  return concatMap(instancesOf(plans), operationsOfInstance);
}
