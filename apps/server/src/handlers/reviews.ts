import type { Revision, StoredData } from "@iam-radius/contract";
import { found } from "../api-error";
import { activeLink, PERMISSIONS_OF, signInRequired } from "../auth/authorize";
import type { Call, Handlers } from "../http/handler";
import { createReview } from "../reviews/create";
import { lastWords, statusFrom, toDecision } from "../reviews/decisions";
import {
  addRevision,
  analyseUpload,
  blobOf,
  findRevision,
  optionsOf,
  revisionsOf,
  toRevision,
  upToDate,
  type RevisionSummary,
} from "../reviews/revisions";
import type { Db } from "../storage/tables";
import { addDays } from "../time";

type StoredInputs = StoredData["revisions"][number]["inputs"];

async function findReview(db: Db, id: string) {
  return found(
    await db.selectFrom("reviews").selectAll().where("id", "=", id).executeTakeFirst(),
    "review",
  );
}

async function revise(
  { services, caller, path, form, files }: Call<"createRevision">,
  amended?: RevisionSummary,
): Promise<Revision> {
  const { db } = services.storage;
  const { id, workspace, stack } = await findReview(db, path.review);
  // A new plan gets a new slice of the estate, which a link alone must not be able to ask for.
  if (workspace !== null && !caller.member) throw signInRequired();

  const analysed = await analyseUpload(
    services,
    { workspace: workspace ?? undefined, stack: stack ?? undefined },
    {
      files,
      options: form.options ?? (amended && optionsOf(amended)),
      base: amended && (await blobOf(db, amended, "inputs")),
    },
  );
  return db
    .transaction()
    .execute((transaction) =>
      addRevision(transaction, id, analysed, services.now(), amended?.number),
    );
}

export const reviewHandlers = {
  createReview: (call) => createReview(call, call.form, call.files),

  createRevision: (call) => revise(call),

  async amendRevision(call) {
    return revise(
      call,
      await findRevision(call.services, call.path.review, Number(call.path.revision)),
    );
  },

  async getReview({ services, caller, path }) {
    const { db } = services.storage;
    const { role, expires_at } = activeLink(services, caller, path.review);
    const review = await findReview(db, path.review);
    const revisions = await revisionsOf(db, review.id).orderBy("number").execute();
    const newest = await upToDate(services, found(revisions.pop(), "review"));
    const decisions = await db
      .selectFrom("decisions")
      .selectAll()
      .where("review_id", "=", review.id)
      .orderBy("id")
      .execute();
    const current = lastWords(decisions, newest.digest);
    return {
      id: review.id,
      title: review.title,
      createdAt: review.created_at,
      workspace: review.workspace ?? undefined,
      stack: review.stack ?? undefined,
      author: review.author ?? undefined,
      role,
      permissions: PERMISSIONS_OF[role],
      linkExpiresAt: expires_at ?? undefined,
      revisions: [...revisions, newest].map(toRevision),
      status: statusFrom(current),
      decisions: decisions.map((decision) => toDecision(decision, current.includes(decision))),
    };
  },

  async deleteReview({ services: { storage }, path }) {
    await storage.db.deleteFrom("reviews").where("id", "=", path.review).execute();
    await storage.erase();
  },

  async getStoredData({ services: { storage, settings }, path }) {
    const { db } = storage;
    const review = await findReview(db, path.review);
    const revisions = await db
      .selectFrom("revisions")
      .select(({ eb, fn }) => [
        "number",
        "input_summary",
        eb(fn<number>("length", ["inputs"]), "+", fn<number>("length", ["report"])).as("bytes"),
      ])
      .where("review_id", "=", review.id)
      .orderBy("number")
      .execute();
    const count = async (table: "links" | "comments" | "decisions") =>
      (await db.selectFrom(table).select("id").where("review_id", "=", review.id).execute()).length;
    return {
      revisions: revisions.map(({ number, bytes, input_summary }) => ({
        number,
        bytes,
        inputs: JSON.parse(input_summary) as StoredInputs,
      })),
      links: await count("links"),
      comments: await count("comments"),
      decisions: await count("decisions"),
      deletesAt:
        settings.retentionDays > 0 ? addDays(review.updated_at, settings.retentionDays) : undefined,
    };
  },
} satisfies Partial<Handlers>;
