import { capitalised } from "@iam-radius/common";
import { guardrailRemarks, guardrailStatus, type GuardrailResult } from "@iam-radius/contract";
import type { ReactNode } from "react";
import { Tag } from "./marks";
import { Sentence } from "./sentence";

const TONES = { held: "safe", broken: "high", unknown: "unknown" } as const;

type Props = { result: GuardrailResult; terms?: string; children?: ReactNode };

/** One guardrail: how it stands, and why. `children` are its buttons. */
export function GuardrailRow({ result, terms, children }: Props) {
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-x-3 gap-y-1 md:grid-cols-[7.5rem_minmax(0,1fr)_auto]">
      <span className="flex max-md:col-span-2">
        <Tag
          tone={
            result.status === "held" && result.mistakes.length > 0 ? "medium" : TONES[result.status]
          }
        >
          {capitalised(guardrailStatus(result))}
        </Tag>
      </span>
      <div className="grid wrap-anywhere">
        <strong className="font-medium text-fg">{result.name}</strong>
        {terms && (
          <span className="text-small text-fg-3">
            <Sentence text={terms} />
          </span>
        )}
        {guardrailRemarks(result).map((remark) => (
          <span key={remark} className="text-small text-fg-2">
            <Sentence text={remark} />
          </span>
        ))}
      </div>
      <div className="flex gap-1">{children}</div>
    </div>
  );
}
