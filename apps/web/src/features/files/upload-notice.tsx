import { listed } from "@iam-radius/views";
import { Files, X } from "lucide-react";
import { type LastUpload, useLastUpload, useSetLastUpload } from "../../api/last-upload";
import { Banner } from "../../components/banner";
import { IconButton } from "../../components/button";
import { Sentence } from "../../components/sentence";
import type { Session } from "../../review/session";

const named = (labels: string[]) => listed(labels.map((label) => `\`${label}\``));

function sentencesOn({ revision: { number, amends, repeated, files }, leftOut }: LastUpload) {
  const said = (words: string, labels: string[], advice = "") =>
    labels.length > 0 ? [`${words} ${named(labels)}.${advice}`] : [];
  const folder = said("Of the folder, only source and plans are read. Left out:", leftOut);
  if (repeated)
    return [`That upload is identical to revision ${number}, so nothing changed.`, ...folder];
  if (number === 1) return folder;
  return [
    ...said("Added", files.added),
    ...files.replaced.map(({ label, by }) =>
      label === by ? `Replaced \`${label}\`.` : `\`${by}\` replaces \`${label}\`.`,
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
