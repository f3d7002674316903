import { concatMap, reachable, textOf } from "@iam-radius/common";
import { withoutKeys } from "../model/address";
import type { Input, Resource } from "../model/input";
import { resourceType } from "../resources";
import { POLICY_DOCUMENT_SOURCE } from "../resources/helpers";
import { WORKLOADS } from "../resources/workload-table";
import { deadEndTest, isManagedPolicy } from "./dead-ends";
import { IDENTITY_POLICY, isUnchanged } from "./edits";
import { nameIn, namesIn, PARTS_OF_ROLE, ROLE, rolesAmong, textsAt, type Role } from "./roles";

const ACCOUNT_IN_ARN = /:\d{12}:/;

/** An identity policy may name roles and workloads as its resources, which does nothing to them. */
function namesInValues({ type, stored, before, after }: Resource): string[] {
  const isIdentityPolicy = IDENTITY_POLICY.test(type);
  return concatMap([stored, before, after], (values) =>
    namesIn(isIdentityPolicy ? { ...values, policy: null } : values),
  );
}

const isChangedOrDrifted = (resource: Resource) =>
  !isUnchanged(resource) || resource.stored !== undefined;

/** A policy document counts through the resources that use it, which have its text too. */
const isOnlyDocument = (resource: Resource) =>
  (isManagedPolicy(resource) || resource.type === POLICY_DOCUMENT_SOURCE) && isUnchanged(resource);

/**
 * Whether the roles that a resource names must stay. They must for any resource that changes. They
 * must also for unchanged ones, such as a bucket's policy or an exclusive attachment, except for a
 * role's own resources and for workloads.
 */
function needsItsRoles(resource: Resource): boolean {
  const { type, before } = resource;
  if (isOnlyDocument(resource)) return false;
  if (isChangedOrDrifted(resource)) return true;
  return before !== undefined && !PARTS_OF_ROLE.has(type) && !(type in WORKLOADS);
}

/** The roles that such resources name, and the holders of the policies that they name. */
function rolesNamed(resources: Resource[], roles: Map<string, Role>): Role[] {
  const naming = resources.filter(needsItsRoles);
  const names = new Set(concatMap(naming, namesInValues));
  // To attach a policy to one role does nothing to its other holders.
  const others = naming.filter(({ type }) => type.includes("_iam_") && !PARTS_OF_ROLE.has(type));
  const policies = new Set(concatMap(others, namesInValues));
  return concatMap(roles, ([name, role]) =>
    names.has(name) || role.attached.some((arn) => policies.has(nameIn(arn))) ? [role] : undefined,
  );
}

/** The whole plan may still have to be analysed afterwards, so to leave out only a few roles does not pay. */
const isMajority = (some: Role[], all: Map<string, Role>) => some.length > all.size / 2;

const definitionsOf = ({ parts }: Role) => parts.filter(({ type }) => type === ROLE);

/**
 * A provider's account is told from the ARNs of its resources. So one resource stays, with its role,
 * for each provider and each account that they show, and one of those that show none.
 */
function oneForEachProviderAndAccount(roles: Role[]): Role[] {
  const firsts = new Map<string, Role>();
  for (const role of roles) {
    for (const { provider, before } of [...role.parts, ...role.workloads]) {
      const arn = textOf(before?.arn ?? before?.policy_arn) ?? "";
      const key = `${provider} ${ACCOUNT_IN_ARN.exec(arn)?.[0]}`;
      if (!firsts.has(key)) firsts.set(key, role);
    }
  }
  return [...firsts.values()];
}

/** The roles that the change reaches or that a path may lead through, and all whom those trust. */
async function rolesToKeep(resources: Resource[], roles: Map<string, Role>): Promise<Set<Role>> {
  const named = new Set(rolesNamed(resources, roles));
  const others = [...roles.values()].filter((role) => !named.has(role));
  if (!isMajority(others, roles)) return new Set(roles.values());
  const isDeadEnd = await deadEndTest(resources, others);
  const trustedBy = (definitions: Resource[]) =>
    concatMap(definitions, ({ before }) => namesIn(before?.assume_role_policy)).flatMap(
      (name) => roles.get(name) ?? [],
    );
  // A role that is updated or moved is not among `roles`, and its trust policy is among what it names.
  const starts = [
    ...named,
    ...others.filter((role) => !isDeadEnd(role)),
    ...oneForEachProviderAndAccount(others),
  ];
  return reachable(starts, (role) => trustedBy(definitionsOf(role)));
}

/** A workload that another resource names, such as a function with a permission, stays without its role. */
function withoutNamed(workloads: Resource[], resources: Resource[]): Resource[] {
  const candidates = new Set(workloads);
  const naming = resources.filter(
    (each) => needsItsRoles(each) || (each.type in WORKLOADS && !candidates.has(each)),
  );
  const names = new Set(concatMap(naming, namesInValues));
  return workloads.filter(({ type, before }) => {
    const { labels = [], aliases = [] } = resourceType(type)?.defines ?? {};
    const own = concatMap([...labels, ...aliases], (path) => textsAt(before, path));
    return !own.some((text) => names.has(namesIn(text).at(-1) ?? ""));
  });
}

/**
 * The plan without the unchanged roles that its change cannot reach, and without the unchanged
 * resources of which nothing is analysed. One instance of each block stays, with no values, so that the
 * order of the apply is the same. `undefined` if most roles have to stay.
 */
export async function withoutUnreached(plan: Input): Promise<Input | undefined> {
  const { resources } = plan;
  const roles = rolesAmong(resources);
  const kept = await rolesToKeep(resources, roles);
  const unreached = [...roles.values()].filter((role) => !kept.has(role));
  if (!isMajority(unreached, roles)) return undefined;
  const workloads = concatMap(unreached, (role) => role.workloads);
  const leftOut = new Set([
    ...concatMap(unreached, ({ parts }) => parts),
    ...withoutNamed(workloads, resources),
  ]);

  const dependenciesOfBlock = new Map<string, string[]>();
  const narrowed = concatMap(resources, (resource): Resource[] | undefined => {
    const { address, type, provider, actions, dependsOn, before, stored, settings } = resource;
    const hasNoValues = !(before ?? stored ?? settings) && isUnchanged(resource);
    if (!hasNoValues && !leftOut.has(resource)) return [resource];
    const block = withoutKeys(address);
    const known = dependenciesOfBlock.get(block);
    if (known === dependsOn || known?.join() === dependsOn.join()) return undefined;
    dependenciesOfBlock.set(block, dependsOn);
    return [{ address, type, provider, actions, dependsOn }];
  });
  return { ...plan, resources: narrowed };
}
