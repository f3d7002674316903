import { useNavigate } from "react-router";
import { upload } from "../../api/client";
import { useUpload } from "../../api/use-upload";
import { DropZone } from "../../components/drop-zone";
import { rememberOwnership, reviewPath } from "../../lib/known-reviews";

export function CheckPlan({ workspace }: { workspace: string }) {
  const navigate = useNavigate();
  const state = useUpload(
    (files, onProgress) =>
      upload("createReview", { path: {}, files, fields: { workspace }, onProgress }),
    (created) => {
      rememberOwnership(created);
      return navigate(reviewPath(created));
    },
  );
  return (
    <DropZone
      title="Check a plan against these stacks"
      hint="The review keeps only what the change touches."
      upload={state}
    />
  );
}
