import { code, listed } from "@iam-radius/common";
import { Files, X } from "lucide-react";
import { type LastUpload, useLastUpload, useSetLastUpload } from "../../api/last-upload";
import { Banner } from "../../components/banner";
import { IconButton } from "../../components/button";
import { Sentence } from "../../components/sentence";
import type { Session } from "../../review/session";

const MOST_NAMED = 3;

const named = (labels: string[]) => listed(labels.map(code));

function sentencesOn({ revision: { number, amends, repeated, files }, leftOut }: LastUpload) {
  const said = (words: string, labels: string[], advice = "") =>
    labels.length > 0 ? [`${words} ${named(labels)}.${advice}`] : [];
  // The states come first, and must not be sorted out of sight.
  const more = leftOut.length > MOST_NAMED ? ` And ${leftOut.length - MOST_NAMED} more.` : "";
  const folder = said(
    "Of the folder, only source and plans are read. Left out:",
    leftOut.slice(0, MOST_NAMED),
    more,
  );
  if (repeated)
    return [`That upload is identical to revision ${number}, so nothing changed.`, ...folder];
  if (number === 1) return folder;
  return [
    ...said("Added", files.added),
    ...files.replaced.map(({ label, by }) =>
      label === by ? `Replaced ${code(label)}.` : `${code(by)} replaces ${code(label)}.`,
    ),
    ...said("Removed", files.removed),
    ...said("Carried over", amends === undefined ? files.kept : []),
    ...said(
      "The old plan’s source went with it:",
      files.outdated,
      " Add the new source under Files.",
    ),
    ...folder,
  ];
}

/** What became of the files that this tab has just sent. */
export function UploadNotice({ session: { review, revision } }: { session: Session }) {
  const upload = useLastUpload(review.id);
  const setLastUpload = useSetLastUpload();
  const sentences = upload?.revision.number === revision.number ? sentencesOn(upload) : [];
  if (sentences.length === 0) return null;
  const dismiss = () => setLastUpload(review.id, null);
  return (
    <Banner
      icon={Files}
      action={<IconButton icon={X} label="Dismiss" className="-my-1" onClick={dismiss} />}
    >
      <Sentence text={sentences.join(" ")} />
    </Banner>
  );
}
