import { FATE_WORDS, type ListRow } from "@iam-radius/views";
import { EdgeLine } from "../../components/edge-line";
import { ToneIcon } from "../../components/marks";

/** A finding's worst edge in small, for a screen on which the graph is out of sight. */
export function FindingPath({ path: { from, to, fate } }: { path: NonNullable<ListRow["path"]> }) {
  const end = "max-w-[36%] truncate rounded-lg border bg-raised px-2.25 py-1.5";
  return (
    <span className="col-span-full mt-2 flex items-center rounded-lg bg-canvas p-2.5 text-small font-semibold">
      <span data-tone={fate} className={`${end} border-line`}>
        {from}
      </span>
      <span className="relative grid h-6 min-w-24 flex-1 place-items-center">
        <svg aria-hidden className="absolute size-full">
          <EdgeLine fate={fate} path="M0 12H900" />
        </svg>
        <span
          data-tone={fate}
          className="relative flex h-6 items-center gap-1 rounded-full border border-line bg-tint px-2 text-word"
        >
          <ToneIcon tone={fate} />
          {FATE_WORDS[fate]}
        </span>
      </span>
      <span className={`${end} border-rule-strong`}>{to}</span>
    </span>
  );
}
