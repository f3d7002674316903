import { concatMap, groupBy, reachable, textOf } from "@iam-radius/common";
import { parseArn } from "@iam-radius/iam";
import { withoutKeys } from "../model/address";
import type { Input, Resource } from "../model/input";
import { resourceType } from "../resources";
import { linkTypesOf } from "../resources/links";
import { deadEndTest, isManagedPolicy } from "./dead-ends";
import { IDENTITY_POLICY, isUnchanged } from "./edits";
import { nameIn, namesIn, PARTS_OF_ROLE, ROLE, rolesAmong, textsAt, type Role } from "./roles";

/** An identity policy may name roles and workloads as its resources, which does nothing to them. */
function namesInValues({ type, stored, before, after }: Resource): string[] {
  const isIdentityPolicy = IDENTITY_POLICY.test(type);
  return concatMap([stored, before, after], (values) =>
    namesIn(isIdentityPolicy ? { ...values, policy: null } : values),
  );
}

/**
 * The roles that the change names, or whose policy it edits. IAM's other resources count as changed,
 * since an exclusive one among them acts at every apply.
 */
function rolesNamed(resources: Resource[], roles: Map<string, Role>): Role[] {
  const isActive = (resource: Resource) =>
    !isUnchanged(resource) ||
    resource.stored !== undefined ||
    (resource.type.startsWith("aws_iam_") && !PARTS_OF_ROLE.has(resource.type));
  const active = resources.filter(
    (resource) => isActive(resource) && !(isManagedPolicy(resource) && isUnchanged(resource)),
  );
  const names = new Set(concatMap(active, namesInValues));
  // To attach a policy to one role does nothing to its other holders.
  const others = active.filter(({ type }) => !PARTS_OF_ROLE.has(type));
  const policies = new Set(concatMap(others, namesInValues));
  return concatMap(roles, ([name, role]) =>
    names.has(name) || role.attached.some((arn) => policies.has(nameIn(arn))) ? [role] : undefined,
  );
}

/** The analysis may have to be repeated on the whole plan, which pays only if it is mostly far smaller. */
const isMost = (some: Role[], all: Map<string, Role>) => some.length > all.size / 2;

const definitionsOf = ({ parts }: Role) => parts.filter(({ type }) => type === ROLE);

/** A resource's account is told from the ARNs beside it, so each provider keeps a role of each account. */
function oneForEachAccount(roles: Role[]): Role[] {
  const placeOf = (role: Role) =>
    definitionsOf(role)
      .map(({ provider, before }) => `${provider} ${parseArn(textOf(before?.arn) ?? "")?.account}`)
      .join();
  return Array.from(groupBy(roles, placeOf).values(), ([first]) => first);
}

/** The roles that the change reaches or that a path may lead through, and all whom those trust. */
async function rolesToKeep(resources: Resource[], roles: Map<string, Role>): Promise<Set<Role>> {
  const named = new Set(rolesNamed(resources, roles));
  const others = [...roles.values()].filter((role) => !named.has(role));
  if (!isMost(others, roles)) return new Set(roles.values());
  const isDeadEnd = await deadEndTest(resources, others);
  const trustedBy = (definitions: Resource[]) =>
    concatMap(definitions, ({ before }) => namesIn(before?.assume_role_policy)).flatMap(
      (name) => roles.get(name) ?? [],
    );
  // A role that is updated or moved is not among `roles`, and its trust policy is among what it names.
  const starts = [
    ...named,
    ...others.filter((role) => !isDeadEnd(role)),
    ...oneForEachAccount(others),
  ];
  return reachable(starts, (role) => trustedBy(definitionsOf(role)));
}

/** A workload that another resource links to stays, also without its role. */
function withoutLinked(workloads: Resource[], resources: Resource[]): Resource[] {
  const candidates = new Set(workloads);
  const linking = resources.filter(
    (each) => (linkTypesOf(each.type) && !candidates.has(each)) || !isUnchanged(each),
  );
  const names = new Set(concatMap(linking, namesInValues));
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
  if (!isMost(unreached, roles)) return undefined;
  const workloads = concatMap(unreached, (role) => role.workloads);
  const leftOut = new Set([
    ...concatMap(unreached, ({ parts }) => parts),
    ...withoutLinked(workloads, resources),
  ]);

  const dependenciesOfBlock = new Map<string, string[]>();
  const narrowed = concatMap(resources, (resource): Resource[] | undefined => {
    const { address, type, provider, actions, dependsOn, before, stored, settings } = resource;
    const isBare = !(before ?? stored ?? settings) && isUnchanged(resource);
    if (!isBare && !leftOut.has(resource)) return [resource];
    const block = withoutKeys(address);
    const known = dependenciesOfBlock.get(block);
    if (known === dependsOn || known?.join() === dependsOn.join()) return undefined;
    dependenciesOfBlock.set(block, dependsOn);
    return [{ address, type, provider, actions, dependsOn }];
  });
  return { ...plan, resources: narrowed };
}
