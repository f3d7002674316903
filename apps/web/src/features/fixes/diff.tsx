import { decode } from "@iam-radius/core/read/files/decode";
import { clsx } from "clsx";
import { createTwoFilesPatch } from "diff";
import { CopyButton } from "../../components/copy-button";
import type { Repaired } from "./repair-own-file";

const LINE_STYLES: Record<string, string> = {
  "+": "bg-(--safe-tint) text-(--safe)",
  "-": "bg-(--lost-tint) text-(--lost-text)",
  "@": "bg-selected text-fg-3",
};

export function Diff({ repaired: { name, before, after } }: { repaired: Repaired }) {
  const text = createTwoFilesPatch(`a/${name}`, `b/${name}`, decode(before), decode(after));
  const hunks = text.slice(text.indexOf("\n@@") + 1).trimEnd();
  return (
    <>
      <pre className="rounded-lg border bg-sunken py-1.5 wrap-anywhere whitespace-pre-wrap text-fg-2">
        {hunks.split(/\r?\n/).map((line, position) => (
          <span key={position} className={clsx("block px-3", LINE_STYLES[line.charAt(0)])}>
            {line}
          </span>
        ))}
      </pre>
      <CopyButton text={text} size="medium" className="justify-self-end">
        Copy as a patch
      </CopyButton>
    </>
  );
}
