import type { NodeKind } from "@iam-radius/contract";
import { compareText, groupBy, unique } from "./collections";
import { displayName, type Entity } from "./entity";

const NOUNS: Record<NodeKind, string> = {
  role: "role",
  user: "user",
  group: "group",
  policy: "policy",
  "inline-policy": "inline policy",
  "instance-profile": "instance profile",
  "permission-set": "permission set",
  "sso-user": "Identity Center user",
  "sso-group": "Identity Center group",
  workload: "workload",
  resource: "resource",
  principal: "principal",
};

export function nounOf(entity: Entity): string {
  return entity.noun ?? NOUNS[entity.kind];
}

/** "5,000". `toLocaleString` would load locale data, which costs a tenth of a small analysis. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 role", "30 roles", "2 policies". */
export function counted(count: number, noun: string): string {
  if (count === 1) return `1 ${noun}`;
  return `${grouped(count)} ${noun.replace(/([^aeiou])y$/, "$1ie")}s`;
}

/** "a", "a and b", "a, b, c and 4 more". */
export function listed(items: Iterable<string>, most = 3): string {
  const all = unique(items).sort(compareText);
  const shown = all.length > most + 1 ? [...all.slice(0, most), `${all.length - most} more`] : all;
  const last = shown.pop() ?? "";
  return shown.length > 0 ? `${shown.join(", ")} and ${last}` : last;
}

/** One or two entities by name, and more by count: "billing", "30 roles and 1 user". */
export function named(entities: Iterable<Entity>): string {
  const all = unique(entities);
  const names = all.length <= 2 ? unique(all.map(displayName)) : [];
  if (names.length === all.length) return listed(names);
  return listed(Array.from(groupBy(all, nounOf), ([noun, like]) => counted(like.length, noun)));
}

export function code(text: string): string {
  return `\`${text.replaceAll("`", "'")}\``;
}

/** The verb that agrees with its subjects: "lose" or "loses". */
export function verb(
  subjects: readonly unknown[],
  plural: string,
  singular = `${plural}s`,
): string {
  return subjects.length === 1 ? singular : plural;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The name itself, or else the first of name2, name3 and so on that is not taken. */
export function firstFree(wanted: string, isTaken: (name: string) => boolean, separator = "") {
  let name = wanted;
  for (let count = 2; isTaken(name); count++) name = `${wanted}${separator}${count}`;
  return name;
}
