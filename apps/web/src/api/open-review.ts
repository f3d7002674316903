import type { Review } from "@iam-radius/contract";
import { ownerKeyOf } from "../lib/known-reviews";
import { ApiError, call } from "./client";

const SHUT: ApiError["code"][] = ["bad-link", "link-expired", "link-revoked", "sign-in-required"];

/** The server has answered, and the answer is no. Asking again will not help. */
export function isShutOut(error: unknown): error is ApiError {
  return error instanceof ApiError && SHUT.includes(error.code);
}

/** Opens a review with the owner's key, if this browser has one that works, and else with the link. */
export async function openReview(
  id: string,
  linkToken: string,
): Promise<{ review: Review; token: string }> {
  const open = async (token: string) => ({
    review: await call("getReview", { path: { review: id }, token }),
    token,
  });
  const ownerKey = ownerKeyOf(id).read();
  if (ownerKey === null) return open(linkToken);
  return open(ownerKey).catch((error: unknown) => {
    if (linkToken && linkToken !== ownerKey && isShutOut(error)) return open(linkToken);
    throw error;
  });
}
