import type { NodeKind } from "@iam-radius/contract";
import type { Scope } from "./scope";

/** Left to right. `farUsers` reach a principal only through one of the `users`. */
export const COLUMN = { farUsers: 0, users: 1, principals: 2, policies: 3 } as const;

const HOME_COLUMN: Record<NodeKind, number> = {
  workload: COLUMN.users,
  resource: COLUMN.users,
  principal: COLUMN.users,
  "instance-profile": COLUMN.users,
  "sso-user": COLUMN.users,
  "sso-group": COLUMN.users,
  role: COLUMN.principals,
  user: COLUMN.principals,
  group: COLUMN.principals,
  "permission-set": COLUMN.principals,
  policy: COLUMN.policies,
  "inline-policy": COLUMN.policies,
};

/** A node stands in its kind's column, or one to the left if it leads to another node there. */
export function columnsOf({ nodes, edges }: Scope): Map<string, number> {
  const columns = new Map(nodes.map(({ id, kind }) => [id, HOME_COLUMN[kind]]));
  const isPrincipal = (id: string) => columns.get(id) === COLUMN.principals;
  const among = edges.filter(({ from, to }) => isPrincipal(from) && isPrincipal(to));
  const reached = new Set(among.map(({ to }) => to));
  for (const { from } of among) if (!reached.has(from)) columns.set(from, COLUMN.users);

  const isUser = (id: string) => columns.get(id) === COLUMN.users;
  const indirect = edges.filter(({ from, to }) => isUser(from) && isUser(to));
  for (const { from, to } of indirect) {
    // In a chain or a cycle, an earlier step may have moved its end aside already.
    if (isUser(to) && from !== to) columns.set(from, COLUMN.farUsers);
  }
  return columns;
}

const HEADINGS: Record<NodeKind, string> = {
  workload: "Workloads",
  "instance-profile": "Profiles",
  resource: "Resources",
  principal: "Trusted",
  "sso-user": "People",
  "sso-group": "Groups",
  user: "Users",
  role: "Roles",
  group: "Groups",
  "permission-set": "Permission sets",
  policy: "Policies",
  "inline-policy": "Policies",
};

export function headingOf(column: number, kinds: NodeKind[]): string {
  if (column === COLUMN.principals) return "Principals";
  const present = Object.entries(HEADINGS).filter(([kind]) => kinds.some((it) => it === kind));
  const headings = [...new Set(present.map(([, heading]) => heading))];
  return headings.length > 2 ? "Used by" : headings.join(", ");
}
