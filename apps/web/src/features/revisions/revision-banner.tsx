import { counted } from "@iam-radius/views";
import { Check, GitCompareArrows, History, MessageSquareWarning } from "lucide-react";
import { Banner } from "../../components/banner";
import { Button } from "../../components/button";
import { Tag } from "../../components/marks";
import type { Session } from "../../review/session";
import { useShowRevision } from "../../review/use-show-revision";
import { useView } from "../../review/use-view";

export function RevisionBanner({ session }: { session: Session }) {
  const show = useShowRevision(session);
  const latest = session.review.revisions.at(-1);
  if (latest && latest.number !== session.revision.number) {
    return (
      <Banner
        icon={History}
        tone="medium"
        action={
          <Button size="small" onClick={() => void show(latest)}>
            Show revision {latest.number}
          </Button>
        }
      >
        There is a newer revision than this one.
      </Banner>
    );
  }
  return (
    <>
      <Standing session={session} />
      <RevisionDiff />
    </>
  );
}

/** The decisions that count for the newest revision. */
function Standing({ session: { review, revision } }: { session: Session }) {
  if (review.status === "open") return null;
  const isApproved = review.status === "approved";
  const deciding = review.decisions.filter(
    ({ current, kind }) => current && (kind === "approve") === isApproved,
  );
  const isCarriedOver = deciding.every((decision) => decision.revision !== revision.number);
  return (
    <Banner icon={isApproved ? Check : MessageSquareWarning} tone={isApproved ? "safe" : "high"}>
      <b className="font-semibold text-fg">
        {isApproved ? "Approved" : "Changes requested"} by{" "}
        {deciding.map(({ author }) => author.name).join(", ")}
      </b>
      {isCarriedOver && ", on an earlier revision with the same change to access"}.
    </Banner>
  );
}

export function RevisionDiff() {
  const { data: diff, isPlaceholderData } = useView("revision", {});
  if (!diff || isPlaceholderData) return null;
  const { fixed, added, unchanged } = diff;
  return (
    <Banner icon={GitCompareArrows}>
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <p>
          Since the revision before:{" "}
          <b className="font-semibold text-fg">
            {counted(fixed.total, "finding")} fixed, {added.length} new, {unchanged} unchanged.
          </b>
          {diff.isSameAccessChange && " The change to access is the same."}
        </p>
        {fixed.rows.slice(0, 4).map(({ selection, title, text }) => (
          <span key={selection} title={text} className="flex">
            <Tag tone="safe">Fixed: {title}</Tag>
          </span>
        ))}
      </div>
    </Banner>
  );
}
