import { type NodeLink, type Sample } from "@iam-radius/views";
import { useOpened } from "../../review/more";
import { useSelect } from "../../review/use-selection";

export function SelectLink({ link }: { link: NodeLink }) {
  const select = useSelect();
  return (
    <button
      type="button"
      onClick={() => select(link.selection)}
      className="min-h-6 text-left text-fg underline decoration-rule-strong underline-offset-2 wrap-anywhere hover:decoration-current"
    >
      {link.name}
    </button>
  );
}

/** A label and a few names, each of which selects its node. It is left out when there are none. */
export function LinkList({ label, sample }: { label: string; sample: Sample<NodeLink> }) {
  const { rows, more } = useOpened(sample, sample.total > 3 ? 2 : 3);
  if (sample.total === 0) return null;
  return (
    <p className="flex flex-wrap items-baseline gap-x-2 text-small text-fg-3">
      {label}
      {rows.map((link) => (
        <SelectLink key={link.selection} link={link} />
      ))}
      {more}
    </p>
  );
}
