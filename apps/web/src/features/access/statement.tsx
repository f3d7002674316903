import type { Selection, StatementView } from "@iam-radius/views";
import { clsx } from "clsx";
import { More, useOpened } from "../../review/more";
import { useSelect } from "../../review/use-selection";

const LOOKS = {
  kept: { sign: " ", tone: undefined, Text: "span" },
  removed: { sign: "−", tone: "lost", Text: "del" },
  added: { sign: "+", tone: "gained", Text: "ins" },
} as const;

/** An excerpt leads to its `owner`, which has the whole text. */
type Props = { statement: StatementView; owner?: Selection };

export function Statement({ statement: { effect, name, status, fields }, owner }: Props) {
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
          <Field key={field.name} field={field} owner={owner} />
        ))}
      </dl>
    </figure>
  );
}

function Field({ field, owner }: { field: StatementView["fields"][number]; owner?: Selection }) {
  const select = useSelect();
  const { rows, more } = useOpened({ total: field.values.length, rows: field.values });
  return (
    <div>
      <dt className="px-2 text-caption text-fg-3 wrap-anywhere">{field.name}</dt>
      {rows.map(({ text, status }) => {
        const { sign, tone, Text } = LOOKS[status];
        return (
          <dd
            key={status + text}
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
      <dd className="pl-5 empty:hidden">
        {rows.length < field.values.length ? (
          more
        ) : (
          <More count={field.more} onClick={() => select(owner)} />
        )}
      </dd>
    </div>
  );
}
