import { backUp, defaultDataFolder } from "@iam-radius/server";
import { Failure } from "../failure";
import { asFailure } from "./serve";

export async function runBackup(
  target: string,
  { data = defaultDataFolder() }: { data?: string },
): Promise<void> {
  if (process.env.DATABASE_URL) {
    throw new Failure(
      'DATABASE_URL is set, so the data is in PostgreSQL. Run: pg_dump --format custom --file FILE "$DATABASE_URL"',
    );
  }
  await backUp(data, target).catch(asFailure);
  console.log(`Wrote ${target}`);
}
