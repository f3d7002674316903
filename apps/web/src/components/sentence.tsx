import { Fragment } from "react";

/** A sentence of a report or of the server, in which backticks mark code. */
export function Sentence({ text }: { text: string }) {
  return text.split(/`([^`]+)`/).map((part, position) =>
    position % 2 === 0 ? (
      part
    ) : (
      <code key={position} className="text-[0.9em] wrap-anywhere text-fg">
        <Breakable code={part} />
      </code>
    ),
  );
}

/** A long address breaks after a dot, where it can. The copied text stays the same. */
function Breakable({ code }: { code: string }) {
  return code.split(/(?<=\w\.)/).map((piece, position) => (
    <Fragment key={position}>
      {position > 0 && <wbr />}
      {piece}
    </Fragment>
  ));
}
