import type { Entity } from "../model/entity";
import { grantOf } from "../model/grant";
import type { ResourceType, Values } from "../model/resource-type";
import { combine, createsUniquely, deletes, holds } from "./builders";
import { iamEntity, IDENTITY } from "./principals";

function rolesOf(values: Values): Entity[] {
  const role = values.entity("role", "role");
  return role ? [role] : (values.entities("roles", "role")?.members ?? []);
}

export const instanceProfile: ResourceType = {
  // Providers before 3.0 also have `roles`, a list of one.
  attributes: [...IDENTITY, "role", "roles"],
  defines: iamEntity("instance-profile"),
  assumes: { service: "ec2", roles: rolesOf },
  ...combine(
    createsUniquely,
    holds((values) => rolesOf(values).map((role) => grantOf("profile", values.self, role))),
    deletes("profile"),
  ),
  importId: (values) => values.text("name"),
};

export const instanceProfileTypes: Record<string, ResourceType> = {
  aws_iam_instance_profile: instanceProfile,
};
