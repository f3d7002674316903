import { grantOf } from "../model/grant";
import type { ResourceType } from "../model/resource-type";
import { combine, createsUniquely, deletes, holds } from "./builders";

import { iamEntity, IDENTITY } from "./principals";

export const instanceProfile: ResourceType = {
  // Providers before 3.0 also have `roles`, a list of one.
  attributes: [...IDENTITY, "role", "roles"],
  defines: iamEntity("instance-profile"),
  ...combine(
    createsUniquely,
    holds((values) => {
      const role = values.entity("role", "role");
      const roles = role ? [role] : (values.entities("roles", "role")?.members ?? []);
      return roles.map((each) => grantOf("profile", values.self, each));
    }),
    deletes("profile"),
  ),
  importId: (values) => values.text("name"),
};

export const instanceProfileTypes: Record<string, ResourceType> = {
  aws_iam_instance_profile: instanceProfile,
};
