import { concatMap, sortedBy, unique } from "@iam-radius/common";
import { isLimiting, isOfOrganization, isOnKey, statementKey } from "@iam-radius/iam";
import type { Entity } from "../../model/entity";
import type { Instance } from "../../model/stack";
import type { AccessModel } from "../model";
import {
  causesOf,
  documentsOf,
  exists,
  isSteady,
  isUntouched,
  presenceOf,
  type AttachedPolicy,
  type Scenario,
  type SourcedStatement,
} from "../principals/attached-policies";
import { predecessorsIn, type Principal } from "../principals/principal";
import { isWhole, type Citation } from "../principals/texts";
import type { ResourcePolicy } from "../resource-policies/resource-policies";
import { arrivesInTime } from "./outages";

/** A role or a resource whose trust or resource policy allows something different after the apply. */
export type ResourcePolicyChange = {
  target: Entity;
  resourcePolicies: Record<Scenario, ResourcePolicy>;
  /** The statements that are in force throughout the apply, if those are fewer than at its end. */
  throughout?: ResourcePolicy;
  /** The statements that come, go or come to mean something else. */
  edited: SourcedStatement[];
  /** The target is there before and after. */
  isEdit: boolean;
  /** Every statement is readable, so none can give back what seems lost. */
  isKnown: boolean;
  causes: Instance[];
};

function editedBetween(before: ResourcePolicy, after: ResourcePolicy): SourcedStatement[] {
  const without = (some: ResourcePolicy, others: ResourcePolicy) => {
    const keys = new Set(others.statements.map(({ statement }) => statementKey(statement)));
    return some.statements.filter(({ statement }) => !keys.has(statementKey(statement)));
  };
  if (before.isRestricted !== after.isRestricted || after.stale.length > 0)
    return [...before.statements, ...after.statements];
  return [...without(before, after), ...without(after, before)];
}

/**
 * Leaves out the statements that are missing for a moment, and those that may be added only after
 * others are removed.
 */
function lasting({ prediction }: AccessModel, policies: AttachedPolicy[]): AttachedPolicy[] {
  const isLeaving = ({ path }: AttachedPolicy) =>
    presenceOf(path, "before") === "present" && !path.every(isSteady);
  const leaving = policies.filter(isLeaving);
  return policies.filter(
    (attached) =>
      isLimiting(attached) ||
      attached.path.every(isSteady) ||
      (!isLeaving(attached) && leaving.every((old) => arrivesInTime(prediction, attached, old))),
  );
}

/** A new name or a boundary changes what a resource policy allows a principal, though no statement changes. */
function callersThatChange({ principals }: AccessModel): Principal[] {
  return principals.filter(
    ({ predecessor, isTouched, attachedPolicies }) =>
      predecessor ??
      (isTouched &&
        attachedPolicies.some(
          (attached) => attached.layer === "boundary" && !isUntouched(attached),
        )),
  );
}

export function findResourcePolicyChanges(model: AccessModel): ResourcePolicyChange[] {
  const { prediction, resourcePolicies, routes } = model;
  const predecessors = predecessorsIn(prediction);
  const replaced = new Set(predecessors.values());
  const changingCallers = callersThatChange(model);
  const spares = ({ statement }: Citation) =>
    statement.effect === "Deny" &&
    (statement.principals?.negated ||
      statement.conditions.some((test) => isOnKey(test, "aws:PrincipalArn")));

  const changes = concatMap(resourcePolicies.targets, (target): ResourcePolicyChange[] => {
    if (replaced.has(target)) return [];
    const [policies, blocks] = [
      resourcePolicies.policiesOn(target),
      resourcePolicies.blocksOn(target),
    ];
    const links = concatMap(policies, ({ text }) => [
      ...routes.to(text.owner, "trust"),
      ...routes.from(text.owner, "resource-policy"),
    ]);
    const moving = [...links, ...blocks].filter(({ fate }) => fate !== "kept");
    const changed = policies.filter((attached) => !isUntouched(attached));
    const old = predecessors.get(target) ?? target;
    const sparing =
      changingCallers.length > 0
        ? resourcePolicies
            .at(target, "least")
            .statements.filter((each) => !isOfOrganization(each.attached) && spares(each))
        : [];
    if (changed.length + moving.length + sparing.length === 0) return [];
    const isEdit = exists(prediction, old, "before") && exists(prediction, target, "least");
    // A new role's trust in its service is not worth reporting, and the graph has no edge for it.
    if (links.length === 0 && !isEdit) return [];

    const [before, least, most] = [
      resourcePolicies.at(old, "before"),
      resourcePolicies.at(target, "least"),
      resourcePolicies.at(target, "most"),
    ];
    const kept = lasting(model, policies);
    const isRaced =
      least.statements.length !== most.statements.length || editedBetween(least, most).length > 0;
    const gapped = policies.filter((attached) => !kept.includes(attached));
    return [
      {
        target,
        resourcePolicies: { before, least, most: isRaced ? most : least },
        throughout:
          gapped.length > 0 && isEdit ? resourcePolicies.of(target, "least", kept) : undefined,
        edited: [
          ...editedBetween(before, least),
          ...editedBetween(least, most),
          ...sparing,
          ...least.statements.filter(({ attached }) => gapped.includes(attached)),
        ],
        isEdit,
        isKnown: policies.every((attached) => documentsOf(attached, "after").every(isWhole)),
        causes: unique([
          ...changed.flatMap(causesOf),
          ...moving
            .filter(({ note, grant }) => note ?? grant.kind === "block")
            .flatMap(({ causes }) => causes),
        ]),
      },
    ];
  });
  return sortedBy(changes, ({ target }) => target.id);
}
