import type { FileOptions, InputSummary } from "@iam-radius/contract";
import { type FormEvent, useState } from "react";
import { Button } from "../../components/button";
import { FileButton } from "../../components/drop-zone";
import { Labelled } from "../../components/section";
import { UploadProblem } from "../../components/upload-problem";
import { filesOf } from "../../lib/picked-files";
import type { Session } from "../../review/session";
import { useRevise } from "../../review/use-revise";
import { FileDescription } from "./file-description";
import { isComparable, isFolder } from "./uses";

type Props = { inputs: InputSummary[]; session: Session; onDone: () => void };

/** The files of the newest revision, for the owner to describe, replace and remove. */
export function FilesForm({ inputs, session, onDone }: Props) {
  const { options, touchedStacks } = session.revision;
  const [edits, setEdits] = useState<Record<string, FileOptions>>({});
  const files = { ...options.files, ...edits };
  const change = useRevise(session, "changeFiles", { onDone });
  const uploaded = inputs.filter(({ label }) => !touchedStacks.some(({ name }) => name === label));
  const hasTwin = (input: InputSummary) =>
    uploaded.some(
      (other) =>
        other !== input &&
        (other.kind === input.kind || (input.kind === "state" && other.kind === "source")),
    );

  function submit(event: FormEvent) {
    event.preventDefault();
    change.start({ files: [], fields: { options: { ...options, files } } });
  }

  const actionsFor = (input: InputSummary) => (
    <div className="flex gap-2">
      <FileButton
        size="small"
        picksFolder={isFolder(input)}
        disabled={change.isPending}
        onPick={async (event) =>
          change.start({ ...(await filesOf(event)), fields: { replace: input.label } })
        }
      >
        {isFolder(input) ? "Replace with a folder" : "Replace"}
      </FileButton>
      <Button
        size="small"
        disabled={change.isPending || uploaded.length === 1}
        onClick={() => change.start({ files: [], fields: { remove: [input.label] } })}
      >
        Remove
      </Button>
    </div>
  );

  return (
    <form onSubmit={submit} className="grid grid-cols-1 gap-3">
      <ul className="divide-y rounded-lg border">
        {inputs.map((input) => (
          <li
            key={input.label}
            aria-label={input.label}
            className="grid grid-cols-1 gap-3 p-3 md:grid-cols-[minmax(0,1fr)_290px]"
          >
            <div className="grid grid-cols-1 content-start gap-2">
              <FileDescription input={input} inputs={inputs} />
              {uploaded.includes(input) && actionsFor(input)}
            </div>
            {uploaded.includes(input) ? (
              <OptionFields
                input={input}
                mayBeOlder={isComparable(input) && (hasTwin(input) || input.use === "before")}
                value={files[input.label] ?? {}}
                onChange={(edit) =>
                  setEdits({ ...edits, [input.label]: { ...files[input.label], ...edit } })
                }
              />
            ) : (
              <p className="text-small text-fg-3">
                Published to the workspace, and not uploaded here.
              </p>
            )}
          </li>
        ))}
      </ul>
      <UploadProblem upload={change} />
      <div className="flex items-center gap-3">
        <p className="flex-1 text-small text-fg-3">
          Files with one stack name are read as one stack, and files with different names never are.
        </p>
        <Button
          type="submit"
          variant="primary"
          disabled={change.isPending || Object.keys(edits).length === 0}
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
    <div className="grid grid-cols-2 content-start gap-2">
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
