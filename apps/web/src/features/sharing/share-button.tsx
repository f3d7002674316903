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
import { shareableLink } from "./shareable-link";
import { StoredData } from "./stored-data";

/** One click copies the link to exactly this view. The dialog has the rest. */
export function ShareButton({ session }: { session: Session }) {
  const [isOpen, setOpen] = useState(false);
  const isLoopback = useServer().data?.loopback;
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
          {share.isPending && <Loading />}
          {share.data && <LinkField key={share.data.url} {...share.data} />}
          {!share.isPending && !share.data && (
            <p className="text-fg-2">
              This page’s address holds no working link that is safe to pass on. Create one below.
            </p>
          )}
          {isLoopback && <LoopbackNote />}
          {session.review.permissions.includes("manage") && (
            <>
              <LinkManager session={session} />
              <StoredData session={session} />
            </>
          )}
        </Dialog>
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
