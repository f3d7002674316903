import { Check } from "lucide-react";
import { useEffect } from "react";
import { CopyButton, useCopy } from "../../components/copy-button";
import { Time } from "../../components/time";
import type { SharedLink } from "./shareable-link";

const WORDS = {
  view: { kind: "View-only link", gives: "Anyone who has it can read the review." },
  comment: { kind: "Comment link", gives: "Anyone who has it can read, comment and approve." },
  member: { kind: "Members’ link", gives: "It opens only for members who are signed in." },
};

/** Shows a link, and copies it as it appears. */
export function LinkField({ link, mayManage }: { link: SharedLink; mayManage: boolean }) {
  const { url, role, expiresAt } = link;
  const { kind, gives } = WORDS[role];
  const { mutate: copy, isSuccess } = useCopy();
  useEffect(() => copy(url), [copy, url]);
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <div className="flex gap-2">
        <input
          readOnly
          aria-label="Link"
          value={url}
          onFocus={(event) => event.target.select()}
          className="field bg-sunken font-mono text-code"
        />
        <CopyButton text={url} size="medium" />
      </div>
      <p role="status" className="text-small text-fg-3">
        {isSuccess ? (
          <b className="font-medium text-(--safe)">
            <Check size={13} className="inline align-[-2px]" /> {kind} copied.
          </b>
        ) : (
          <b className="font-medium text-fg">{kind}.</b>
        )}{" "}
        {gives}{" "}
        {expiresAt && (
          <>
            It expires <Time value={expiresAt} />.
          </>
        )}
      </p>
      {role === "view" && (
        <p className="text-small text-fg-2">
          To let someone comment and approve,{" "}
          {mayManage ? "create a link for them below" : "ask the review’s owner for a link"}.
        </p>
      )}
    </div>
  );
}
