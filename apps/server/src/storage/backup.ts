import { sql } from "kysely";
import { closeSync, existsSync, openSync } from "node:fs";
import { join } from "node:path";
import { StartError } from "../settings";
import { openSqlite, SQLITE_FILE } from "./sqlite";

/** Writes a consistent copy of the SQLite database, also while a server is using it. */
export async function backUp(dataFolder: string, target: string): Promise<void> {
  if (!existsSync(join(dataFolder, SQLITE_FILE))) {
    throw new StartError(`There is no database in ${dataFolder}. Name its folder with --data.`);
  }
  if (existsSync(target)) {
    throw new StartError(`${target} exists, and a backup overwrites nothing. Give another name.`);
  }
  closeSync(openSync(target, "wx", 0o600));
  const { db } = openSqlite(dataFolder);
  try {
    await sql`vacuum into ${target}`.execute(db);
  } finally {
    await db.destroy();
  }
}
