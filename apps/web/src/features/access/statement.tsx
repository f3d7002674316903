import { formatCount, type StatementView } from "@iam-radius/views";
import { clsx } from "clsx";

const LOOKS = {
  kept: { sign: " ", tone: undefined, Text: "span" },
  removed: { sign: "−", tone: "lost", Text: "del" },
  added: { sign: "+", tone: "gained", Text: "ins" },
} as const;

export function Statement({ statement }: { statement: StatementView }) {
  const { effect, name, status, fields } = statement;
  return (
    <figure className="overflow-hidden rounded-lg border bg-sunken text-small">
      <figcaption className="flex justify-between gap-2 border-b px-2 py-1 text-fg-2">
        <span className="min-w-0 wrap-anywhere">
          <strong className="font-medium text-fg">{effect}</strong>, statement {name}
        </span>
        {status !== "kept" && <span className="text-fg-3">{status}</span>}
      </figcaption>
      <dl className="py-1">
        {fields.map((field) => (
          <div key={field.name}>
            <dt className="px-2 text-caption text-fg-3 wrap-anywhere">{field.name}</dt>
            {field.values.map(({ text, status: change }) => {
              const { sign, tone, Text } = LOOKS[change];
              return (
                <dd
                  key={change + text}
                  data-tone={tone}
                  className={clsx("flex px-2", tone && "bg-tint text-word")}
                >
                  <code aria-hidden className="w-3 shrink-0">
                    {sign}
                  </code>
                  <Text className="min-w-0 no-underline wrap-anywhere">
                    <code>{text}</code>
                  </Text>
                </dd>
              );
            })}
            {field.more > 0 && (
              <dd className="pl-5 text-fg-3">and {formatCount(field.more)} more</dd>
            )}
          </div>
        ))}
      </dl>
    </figure>
  );
}
