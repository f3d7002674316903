import type { UploadedRevision } from "@iam-radius/contract";
import { skipToken, useQuery, useQueryClient } from "@tanstack/react-query";

/** `leftOut` are the files of a folder that were not sent. */
export type LastUpload = { revision: UploadedRevision; leftOut: string[] };

/** What became of this tab's last upload to a review. Only its sender is told. */
export function useLastUpload(review: string): LastUpload | undefined {
  return (
    useQuery<LastUpload | null>({ queryKey: ["upload", review], queryFn: skipToken }).data ??
    undefined
  );
}

export function useSetLastUpload() {
  const client = useQueryClient();
  return (review: string, upload: LastUpload | null) =>
    void client.setQueryData(["upload", review], upload);
}
