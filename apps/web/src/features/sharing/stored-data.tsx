import { counted, formatCount } from "@iam-radius/views";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { call, fetchFile } from "../../api/client";
import { Button } from "../../components/button";
import { ErrorNote } from "../../components/states";
import { Time } from "../../components/time";
import { saveFile } from "../../lib/save-file";
import type { Session } from "../../review/session";

/** For the owner: exactly what the server keeps. */
export function StoredData({ session }: { session: Session }) {
  const { request, review } = session;
  const { data: stored, error } = useQuery({
    queryKey: ["review", review.id, "stored"],
    queryFn: () => call("getStoredData", request),
  });
  const download = useMutation({
    mutationFn: async (revision: number) => {
      const content = await fetchFile("getStoredInputs", {
        ...request,
        path: { ...request.path, revision },
      });
      saveFile(`iam-radius-stored-${revision}.json`, content);
    },
  });
  return (
    <section className="grid grid-cols-1 gap-3 border-t pt-4">
      <h3 className="font-semibold">What is stored</h3>
      {stored && (
        <>
          <p className="-mt-2 text-small text-fg-2">
            Never your files: only the attributes that decide access and the report, with{" "}
            {counted(stored.comments, "comment")} and {counted(stored.decisions, "decision")}.{" "}
            {stored.deletesAt && (
              <>
                All of it is deleted <Time value={stored.deletesAt} />.
              </>
            )}
          </p>
          <ul aria-label="Stored revisions" className="divide-y rounded-lg border">
            {stored.revisions.map(({ number, bytes, inputs }) => (
              <li key={number} className="flex items-center gap-3 px-3 py-2">
                <div className="min-w-0 flex-1">
                  <p className="font-medium">
                    Revision {number} · {formatCount(Math.ceil(bytes / 1024))} kB
                  </p>
                  <p className="line-clamp-2 text-small wrap-anywhere text-fg-3">
                    {inputs
                      .map(({ label, resources }) => `${label} (${counted(resources, "resource")})`)
                      .join(", ")}
                  </p>
                </div>
                <Button size="small" icon={Download} onClick={() => download.mutate(number)}>
                  Download
                </Button>
              </li>
            ))}
          </ul>
        </>
      )}
      <ErrorNote error={error ?? download.error} />
    </section>
  );
}
