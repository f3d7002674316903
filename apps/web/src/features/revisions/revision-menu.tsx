import { ChevronDown, Upload } from "lucide-react";
import { useState } from "react";
import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { DropZone } from "../../components/drop-zone";
import { Tag } from "../../components/marks";
import { Menu, MenuCheck, MenuGroup, MenuItem } from "../../components/menu";
import { Time } from "../../components/time";
import type { Session } from "../../review/session";
import { useRevise } from "../../review/use-revise";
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
  const revision = useRevise(session, "createRevision", { onDone: onClose });
  return (
    <Dialog title="Upload a new plan" onClose={onClose}>
      <p className="text-fg-2">
        Links and comments stay. An approval carries over only if the change to access is the same.
      </p>
      <DropZone
        title="Drop the new plan"
        hint="With its source, if the review has that. States and snapshots are carried over."
        upload={revision}
      />
    </Dialog>
  );
}
