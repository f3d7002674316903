import { Eye } from "lucide-react";

const WAY_TO_MORE = "To comment or approve, ask the review’s owner for a comment link.";

/** Stands where the buttons to decide would. */
export function ViewOnlyBadge() {
  return (
    <p
      title={WAY_TO_MORE}
      className="z-10 flex shrink-0 items-center gap-1.5 bg-surface px-2 text-small whitespace-normal text-fg-2 max-md:fixed max-md:inset-x-0 max-md:bottom-0 max-md:gap-2.5 max-md:border-t max-md:px-4 max-md:py-2"
    >
      <Eye size={14} />
      <span>
        <b className="font-medium text-fg max-md:block">View only</b>
        <span className="md:hidden">{WAY_TO_MORE}</span>
      </span>
    </p>
  );
}

/** Stands where the box for a comment would. */
export function ViewOnlyNote() {
  return <p className="flex-1 text-small text-fg-3">Your link is view only. {WAY_TO_MORE}</p>;
}
