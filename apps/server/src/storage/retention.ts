import type { Services } from "../services";
import { addDays } from "../time";

/** Deletes ended sessions, and the reviews whose last revision is older than the operator keeps them. */
export async function sweep({ storage, settings, now }: Services): Promise<void> {
  await storage.db.deleteFrom("sessions").where("expires_at", "<=", now()).execute();
  if (settings.retentionDays > 0) {
    const oldest = addDays(now(), -settings.retentionDays);
    await storage.db.deleteFrom("reviews").where("updated_at", "<=", oldest).execute();
  }
  await storage.erase();
}
