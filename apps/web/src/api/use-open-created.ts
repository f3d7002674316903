import type { CreatedReview } from "@iam-radius/contract";
import { useNavigate } from "react-router";
import { useSetLastUpload } from "./last-upload";
import { useServer } from "./use-server";
import { ownerKeyOf, reviewPath } from "../lib/known-reviews";

/** The address then holds the link to share. The owner's key stays in this browser. */
export function useOpenCreated() {
  const navigate = useNavigate();
  const setLastUpload = useSetLastUpload();
  const user = useServer().data?.user;
  return ({ id, token, ownerKey, revision, checked }: CreatedReview, leftOut: string[] = []) => {
    if (ownerKey) ownerKeyOf(id).write(ownerKey);
    setLastUpload(id, { revision, leftOut });
    // A member needs no link to a workspace's review, and one in the history would outlive their session.
    return navigate(reviewPath({ id, token: user && checked ? undefined : token }));
  };
}
