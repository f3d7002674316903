import { formatCount, type ViewResult } from "@iam-radius/views";
import { useSetViewState, useViewState } from "../../review/use-view-state";

type Answer = ViewResult<"overview">["questions"][number];

/** What people ask first. Each answer narrows the rows to those that it counts. */
export function Questions({ answers }: { answers: Answer[] }) {
  const chosen = useViewState().question;
  const setState = useSetViewState();
  return (
    <div
      role="group"
      aria-label="Questions"
      className="grid shrink-0 grid-cols-2 gap-2.5 border-b bg-canvas px-4 py-3 md:auto-cols-fr md:grid-flow-col md:grid-cols-none"
    >
      {answers.map((answer) => (
        <button
          key={answer.question}
          type="button"
          aria-pressed={answer.question === chosen}
          title={answer.names}
          onClick={() =>
            setState({ question: answer.question === chosen ? undefined : answer.question })
          }
          className="grid min-w-0 grid-cols-1 content-start gap-0.5 rounded-lg border bg-raised px-3 py-2 text-left shadow-low hover:border-rule-strong aria-pressed:border-ink aria-pressed:ring-1 aria-pressed:ring-ink"
        >
          <span className="text-small text-fg-2">
            <b className="mr-0.5 text-[17px] leading-5 font-semibold text-fg">
              {formatCount(answer.count)}
            </b>{" "}
            {answer.words}
          </span>
          <span className="truncate text-caption text-fg-3">
            <Names answer={answer} />
          </span>
        </button>
      ))}
    </div>
  );
}

/** Whoever joins or leaves matters more than who stays. */
function Names({ answer: { names, gained, lost } }: { answer: Answer }) {
  const moves = [
    { tone: "lost", sign: "−", ...lost },
    { tone: "gained", sign: "+", ...gained },
  ].filter(({ count }) => count > 0);
  if (moves.length === 0) return names || "Nobody in these files";
  return moves.map(({ tone, sign, count, names: own }) => (
    <span key={tone} data-tone={tone} className="mr-1.5 text-word">
      {sign}
      {formatCount(count)} {own}
    </span>
  ));
}
