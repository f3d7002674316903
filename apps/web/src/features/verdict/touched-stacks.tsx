import type { TouchedStack } from "@iam-radius/contract";
import { counted } from "@iam-radius/views";
import { Layers } from "lucide-react";
import { Banner } from "../../components/banner";
import { Time } from "../../components/time";

const SHOWN_AT_ONCE = 3;

/** The published stacks that the change reaches. Many are listed on request. */
export function TouchedStacks({ stacks }: { stacks: TouchedStack[] }) {
  if (stacks.length === 0) return null;
  const toApply = stacks.filter(({ applyAgain }) => applyAgain).length;
  return (
    <Banner icon={Layers} tone={toApply > 0 ? "medium" : "low"}>
      <details open={stacks.length <= SHOWN_AT_ONCE}>
        <summary className="w-fit">
          This change reaches {counted(stacks.length, "other stack")}
          {toApply > 0 && `, and ${toApply} must be applied again afterwards`}.
        </summary>
        <ul
          tabIndex={0}
          aria-label="Other stacks"
          className="mt-0.5 flex max-h-32 flex-wrap gap-x-5 overflow-y-auto"
        >
          {stacks.map(({ name, publishedAt, applyAgain }) => (
            <li key={name}>
              <b className="font-medium text-fg">{name}</b>: state published{" "}
              <Time value={publishedAt} />
              {applyAgain && ", apply again"}
            </li>
          ))}
        </ul>
      </details>
    </Banner>
  );
}
