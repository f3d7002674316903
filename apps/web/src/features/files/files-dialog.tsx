import type { FileFields, InputSummary } from "@iam-radius/contract";
import { useState } from "react";
import { Dialog } from "../../components/dialog";
import { Labelled } from "../../components/section";
import { newestOf, useSession } from "../../review/session";
import { AddFiles } from "./add-files";
import { FileDescription } from "./file-description";
import { FilesForm } from "./files-form";
import { isComparable } from "./uses";

type Versions = NonNullable<FileFields["versions"]>;

const VERSIONS: Record<Versions, string> = {
  replace: "It replaces that file",
  newer: "It is the newer one: compare the two",
  older: "It is the older one: compare the two",
};

export function FilesDialog({ inputs, onClose }: { inputs: InputSummary[]; onClose: () => void }) {
  const session = useSession();
  const [versions, setVersions] = useState<Versions>("replace");
  const mayRevise = session?.review.permissions.includes("revise");
  return (
    <Dialog title="What each file was taken for" isWide onClose={onClose}>
      {session && mayRevise && newestOf(session) === session.revision ? (
        <FilesForm inputs={inputs} session={session} onDone={onClose} />
      ) : (
        <ul className="divide-y rounded-lg border">
          {inputs.map((input) => (
            <li key={input.label} className="p-3">
              <FileDescription input={input} inputs={inputs} />
            </li>
          ))}
        </ul>
      )}
      {mayRevise && inputs.some(isComparable) && (
        <Labelled label="If you add another version of a state, snapshot, template or folder">
          <select
            value={versions}
            onChange={(event) => setVersions(event.target.value as Versions)}
            className="field"
          >
            {Object.entries(VERSIONS).map(([value, words]) => (
              <option key={value} value={value}>
                {words}
              </option>
            ))}
          </select>
        </Labelled>
      )}
      <AddFiles
        title="Add a state, a snapshot or the source"
        fields={{ versions }}
        onDone={onClose}
      />
    </Dialog>
  );
}
