import type { CreatedLink } from "@iam-radius/contract";
import { useMutation } from "@tanstack/react-query";
import { Link, Monitor } from "lucide-react";
import { useState } from "react";
import { useServer } from "../../api/use-server";
import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { Loading } from "../../components/states";
import type { Session } from "../../review/session";
import { LinkField } from "./link-field";
import { LinkManager } from "./link-manager";
import { linkToThisView, shareableLink, type SharedLink } from "./shareable-link";
import { StoredData } from "./stored-data";

/** One click copies the link to exactly this view. The dialog has the rest. */
export function ShareButton({ session }: { session: Session }) {
  const [isOpen, setOpen] = useState(false);
  const share = useMutation({ mutationFn: () => shareableLink(session) });

  function open() {
    setOpen(true);
    share.mutate();
  }

  return (
    <>
      <Button
        icon={Link}
        aria-label="Share"
        onClick={open}
        className="max-md:border-transparent max-md:bg-transparent max-md:shadow-none"
      >
        <span className="max-md:hidden">Share</span>
      </Button>
      {isOpen && (
        <Dialog title="Share this review" onClose={() => setOpen(false)}>
          <Sharing
            session={session}
            pageLink={share.isPending ? undefined : (share.data ?? null)}
          />
        </Dialog>
      )}
    </>
  );
}

/** `pageLink` is absent while it is looked for, and null if the page has none to pass on. */
function Sharing({ session, pageLink }: { session: Session; pageLink?: SharedLink | null }) {
  const isLoopback = useServer().data?.loopback;
  const mayManage = session.review.permissions.includes("manage");
  const [created, setCreated] = useState<CreatedLink>();
  // The clipboard holds one link, so one is shown.
  const link = created ? { ...created, url: linkToThisView(created.url) } : pageLink;
  const revoke = (id: string) =>
    setCreated((last) => (last?.id === id ? { ...last, status: "revoked" } : last));
  return (
    <>
      {link === undefined ? (
        <Loading />
      ) : link === null || created?.status === "revoked" ? (
        <p className="text-fg-2">
          {created
            ? "The link that was copied is revoked."
            : "This page’s address holds no working link that is safe to pass on."}{" "}
          Create one below.
        </p>
      ) : (
        <LinkField key={link.url} link={link} mayManage={mayManage} />
      )}
      {isLoopback && <LoopbackNote />}
      {mayManage && (
        <>
          <LinkManager session={session} onCreated={setCreated} onRevoked={revoke} />
          <StoredData session={session} />
        </>
      )}
    </>
  );
}

function LoopbackNote() {
  return (
    <p className="flex gap-2 rounded-lg bg-(--raced-tint) px-3 py-2 text-small text-fg-2">
      <Monitor size={14} className="mt-px text-(--raced-text)" />
      <span>
        <b className="font-semibold text-fg">Links open only on this machine.</b> For your team, set{" "}
        <code>IAM_RADIUS_TOKEN</code> and run{" "}
        <code className="whitespace-nowrap">iam-radius serve --host 0.0.0.0</code>. Or export the
        review as one HTML file and send that.
      </span>
    </p>
  );
}
