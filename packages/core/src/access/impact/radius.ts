import { append, concatMap } from "@iam-radius/common";
import type { Entity } from "../../model/entity";
import type { Instance } from "../../model/stack";
import type { AccessModel } from "../model";
import type { Dependents } from "../paths/dependents";
import type { ImpactLine, PrincipalImpact } from "./lines";

export type Radius = {
  principals: Entity[];
  workloads: Entity[];
  /** Used only to rank changes: a loss outweighs a brief outage, which outweighs a gain. */
  harm: number;
};

function weightOf({ side, raced, permit }: ImpactLine): number {
  if (side === "lost") return raced ? 50 : 100;
  if (side === "gained") return permit.level === "full" || permit.level === "permissions" ? 20 : 2;
  return side === "interrupted" ? 5 : 0;
}

function harmOf({ entries, unreadPolicies }: PrincipalImpact): number {
  const floor = unreadPolicies.length > 0 ? 10 : 0;
  return entries.reduce((worst, entry) => Math.max(worst, weightOf(entry)), floor);
}

/** Who and what each change reaches, also where another policy spares them the loss. */
export function radiusFinder(
  model: AccessModel,
  impacts: PrincipalImpact[],
  dependents: Dependents,
) {
  const byChange = new Map<Instance, PrincipalImpact[]>();
  for (const impact of impacts) {
    for (const cause of impact.causes) append(byChange, cause, impact);
  }
  // Whatever runs as a role relies on its trust policy too.
  const rewrittenRoles = new Map<Instance, Entity[]>();
  for (const { of, changed, causes } of model.prediction.documents.values()) {
    if (changed && of.kind === "role")
      for (const cause of causes) append(rewrittenRoles, cause, of);
  }

  return (change: Instance): Radius => {
    const own = byChange.get(change) ?? [];
    const rewritten = rewrittenRoles.get(change) ?? [];
    const direct = concatMap(own, ({ principals }) => principals).concat(rewritten);
    if (direct.length === 0) return { principals: [], workloads: [], harm: 0 };
    const { principals, workloads } = dependents.of(direct, Math.max(1, byChange.size));
    const harms = own.map(harmOf);
    const worst = harms.reduce((a, b) => Math.max(a, b), 0);

    return {
      principals: [...new Set([...direct, ...principals])].filter(
        ({ kind }) => kind !== "workload",
      ),
      workloads,
      harm: harms.reduce((a, b) => a + b, 0) + worst * (principals.length + workloads.length),
    };
  };
}
