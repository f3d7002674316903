import { concatMap, hasPlaceholder, oncePer } from "@iam-radius/common";
import { isKnownAction, likelyMeant, resourceAdvice, type Permit } from "@iam-radius/iam";
import type { AccessModel } from "../model";
import type { PrincipalImpact } from "./lines";

/**
 * Leaves out the actions that allow nothing, and so are neither gained nor lost: misspelt ones, and
 * those that fit none of their resources. The rule `ineffective-statement` reports them.
 */
export function withoutIneffective(
  { data: { catalogue } }: AccessModel,
  impacts: PrincipalImpact[],
): PrincipalImpact[] {
  const effectivePart = oncePer((permit: Permit): Permit => {
    const { level, resources } = permit;
    // Access to an EKS cluster is modelled as actions that AWS's catalogue has no resources for.
    if (permit.actions.some((action) => action.startsWith("kubernetes:"))) return permit;
    if (level !== undefined && resources.includes("*")) return permit;
    const isIneffective = (action: string) =>
      isKnownAction(catalogue, action)
        ? resourceAdvice(catalogue, action, resources)
        : likelyMeant(catalogue, action);
    const actions = permit.actions.filter(
      (action) => hasPlaceholder(action) || !action.includes(":") || !isIneffective(action),
    );
    if (actions.length === permit.actions.length) return permit;
    return { ...permit, actions, key: actions.join() + permit.key.slice(permit.key.indexOf("\n")) };
  });
  return impacts.map((impact) => ({
    ...impact,
    entries: concatMap(impact.entries, (entry) => {
      const permit = effectivePart(entry.permit);
      if (permit.actions.length === 0) return [];
      return [permit === entry.permit ? entry : { ...entry, permit }];
    }),
  }));
}
