// Groups a plan's resources by the role that they belong to, from their values alone.
import { cached, concatMap, textsOf, withoutTimestamps } from "@iam-radius/common";
import { lastSegment } from "@iam-radius/iam";
import type { Resource } from "../model/input";
import { valuesAt, type Value } from "../model/value";
import { linkTypesOf } from "../resources/links";
import { WORKLOADS } from "../resources/workload-table";
import { isUnchanged } from "./edits";

/** The arguments that hold a role's name, the ARNs of its managed policies, and its inline policies. */
type Arguments = { role: string; attached?: string[]; inline?: string };

export const ROLE = "aws_iam_role";

export const PARTS_OF_ROLE = new Map<string, Arguments>([
  [
    ROLE,
    {
      role: "name",
      attached: ["managed_policy_arns", "permissions_boundary"],
      inline: "inline_policy.policy",
    },
  ],
  ["aws_iam_role_policy", { role: "role", inline: "policy" }],
  ["aws_iam_role_policy_attachment", { role: "role", attached: ["policy_arn"] }],
]);

/** The unchanged resources of all roles that have one name, in whichever account. */
export type Role = {
  parts: Resource[];
  /** The workloads that run as it, and as no other role. */
  workloads: Resource[];
  /** The ARNs of its managed policies. */
  attached: string[];
  inline: string[];
};

export function textsAt(values: Value | undefined, path: string): string[] {
  return textsOf(valuesAt(values, path)).filter(Boolean);
}

/** IAM's names ignore case. Names that differ only in a timestamp are labelled together, so they count as one. */
const normalised = (text: string) => withoutTimestamps(text).toLowerCase();

/** The name of a role or a policy, from that name or an ARN. */
export const nameIn = (text: string) => normalised(lastSegment(text));

/** Every word in a value that could be a name, whether it stands alone, in an ARN or in a policy. */
export function namesIn(value: Value | undefined): string[] {
  if (typeof value === "string") return normalised(value).match(/[\w+=,.@()…-]+/g) ?? [];
  if (typeof value !== "object" || value === null) return [];
  return concatMap(Object.values(value), namesIn);
}

/** The argument that has a workload's role, if its access can come from nothing else. */
function soleRoleArgument(type: string): string | undefined {
  const { roles: [role, other] = [], profiles, templates, setting } = WORKLOADS[type] ?? {};
  const hasLinkWithRole = linkTypesOf(type)?.some((link) => link.role);
  return (other ?? profiles ?? templates ?? setting ?? hasLinkWithRole) ? undefined : role;
}

export function rolesAmong(resources: Resource[]): Map<string, Role> {
  const roles = new Map<string, Role>();
  const roleArguments = new Map<string, string>();
  for (const resource of resources) {
    const { type, before } = resource;
    if (!before || !isUnchanged(resource)) continue;
    const part = PARTS_OF_ROLE.get(type);
    const argument = part?.role ?? cached(roleArguments, type, () => soleRoleArgument(type) ?? "");
    const name = before[argument];
    if (typeof name !== "string") continue;
    const role = cached(roles, nameIn(name), (): Role => ({
      parts: [],
      workloads: [],
      attached: [],
      inline: [],
    }));
    (part ? role.parts : role.workloads).push(resource);
    for (const path of part?.attached ?? []) role.attached.push(...textsAt(before, path));
    if (part?.inline) role.inline.push(...textsAt(before, part.inline));
  }
  return roles;
}
