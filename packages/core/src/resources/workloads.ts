import { isDefined, unique } from "@iam-radius/common";
import type { NodeKind } from "@iam-radius/contract";
import type { Entity } from "../model/entity";
import { grantOf, type Grant } from "../model/grant";
import type { ResourceType, Values } from "../model/resource-type";
import { isUnknown } from "../model/value";
import { combine, deletes, holds } from "./builders";
import { TEMPLATE_WORKLOADS } from "./cloudformation-workloads";
import { LISTS_OF_ROLES, WORKLOADS, type Workload } from "./workload-table";

/** A service-linked role, which only AWS can change, or API Gateway's sign for "as the caller". */
const NO_ROLE_OF_OURS = /^aws-service-role$|\/aws-service-role\/|:user\/\*$/;

/** Many of these arguments are also computed: unknown, with nothing in the code behind it. */
function namesNothing(values: Values, attribute: string): boolean {
  const value = values.raw(attribute);
  if (isUnknown(value)) return value.$unknown.length === 0 && !value.opaque;
  return !value || (typeof value === "string" && NO_ROLE_OF_OURS.test(value));
}

function entitiesIn(values: Values, attribute: string, kind: NodeKind): Entity[] {
  if (namesNothing(values, attribute)) return [];
  // An unknown list may still hold what it held. An unknown single value does not.
  if (LISTS_OF_ROLES.includes(attribute)) return values.entities(attribute, kind)?.members ?? [];
  return [values.entity(attribute, kind)].filter(isDefined);
}

function entitiesAt(values: Values, path: string, kind: NodeKind): Entity[] {
  const dot = path.indexOf(".");
  if (dot < 0) return entitiesIn(values, path, kind);
  const blocks = values.blocks(path.slice(0, dot)) ?? [];
  return blocks.flatMap((block) => entitiesAt(block, path.slice(dot + 1), kind));
}

function workloadType(workload: Workload): ResourceType {
  const { noun, label, aliases = [], roles = [], profiles = [], templates = [] } = workload;
  const { service, assumed = 1, checksRole } = workload;
  const labels = label ? [label] : [];
  const runsAs = (values: Values): Grant[] =>
    unique([
      ...roles.flatMap((path) => entitiesAt(values, path, "role")),
      ...profiles.flatMap((path) => entitiesAt(values, path, "instance-profile")),
      ...templates.flatMap((path) => entitiesAt(values, path, "workload")),
    ]).map((target) => grantOf("runs-as", values.self, target));

  return {
    attributes: unique([...labels, ...aliases, ...roles, ...profiles, ...templates]),
    unmodelled: workload.unmodelled,
    assumes:
      service === undefined
        ? undefined
        : {
            service,
            checked: checksRole,
            roles: (values) =>
              roles.slice(0, assumed).flatMap((path) => entitiesAt(values, path, "role")),
          },
    defines: { kind: "workload", type: workload.type, noun, labels, aliases },
    ...combine(
      { create: ({ self }) => [{ kind: "create", entity: self }] },
      holds(runsAs),
      deletes(),
    ),
  };
}

export const workloadTypes: Record<string, ResourceType> = Object.fromEntries(
  Object.entries({ ...WORKLOADS, ...TEMPLATE_WORKLOADS }).map(([type, workload]) => [
    type,
    workloadType(workload),
  ]),
);
