import { NODE_KINDS, unique } from "@iam-radius/common";
import type { NodeKind } from "@iam-radius/contract";
import type { Scope } from "./scope";

/** Left to right. `farUsers` reach a principal only through one of the `users`. */
export const COLUMN = { farUsers: 0, users: 1, principals: 2, branches: 3, policies: 4 } as const;

/** A node stands in its kind's column, or one to the left if it leads to another node there. */
export function columnsOf({ nodes, edges }: Scope): Map<string, number> {
  const columns = new Map<string, number>(
    nodes.map(({ id, kind }) => [id, COLUMN[NODE_KINDS[kind].column]]),
  );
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

export function headingOf(column: number, kinds: NodeKind[]): string {
  if (column === COLUMN.principals) return "Principals";
  if (column === COLUMN.branches) return "Organisation";
  const present = Object.entries(NODE_KINDS).filter(([kind]) => kinds.some((it) => it === kind));
  const headings = unique(present.map(([, { heading }]) => heading));
  return headings.length > 2 ? "Used by" : headings.join(", ");
}
