import { sortedUnique } from "@iam-radius/common";
import { DEFAULT_WORKSPACE, type PublishedStack } from "@iam-radius/contract";
import { ApiError } from "../api-error";
import { hashOf } from "../auth/tokens";
import type { Db, StackRow } from "../storage/tables";
import type { PackedStack } from "../work/jobs";
import { guardrailsOf, settingsOf } from "./settings";

/** Creates the workspace if it does not exist. */
export async function ensureWorkspace(db: Db, name: string, now: string): Promise<void> {
  await db
    .insertInto("workspaces")
    .values({
      name,
      approvers: "[]",
      approver_groups: "[]",
      passes_quiet: 0,
      guardrails: "[]",
      created_at: now,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/**
 * Checking a plan never creates a workspace other than the default one: a mistyped name would have
 * no stacks and no guardrails, and so would let the plan pass.
 */
export async function requireWorkspace(db: Db, name: string): Promise<void> {
  if (name === DEFAULT_WORKSPACE || (await settingsOf(db, name))) return;
  throw new ApiError(
    "not-found",
    `There is no workspace \`${name}\` on this server, so the plan was not checked. Check the name. To make the workspace, publish a stack to it or set its approvers.`,
  );
}

/** The names of the stacks that have a published state, a review or an API token. */
export async function knownStacks(db: Db, workspace: string, published: PublishedStack[]) {
  const named = await db
    .selectFrom("reviews")
    .select("stack")
    .where("workspace", "=", workspace)
    .union(db.selectFrom("api_tokens").select("stack").where("workspace", "=", workspace))
    .execute();
  const states = published.filter(({ kind }) => kind === "state").map(({ name }) => name);
  return sortedUnique([...states, ...named.flatMap(({ stack }) => stack ?? [])]);
}

const stacksOf = (db: Db, workspace: string) =>
  db.selectFrom("stacks").where("workspace", "=", workspace).orderBy("name");

export function packedStacks(db: Db, workspace: string): Promise<PackedStack[]> {
  return stacksOf(db, workspace)
    .select(["name", "published_at", "summary", "name_index", "input"])
    .execute();
}

export function toPublishedStack(row: Pick<StackRow, "summary" | "published_at">): PublishedStack {
  return { ...(JSON.parse(row.summary) as PublishedStack), publishedAt: row.published_at };
}

export async function describeStacks(db: Db, workspace: string) {
  const rows = await stacksOf(db, workspace)
    .select(["version", "summary", "published_at"])
    .execute();
  const guardrails = (await guardrailsOf(db, workspace)).map((each) => JSON.stringify(each));
  return {
    stacks: rows.map(toPublishedStack),
    version: hashOf([...rows.map(({ version }) => version), ...guardrails].join()),
  };
}

/** Locks the workspace's row until the transaction ends. */
export async function lockWorkspace(db: Db, name: string): Promise<void> {
  await db.updateTable("workspaces").set({ name }).where("name", "=", name).execute();
}

/** Run it in a transaction. */
export async function storeStack(db: Db, row: StackRow, force: boolean): Promise<void> {
  const { workspace, name } = row;
  await ensureWorkspace(db, workspace, row.published_at);
  // Without the lock, two pipelines could both pass the check below.
  await lockWorkspace(db, workspace);

  const stored = await stacksOf(db, workspace)
    .select(["lineage", "serial", "taken_at"])
    .where("name", "=", name)
    .executeTakeFirst();
  const objection = stored && !force && whyNotReplace(row, stored);
  if (objection) {
    throw new ApiError(
      "conflict",
      `${name} was not published: ${objection}. If that is meant, add --force.`,
    );
  }
  await db
    .deleteFrom("stacks")
    .where("workspace", "=", workspace)
    .where("name", "=", name)
    .execute();
  await db.insertInto("stacks").values(row).execute();
}

function whyNotReplace(
  next: StackRow,
  stored: Pick<StackRow, "lineage" | "serial" | "taken_at">,
): string | undefined {
  if (next.lineage && stored.lineage && next.lineage !== stored.lineage) {
    return "the state has another lineage than the one under this name, so it may be another stack's";
  }
  if (next.serial !== null && stored.serial !== null) {
    return next.serial < stored.serial
      ? `its serial is ${next.serial}, and the server has ${stored.serial}`
      : undefined;
  }
  return next.taken_at < stored.taken_at
    ? `the server has a newer one, of ${stored.taken_at}`
    : undefined;
}
