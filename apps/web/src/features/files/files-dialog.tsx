import type { FileOptions, InputSummary } from "@iam-radius/contract";
import { type FormEvent, useState } from "react";
import { upload } from "../../api/client";
import { useUpload } from "../../api/use-upload";
import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { Tag } from "../../components/marks";
import { Labelled } from "../../components/section";
import { Sentence } from "../../components/sentence";
import { ErrorNote } from "../../components/states";
import { type Session, useSession } from "../../review/session";
import { useShowRevision } from "../../review/use-show-revision";
import { AddFiles } from "./add-files";
import { takenFor } from "./uses";

type Props = { inputs: InputSummary[] };

export function FilesDialog({ inputs, onClose }: Props & { onClose: () => void }) {
  const session = useSession();
  return (
    <Dialog title="What each file was taken for" isWide onClose={onClose}>
      {session?.review.permissions.includes("revise") ? (
        <OptionsForm inputs={inputs} session={session} />
      ) : (
        <ul className="divide-y rounded-lg border">
          {inputs.map((input) => (
            <li key={input.label} className="p-3">
              <Description input={input} inputs={inputs} />
            </li>
          ))}
        </ul>
      )}
      <AddFiles title="Add a state, a snapshot or the source" />
    </Dialog>
  );
}

function Description({ input, inputs }: Props & { input: InputSummary }) {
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

function OptionsForm({ inputs, session }: Props & { session: Session }) {
  const { options } = session.revision;
  const [edits, setEdits] = useState<Record<string, FileOptions>>({});
  const files = { ...options.files, ...edits };
  const reading = useUpload(
    (_, onProgress) =>
      upload("amendRevision", {
        ...session.request,
        files: [],
        fields: { options: { ...options, files } },
        onProgress,
      }),
    useShowRevision(session),
  );
  const hasTwin = (input: InputSummary) =>
    inputs.some((other) => other !== input && other.kind === input.kind);

  function submit(event: FormEvent) {
    event.preventDefault();
    reading.start([]);
  }

  return (
    <form onSubmit={submit} className="grid grid-cols-1 gap-3">
      <ul className="divide-y rounded-lg border">
        {inputs.map((input) => (
          <li
            key={input.label}
            aria-label={input.label}
            className="grid grid-cols-1 gap-3 p-3 md:grid-cols-[minmax(0,1fr)_290px]"
          >
            <Description input={input} inputs={inputs} />
            <OptionFields
              input={input}
              mayBeOlder={hasTwin(input) && input.kind !== "plan" && input.kind !== "source"}
              value={files[input.label] ?? {}}
              onChange={(change) =>
                setEdits({ ...edits, [input.label]: { ...files[input.label], ...change } })
              }
            />
          </li>
        ))}
      </ul>
      <ErrorNote error={reading.error} />
      <div className="flex items-center gap-3">
        <p className="flex-1 text-small text-fg-3">
          Files with one stack name are read as one stack, and files with different names never are.
        </p>
        <Button
          type="submit"
          variant="primary"
          disabled={reading.isPending || Object.keys(edits).length === 0}
        >
          Analyse again
        </Button>
      </div>
    </form>
  );
}

type FieldsProps = {
  input: InputSummary;
  mayBeOlder: boolean;
  value: FileOptions;
  onChange: (change: FileOptions) => void;
};

function OptionFields({ input, mayBeOlder, value, onChange }: FieldsProps) {
  return (
    <div className="grid grid-cols-2 gap-2">
      <Labelled label="Stack">
        <input
          maxLength={200}
          placeholder={input.stack}
          value={value.stack ?? ""}
          onChange={(event) => onChange({ stack: event.target.value || undefined })}
          className="field"
        />
      </Labelled>
      <Labelled label="Account">
        <input
          inputMode="numeric"
          pattern="\d{12}"
          title="Twelve digits. It is used for resources that show no account."
          placeholder={input.accounts[0]}
          value={value.account ?? ""}
          onChange={(event) => onChange({ account: event.target.value.trim() || undefined })}
          className="field"
        />
      </Labelled>
      {mayBeOlder && (
        <label className="col-span-2 flex items-center gap-2 text-small">
          <input
            type="checkbox"
            checked={value.before ?? false}
            onChange={(event) => onChange({ before: event.target.checked || undefined })}
            className="accent-ink"
          />
          This is the older one: show what changed since
        </label>
      )}
    </div>
  );
}
