import { formatCount } from "@iam-radius/views";
import { type ReactNode, useState } from "react";
import { Button } from "./button";
import { CopyButton } from "./copy-button";

const FIRST_LINES = 18;
const BLOCK_NAME = /^(\s*)(resource|data|removed|import|moved|lifecycle|locals)\b/;

type Props = { caption: string; code: string; copyLabel?: string; actions?: ReactNode };

/** Long lines wrap and long code is cut short on the page, and the copy is always whole. */
export function CodeBlock({ caption, code, copyLabel, actions }: Props) {
  const [isWhole, setWhole] = useState(false);
  const lines = code.trimEnd().split("\n");
  const isCut = !isWhole && lines.length > FIRST_LINES + 4;
  return (
    <div className="overflow-hidden rounded-lg border bg-sunken">
      <div className="flex min-h-9 items-center gap-1.5 border-b py-1 pr-1.25 pl-2.5 text-small text-fg-2">
        <span className="mr-auto truncate">{caption}</span>
        {actions}
        <CopyButton text={code}>{copyLabel}</CopyButton>
      </div>
      <pre className="px-2.5 py-2 wrap-anywhere whitespace-pre-wrap text-fg-2">
        {(isCut ? lines.slice(0, FIRST_LINES) : lines).map((line, position) => (
          <Line key={position} text={line} />
        ))}
      </pre>
      {isCut && (
        <Button variant="ghost" size="small" className="m-1 mt-0" onClick={() => setWhole(true)}>
          Show all {formatCount(lines.length)} lines
        </Button>
      )}
    </div>
  );
}

function Line({ text }: { text: string }) {
  const [matched = "", indent, name] = BLOCK_NAME.exec(text) ?? [];
  return (
    <span className="block pl-[4ch] -indent-[4ch]">
      {indent}
      {name && <b className="font-semibold text-fg">{name}</b>}
      {text.slice(matched.length) || "\n"}
    </span>
  );
}
