import type { LinkRole } from "@iam-radius/contract";
import { call } from "../../api/client";
import type { Session } from "../../review/session";

export type SharedLink = { url: string; role: LinkRole; expiresAt?: string };

/** A link that opens on what is on the page now. */
export function linkToThisView(base: string): string {
  const url = new URL(base);
  url.search = location.search;
  return url.href;
}

/** The page's own link. An owner may have opened it with the owner's key, or with a link that no longer works. */
export async function shareableLink({ review, request }: Session): Promise<SharedLink | null> {
  const token = location.hash.slice(1);
  if (!token && review.role === "owner") return null;
  const opened =
    token === request.token
      ? review
      : await call("getReview", { path: request.path, token }).catch(() => null);
  if (!opened || opened.role === "owner") return null;
  return { url: location.href, role: opened.role, expiresAt: opened.linkExpiresAt };
}
