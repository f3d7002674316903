import { Check } from "lucide-react";
import { useEffect } from "react";
import { CopyButton, useCopy } from "../../components/copy-button";
import { Time } from "../../components/time";
import type { SharedLink } from "./shareable-link";

/** Shows a link, and copies it as it appears. */
export function LinkField({ url, role, expiresAt }: SharedLink) {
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
        {isSuccess && (
          <b className="font-medium text-(--safe)">
            <Check size={13} className="inline align-[-2px]" /> Link copied.{" "}
          </b>
        )}
        Anyone who has it can {role === "view" ? "view" : "view, comment and approve"}.{" "}
        {expiresAt && (
          <>
            It expires <Time value={expiresAt} />.
          </>
        )}
      </p>
    </div>
  );
}
