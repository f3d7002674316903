import type { ResourceType, Step, Values } from "../model/resource-type";
import { clear, combine, createsUniquely, deletes, type Behaviour } from "./builders";
import { groupsOf, inlinePoliciesOf, policiesOf } from "./grants";
import { hasBoundary, iamEntity, IDENTITY } from "./principals";

/** Unlike a role, a user or group takes a new name in place and keeps what it has. */
const renamesInPlace: Behaviour = {
  update: (before, after) =>
    before.self === after.self ? [] : [{ kind: "rename", entity: before.self, to: after.self }],
};

/** The user leaves every group first, also when the delete is then refused. */
function stripUser(values: Values): Step[] {
  const user = values.self;
  const scopes =
    values.raw("force_destroy") === true
      ? [groupsOf(user), inlinePoliciesOf(user), policiesOf(user)]
      : [groupsOf(user)];
  return scopes.map((scope) => clear(scope));
}

export const userAndGroupTypes: Record<string, ResourceType> = {
  aws_iam_user: {
    attributes: [...IDENTITY, "permissions_boundary", "force_destroy"],
    defines: iamEntity("user"),
    ...combine(
      createsUniquely,
      renamesInPlace,
      hasBoundary,
      { destroy: stripUser },
      deletes("attachment", "inline", "membership"),
    ),
    importId: (values) => values.text("name"),
  },
  aws_iam_group: {
    attributes: IDENTITY,
    defines: iamEntity("group"),
    ...combine(createsUniquely, renamesInPlace, deletes("attachment", "inline", "membership")),
    importId: (values) => values.text("name"),
  },
  "data.aws_iam_user": {
    attributes: ["user_name", "arn", "path"],
    defines: { kind: "user", name: "user_name", aliases: ["arn"] },
  },
  "data.aws_iam_group": {
    attributes: ["group_name", "arn", "path"],
    defines: { kind: "group", name: "group_name", aliases: ["arn"] },
  },
};
