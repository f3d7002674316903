import { ChevronDown, Upload } from "lucide-react";
import { useState } from "react";
import { upload } from "../../api/client";
import { useUpload, withOlder } from "../../api/use-upload";
import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { DropZone } from "../../components/drop-zone";
import { Tag } from "../../components/marks";
import { Menu, MenuCheck, MenuGroup, MenuItem } from "../../components/menu";
import { Time } from "../../components/time";
import type { Session } from "../../review/session";
import { useShowRevision } from "../../review/use-show-revision";

export function RevisionMenu({ session }: { session: Session }) {
  const { review, revision: shown } = session;
  const show = useShowRevision(session);
  const [isUploading, setUploading] = useState(false);
  return (
    <>
      <Menu
        trigger={
          <Button size="small" aria-label={`Revision ${shown.number}`}>
            <span>
              Rev<span className="max-md:hidden">ision</span> {shown.number}
            </span>
            <ChevronDown size={13} className="text-fg-3" />
          </Button>
        }
      >
        <MenuGroup>
          {review.revisions.toReversed().map((revision) => (
            <MenuCheck
              key={revision.number}
              isChecked={revision === shown}
              onChange={() => void show(revision)}
            >
              Revision {revision.number}
              <Tag tone={revision.verdict} />
              <Time value={revision.createdAt} className="text-small text-fg-3" />
            </MenuCheck>
          ))}
        </MenuGroup>
        {review.permissions.includes("revise") && (
          <MenuGroup>
            <MenuItem icon={Upload} onSelect={() => setUploading(true)}>
              Upload a new plan
            </MenuItem>
          </MenuGroup>
        )}
      </Menu>
      {isUploading && <NewRevision session={session} onClose={() => setUploading(false)} />}
    </>
  );
}

function NewRevision({ session, onClose }: { session: Session; onClose: () => void }) {
  const show = useShowRevision(session);
  const revision = useUpload(
    (files, onProgress, older) =>
      upload("createRevision", {
        ...session.request,
        files,
        fields: { options: withOlder(older) },
        onProgress,
      }),
    (created) => show(created).then(onClose),
  );
  return (
    <Dialog title="Upload a new plan" onClose={onClose}>
      <p className="text-fg-2">
        Links and comments stay. An approval carries over only if the change to access is the same.
      </p>
      <DropZone
        title="Drop the new plan"
        hint="With any states or snapshot that go beside it."
        upload={revision}
      />
    </Dialog>
  );
}
