import type { InputSummary } from "@iam-radius/contract";
import { Tag } from "../../components/marks";
import { Sentence } from "../../components/sentence";
import { takenFor } from "./uses";

export function FileDescription({
  input,
  inputs,
}: {
  input: InputSummary;
  inputs: InputSummary[];
}) {
  const { label, format, use, stack, accounts, note } = input;
  return (
    <div className="grid min-w-0 grid-cols-1 content-start gap-0.5 text-small wrap-anywhere">
      <p className="flex items-center gap-2">
        <code className="font-medium">{label}</code>
        <Tag tone={use === "unused" ? "high" : undefined}>{takenFor(input, inputs)}</Tag>
      </p>
      <p className="text-fg-3">{[format, stack, ...accounts].filter(Boolean).join(" · ")}</p>
      {note && (
        <p className="text-fg-2">
          <Sentence text={note} />
        </p>
      )}
    </div>
  );
}
