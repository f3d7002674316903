// The ways in which a role that was left out can affect the answer without being named by the change.
// Each is recognised in the analysis of the roles that were kept.
import { concatMap, hasWildcard, isDefined, unique } from "@iam-radius/common";
import type { AccessModel } from "../access/model";
import { assumeLinks, mayChangeChains } from "../access/paths/assume";
import { takeoverLinks } from "../access/paths/takeovers";
import { RISKY_ACTIONS } from "../access/paths/techniques";
import { adminStatement } from "../access/principals/admin";
import type { Principal } from "../access/principals/principal";
import { principalsAllowed } from "../access/principals/shortlist";
import { isChanging } from "../model/changes";
import type { Entity } from "../model/entity";
import type { Analysis } from "../rules/rule";
import { instancesOf } from "../model/stack";

/** An edit that leaves its access as it is counts too, since its existing issues are then shown. */
function isEdited({ entity, isTouched, attachedPolicies }: Principal): boolean {
  const declarations = concatMap(attachedPolicies, ({ text, path }) => [
    text.owner.definedBy,
    ...concatMap(path, ({ wantedBy }) => wantedBy),
  ]);
  return isTouched || [entity.definedBy, ...declarations].filter(isDefined).some(isChanging);
}

/**
 * Whether the change alters a path of privilege escalation. Any role can be on the same path, or can
 * decide whether the escalation is new.
 */
function touchesEscalation(model: AccessModel): boolean {
  const risky = principalsAllowed(model, RISKY_ACTIONS);
  if (risky.some(isEdited) || mayChangeChains(model)) return true;
  const notAdministrators = risky.filter(({ most }) => !adminStatement(most));
  const graphs = [takeoverLinks(model, notAdministrators, "most"), assumeLinks(model, "most")];
  const links = graphs.flatMap((graph) => notAdministrators.flatMap((each) => graph.from(each)));
  return unique(links).some(({ targets }) => [...targets.keys()].some((each) => each.isTouched));
}

function namedInPolicyOf({ resourcePolicies, namedPrincipals }: AccessModel, target: Entity) {
  return resourcePolicies.at(target, "most").statements.map((each) => namedPrincipals.of(each));
}

/** Whether a role in the answer trusts everyone or an ARN pattern, so that any role may assume it. */
function trustsByPattern({ access: { model, impact } }: Analysis): boolean {
  const shown = new Set(concatMap(impact, (row) => row.principals.concat(row.dependents ?? [])));
  return model.principals
    .filter(({ entity }) => shown.has(entity.id))
    .flatMap(({ entity }) => namedInPolicyOf(model, entity))
    .some((named) => named.isAnyone || named.arnPatterns.length + named.sparedPatterns.length > 0);
}

/** The roles that a resource's policy admits or exempts decide whether anyone can still change its policy. */
function namesRolesByWildcard(model: AccessModel): boolean {
  return model.resourcePolicies.targets
    .filter(({ kind }) => kind !== "role")
    .flatMap((target) => namedInPolicyOf(model, target))
    .some((named) => [...named.arnPatterns, ...named.sparedPatterns].some(hasWildcard));
}

/** Among several accounts, a resource with no provider is placed by the resources that it depends on. */
function guessesAccounts({ world }: AccessModel): boolean {
  const analysed = instancesOf(world.stacks).filter(({ before, after }) => before ?? after);
  const accounts = unique(analysed.map(({ account }) => account.id)).filter(isDefined);
  return accounts.length > 1 && analysed.some(({ resource }) => resource.provider === undefined);
}

export function needsWholePlan(analysis: Analysis): boolean {
  const { model } = analysis.access;
  return (
    touchesEscalation(model) ||
    trustsByPattern(analysis) ||
    namesRolesByWildcard(model) ||
    guessesAccounts(model)
  );
}
