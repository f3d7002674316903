import type { CreatedLink, Link, LinkRole } from "@iam-radius/contract";
import { derivedLinkToken, hashOf, newId, newToken, statusOf } from "../auth/tokens";
import type { Db, LinkRow } from "../storage/tables";
import { addDays } from "../time";

export type LinkOrder = {
  review: string;
  role: LinkRole;
  label?: string;
  /** It works only while this person is signed in. */
  member?: string;
  /** Absent: it never expires. */
  days?: number;
  origin: string;
  now: string;
};

/** What a link and an API token have in common. */
export function describeCredential(
  row: Omit<LinkRow, "role" | "review_id" | "member">,
  now: string,
): Omit<Link, "role"> {
  return {
    id: row.id,
    label: row.label ?? undefined,
    createdAt: row.created_at,
    expiresAt: row.expires_at ?? undefined,
    status: statusOf(row, now),
  };
}

export function toLink(row: LinkRow, now: string): Link {
  return { ...describeCredential(row, now), role: row.role };
}

export function expiryOf({ now, days }: Pick<LinkOrder, "now" | "days">): string | null {
  return days === undefined ? null : addDays(now, days);
}

/** The token is in the fragment, which a browser sends to no server or proxy. */
function withToken(row: LinkRow, token: string, { origin, now }: LinkOrder): CreatedLink {
  return { ...toLink(row, now), token, url: `${origin}/r/${row.review_id}#${token}` };
}

export async function addLink(
  db: Db,
  order: LinkOrder,
  id = newId(),
  token = newToken("link"),
): Promise<CreatedLink> {
  const row: LinkRow = {
    id,
    review_id: order.review,
    token_hash: hashOf(token),
    role: order.role,
    member: order.member ?? null,
    label: order.label ?? null,
    created_at: order.now,
    expires_at: expiryOf(order),
    revoked_at: null,
  };
  await db.insertInto("links").values(row).execute();
  return withToken(row, token, order);
}

/** The link that this credential was given before, with a new expiry; once it is revoked, another. */
export async function standingLink(
  db: Db,
  order: LinkOrder,
  credential: string,
): Promise<CreatedLink> {
  const links = await db
    .selectFrom("links")
    .selectAll()
    .where("review_id", "=", order.review)
    .where("revoked_at", "is", null)
    .execute();
  const tokenOf = (id: string) => derivedLinkToken(credential, id);
  const own = links.find(
    ({ id, token_hash, label }) => label === order.label && token_hash === hashOf(tokenOf(id)),
  );
  if (!own) {
    const id = newId();
    return addLink(db, order, id, tokenOf(id));
  }
  const renewed = { expires_at: expiryOf(order) };
  await db.updateTable("links").set(renewed).where("id", "=", own.id).execute();
  return withToken({ ...own, ...renewed }, tokenOf(own.id), order);
}
