import { grantOf } from "../model/grant";
import type { ResourceType } from "../model/resource-type";
import { combine, createsUniquely, deletes, holds } from "./builders";
import { grantsTo } from "./grants";
import { iamEntity, IDENTITY } from "./principals";

export const instanceProfile: ResourceType = {
  // Providers before 3.0 also have `roles`, a list of one.
  attributes: [...IDENTITY, "role", "roles"],
  defines: iamEntity("instance-profile"),
  ...combine(
    createsUniquely,
    holds((values) => {
      const roles = values.entities(values.raw("role") ? "role" : "roles", "role");
      return grantsTo(roles, (role) => grantOf("profile", values.self, role)).members;
    }),
    deletes("profile"),
  ),
  importId: (values) => values.text("name"),
};

export const instanceProfileTypes: Record<string, ResourceType> = {
  aws_iam_instance_profile: instanceProfile,
};
