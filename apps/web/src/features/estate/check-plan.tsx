import { upload } from "../../api/client";
import { useOpenCreated } from "../../api/use-open-created";
import { useUpload } from "../../api/use-upload";
import { DropZone } from "../../components/drop-zone";

export function CheckPlan({ workspace }: { workspace: string }) {
  const state = useUpload({
    send: (sent) =>
      upload("createReview", { ...sent, path: {}, fields: { ...sent.fields, workspace } }),
    onSuccess: useOpenCreated(),
  });
  return (
    <DropZone
      title="Check a plan against these stacks"
      hint="The review keeps only what the change touches."
      upload={state}
    />
  );
}
