import { upload } from "../../api/client";
import { useUpload, withOlder } from "../../api/use-upload";
import { DropZone } from "../../components/drop-zone";
import { type Session, useSession } from "../../review/session";
import { useShowRevision } from "../../review/use-show-revision";

/** Adds files to those of this revision, which makes a new one. */
export function AddFiles({ title }: { title: string }) {
  const session = useSession();
  if (session?.review.permissions.includes("revise"))
    return <Amendment session={session} title={title} />;
  return (
    <p className="text-small text-fg-3">
      {session
        ? "The review’s owner can add files to it."
        : "To add a file, analyse it together with the others."}
    </p>
  );
}

function Amendment({ session, title }: { session: Session; title: string }) {
  const amendment = useUpload(
    (files, onProgress, older) =>
      upload("amendRevision", {
        ...session.request,
        files,
        fields: { options: withOlder(older, session.revision.options) },
        onProgress,
      }),
    useShowRevision(session),
  );
  return <DropZone title={title} upload={amendment} />;
}
