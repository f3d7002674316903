import { concatMap, isDefined, unique } from "@iam-radius/common";
import type { NodeKind } from "@iam-radius/contract";
import type { Entity } from "../model/entity";
import { grantOf, type Grant } from "../model/grant";
import type { ResourceType, Values } from "../model/resource-type";
import { combine, deletes, holds, isMade } from "./builders";
import { TEMPLATE_WORKLOADS } from "./cloudformation-workloads";
import { LISTS_OF_ROLES, WORKLOADS, type Workload } from "./workload-table";

/** A service-linked role, which only AWS can change, or API Gateway's sign for "as the caller". */
const NO_ROLE_OF_OURS = /^aws-service-role$|\/aws-service-role\/|:user\/\*$/;

function entitiesIn(values: Values, attribute: string, kind: NodeKind): Entity[] {
  if (values.isUnset(attribute) || NO_ROLE_OF_OURS.test(values.text(attribute) ?? "")) return [];
  // An unknown list is assumed to keep its old members, so single values must not be read as lists.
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
  const { service, assumed = 1, checksRole, hosts, setting, nameOf, extra = [] } = workload;
  const labels = label ? [label] : [];
  const runsAs = (values: Values): Grant[] =>
    unique([
      ...concatMap(roles, (path) => entitiesAt(values, path, "role")),
      ...concatMap(profiles, (path) => entitiesAt(values, path, "instance-profile")),
      ...concatMap(templates, (path) => entitiesAt(values, path, "workload")),
    ]).map((target) => grantOf("runs-as", values.self, target));

  return {
    attributes: unique([...labels, ...aliases, ...roles, ...profiles, ...templates, ...extra]),
    unmodelled: workload.unmodelled,
    hosts,
    assumes:
      service === undefined
        ? undefined
        : {
            service,
            checked: checksRole,
            roles: (values) =>
              concatMap(roles.slice(0, assumed), (path) => entitiesAt(values, path, "role")),
          },
    defines: {
      kind: "workload",
      type: workload.type,
      noun,
      labels,
      aliases,
      name: nameOf && label,
      nameOf,
    },
    ...combine(
      isMade,
      holds(runsAs),
      {
        claims: (values) =>
          setting
            ? runsAs(values).map(({ to }) => ({
                kind: "sets",
                of: values.named({ kind: "resource", type: setting, regional: true }, "default"),
                to,
              }))
            : [],
      },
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
