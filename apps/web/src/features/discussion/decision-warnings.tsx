import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../components/button";
import { SignInButton } from "../../components/sign-in";
import { newestOf, type Session } from "../../review/session";
import { useShowRevision } from "../../review/use-show-revision";

/** Says before a decision is made that it would not count, and offers the way to one that does. */
export function DecisionWarnings({ session, onLeave }: { session: Session; onLeave: () => void }) {
  const show = useShowRevision(session);
  const newest = newestOf(session);
  const { callerNotCounted } = session.review.approval;
  const showNewest = (
    <Button size="small" onClick={() => void show(newest).then(onLeave)}>
      Show revision {newest.number}
    </Button>
  );
  return (
    <>
      {newest !== session.revision && (
        <Warning action={showNewest}>
          {newest.digest === session.revision.digest
            ? `Revision ${newest.number} is newer. It makes the same change to access, so this holds for it too.`
            : `Revision ${newest.number} is newer, and changes access in another way. This will not count for it.`}
        </Warning>
      )}
      {callerNotCounted && (
        <Warning action={<SignInButton size="small" />}>
          This will be shown, and will not count. {callerNotCounted}
        </Warning>
      )}
    </>
  );
}

function Warning({ action, children }: { action: ReactNode; children: ReactNode }) {
  return (
    <div
      role="note"
      className="flex items-center gap-2 rounded-lg bg-(--raced-tint) px-3 py-2 text-small text-fg-2"
    >
      <TriangleAlert size={14} className="text-(--raced-text)" />
      <p className="flex-1">{children}</p>
      {action}
    </div>
  );
}
