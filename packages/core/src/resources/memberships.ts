import type { Grant } from "../model/grant";
import type { ResourceType, Values } from "../model/resource-type";
import { holds, joined, ownsThroughState } from "./builders";
import { grantsTo, membersOf, membership } from "./grants";

function listedGroups(values: Values): Grant[] {
  const user = values.entity("user", "user");
  if (!user) return [];
  return grantsTo(values.entities("groups", "group"), (group) => membership(user, group)).members;
}

export const membershipTypes: Record<string, ResourceType> = {
  aws_iam_group_membership: {
    attributes: ["name", "group", "users"],
    ...ownsThroughState((values) => {
      const group = values.entity("group", "group");
      if (!group) return undefined;
      const grants = grantsTo(values.entities("users", "user"), (user) => membership(user, group));
      return { scope: membersOf(group), argument: "users", ...grants };
    }),
  },
  aws_iam_user_group_membership: {
    attributes: ["user", "groups"],
    ...holds(listedGroups),
    importId: (values) =>
      joined("/", values.text("user"), ...listedGroups(values).map((grant) => grant.to.name)),
  },
};
