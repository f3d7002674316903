import type { CommentTarget, ReviewComment } from "@iam-radius/contract";
import { ApiError } from "../api-error";
import { newId } from "../auth/tokens";
import type { Call, Handlers } from "../http/handler";
import { toDecision, toRemark } from "../reviews/decisions";
import { findRevision, revisionsOf } from "../reviews/revisions";
import type { CommentRow, DecisionRow } from "../storage/tables";

function toComment(row: CommentRow): ReviewComment {
  return { ...toRemark(row), target: JSON.parse(row.target) as CommentTarget, text: row.text };
}

/** The columns that a comment and a decision share. */
function remarkIn({
  services,
  caller,
  path,
  body,
}: Call<"createComment"> | Call<"createDecision">) {
  const author = caller.user ?? body.name;
  if (author === undefined) throw new ApiError("bad-request", "Give your name.");
  return {
    id: newId(),
    review_id: path.review,
    revision: body.revision,
    author,
    signed_in: caller.user === undefined ? 0 : 1,
    created_at: services.now(),
  } as const;
}

export const discussionHandlers = {
  async listComments({ services: { storage }, path }) {
    const comments = await storage.db
      .selectFrom("comments")
      .selectAll()
      .where("review_id", "=", path.review)
      .orderBy("id")
      .execute();
    return comments.map(toComment);
  },

  async createComment(call) {
    const { services, path, body } = call;
    await findRevision(services, path.review, body.revision);
    const row: CommentRow = {
      ...remarkIn(call),
      target: JSON.stringify(body.target),
      text: body.text,
    };
    await services.storage.db.insertInto("comments").values(row).execute();
    return toComment(row);
  },

  async createDecision(call) {
    const { services, path, body } = call;
    const { db } = services.storage;
    // It is bound to what the reviewer saw, even if a new plan arrived while they read.
    const { digest } = await findRevision(services, path.review, body.revision);
    const row: DecisionRow = {
      ...remarkIn(call),
      kind: body.kind,
      digest,
      text: body.text ?? null,
    };
    await db.insertInto("decisions").values(row).execute();
    const newest = await revisionsOf(db, path.review)
      .orderBy("number", "desc")
      .limit(1)
      .executeTakeFirst();
    return toDecision(row, newest?.digest === digest);
  },
} satisfies Partial<Handlers>;
