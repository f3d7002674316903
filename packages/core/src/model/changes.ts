import { unique } from "@iam-radius/common";
import type { ChangeAction } from "@iam-radius/contract";
import type { Instance } from "./stack";

/** What a plan does to a managed resource, if anything. */
export function actionOf({ resource, stack }: Instance): ChangeAction | undefined {
  if (stack.role !== "subject" || resource.type.startsWith("data.")) return undefined;
  const { actions, movedFrom, importing } = resource;
  if (actions.length > 1) return "replace";
  const [action] = actions;
  if (action && action !== "no-op" && action !== "read") return action;
  return importing ? "import" : movedFrom ? "move" : undefined;
}

export function isChanging(instance: Instance): boolean {
  return actionOf(instance) !== undefined;
}

/** Adds each instance's `peers`: instances of the same block that the plan cannot tell apart from it. */
export function withPeers(instances: Instance[]): Instance[] {
  if (!instances.some(({ peers }) => peers)) return instances;
  return unique(instances.flatMap((instance) => instance.peers ?? instance));
}
