import { Breakable } from "./breakable";

/** A sentence of a report or of the server, in which backticks mark code. */
export function Sentence({ text }: { text: string }) {
  return text.split(/`([^`]+)`/).map((part, position) =>
    position % 2 === 0 ? (
      <Breakable key={position} text={part} />
    ) : (
      <code key={position} className="text-[max(0.9em,11px)] wrap-anywhere text-fg">
        <Breakable text={part} />
      </code>
    ),
  );
}
