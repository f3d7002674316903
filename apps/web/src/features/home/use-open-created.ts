import type { CreatedReview } from "@iam-radius/contract";
import { useNavigate } from "react-router";
import { rememberOwnership, reviewPath } from "../../lib/known-reviews";

/** The address then holds the link to share. The owner's key stays in this browser. */
export function useOpenCreated() {
  const navigate = useNavigate();
  return (created: CreatedReview) => {
    rememberOwnership(created);
    return navigate(reviewPath(created));
  };
}
