import type { AnalysisOptions, Revision, TouchedStack } from "@iam-radius/contract";
import type { InputFile } from "@iam-radius/core";
import { found } from "../api-error";
import type { Place } from "../auth/authorize";
import type { Services } from "../services";
import type { Db, RevisionRow } from "../storage/tables";
import { dayOf } from "../time";
import { VERSION } from "../version";
import type { Jobs } from "../work/jobs";
import { packedStacks } from "../workspaces/stacks";

const SUMMARY = [
  "review_id",
  "number",
  "amends",
  "created_at",
  "options",
  "fingerprint",
  "touched_stacks",
  "engine",
  "verdict",
  "headline",
  "digest",
] as const;

/** A revision without its large columns. */
export type RevisionSummary = Pick<RevisionRow, (typeof SUMMARY)[number]>;

export type Analysed = Awaited<ReturnType<Jobs["review"]>> & { options: AnalysisOptions };

export function optionsOf(revision: RevisionSummary): AnalysisOptions {
  return JSON.parse(revision.options) as AnalysisOptions;
}

export function toRevision(row: RevisionSummary): Revision {
  const { number, verdict, headline, digest } = row;
  return {
    number,
    amends: row.amends ?? undefined,
    createdAt: row.created_at,
    verdict,
    headline,
    digest,
    options: optionsOf(row),
    touchedStacks: JSON.parse(row.touched_stacks) as TouchedStack[],
  };
}

export function revisionsOf(db: Db, review: string) {
  return db.selectFrom("revisions").select(SUMMARY).where("review_id", "=", review);
}

export async function analyseUpload(
  { storage, analyses, now }: Services,
  { workspace, stack }: Place,
  upload: { files: InputFile[]; options?: AnalysisOptions; base?: Uint8Array },
): Promise<Analysed> {
  const options = upload.options ?? {};
  const published = workspace === undefined ? [] : await packedStacks(storage.db, workspace);
  const estate = published.filter(({ name }) => name !== stack);
  return {
    ...(await analyses.run("review", { ...upload, options, stack, estate, today: dayOf(now()) })),
    options,
  };
}

/** Run it in a transaction. An upload that repeats the newest revision adds none, so a retry is harmless. */
export async function addRevision(
  db: Db,
  review: string,
  analysed: Analysed,
  now: string,
  amends?: number,
): Promise<Revision> {
  // The update also locks the review, so that two uploads cannot take one number.
  const locked = db.updateTable("reviews").set({ updated_at: now }).where("id", "=", review);
  found(await locked.returning("id").executeTakeFirst(), "review");

  const { fingerprint, verdict, headline, digest, inputs, report } = analysed;
  const newest = await revisionsOf(db, review)
    .orderBy("number", "desc")
    .limit(1)
    .executeTakeFirst();
  if (newest?.fingerprint === fingerprint && newest.verdict === verdict) return toRevision(newest);

  const row: RevisionRow = {
    review_id: review,
    number: (newest?.number ?? 0) + 1,
    amends: amends ?? null,
    created_at: now,
    options: JSON.stringify(analysed.options),
    fingerprint,
    input_summary: JSON.stringify(analysed.inputSummary),
    touched_stacks: JSON.stringify(analysed.touchedStacks),
    engine: VERSION,
    verdict,
    headline,
    digest,
    inputs,
    report,
  };
  await db.insertInto("revisions").values(row).execute();
  return toRevision(row);
}

export async function findRevision(
  services: Services,
  review: string,
  number: number,
): Promise<RevisionSummary> {
  const revision = await revisionsOf(services.storage.db, review)
    .where("number", "=", number)
    .executeTakeFirst();
  return upToDate(services, found(revision, "revision"));
}

export async function blobOf(
  db: Db,
  revision: RevisionSummary,
  column: "inputs" | "report",
): Promise<Uint8Array> {
  const row = await db
    .selectFrom("revisions")
    .select(column)
    .where("review_id", "=", revision.review_id)
    .where("number", "=", revision.number)
    .executeTakeFirst();
  return found(row, "revision")[column];
}

/** The stored report is a cache. The page of one release may not understand that of another. */
export async function upToDate(
  { storage, analyses }: Services,
  revision: RevisionSummary,
): Promise<RevisionSummary> {
  if (revision.engine === VERSION) return revision;
  const { report, ...judgement } = await analyses.run("recompute", {
    inputs: await blobOf(storage.db, revision, "inputs"),
    options: optionsOf(revision),
    today: dayOf(revision.created_at),
  });
  await storage.db
    .updateTable("revisions")
    .set({ ...judgement, report, engine: VERSION })
    .where("review_id", "=", revision.review_id)
    .where("number", "=", revision.number)
    .execute();
  return { ...revision, ...judgement, engine: VERSION };
}
