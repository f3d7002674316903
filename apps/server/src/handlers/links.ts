import { found } from "../api-error";
import type { Handlers } from "../http/handler";
import { addLink, toLink } from "../reviews/links";

export const linkHandlers = {
  async listLinks({ services: { storage, now }, path }) {
    const links = await storage.db
      .selectFrom("links")
      .selectAll()
      .where("review_id", "=", path.review)
      .orderBy("id")
      .execute();
    return links.map((link) => toLink(link, now()));
  },

  createLink({ services: { storage, settings, now }, path, body, origin }) {
    const { role, label, expiresInDays = settings.linkDays } = body;
    return addLink(storage.db, {
      review: path.review,
      role,
      label,
      days: expiresInDays,
      origin,
      now: now(),
    });
  },

  async revokeLink({ services: { storage, now }, path }) {
    const revoked = await storage.db
      .updateTable("links")
      .set({ revoked_at: now() })
      .where("review_id", "=", path.review)
      .where("id", "=", path.link)
      // Without its owner's key, nobody could delete the review.
      .where("role", "!=", "owner")
      .returning("id")
      .executeTakeFirst();
    found(revoked, "link that can be revoked");
  },
} satisfies Partial<Handlers>;
