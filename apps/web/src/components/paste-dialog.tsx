import { type FormEvent, useState } from "react";
import type { Upload } from "../api/use-upload";
import { pastedFile } from "../lib/picked-files";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { Labelled } from "./section";
import { UploadProblem } from "./upload-problem";

type Props = { upload: Upload; onClose: () => void };

/** It stays open until the text is taken, so that a refusal loses none of it. */
export function PasteDialog({ upload, onClose }: Props) {
  const [text, setText] = useState("");
  const [wasSent, setSent] = useState(false);

  function submit(event: FormEvent) {
    event.preventDefault();
    setSent(true);
    upload.start({ files: [pastedFile(text)] }, onClose);
  }

  return (
    <Dialog title="Paste text" isWide onClose={onClose}>
      <form onSubmit={submit} className="grid gap-3 text-left">
        <Labelled label="Plan output from a terminal or a CI log, Terraform code, a state or a template">
          <textarea
            data-autofocus
            required
            rows={16}
            wrap="off"
            spellCheck={false}
            value={text}
            onChange={(event) => setText(event.target.value)}
            className="field bg-sunken font-mono text-code"
          />
        </Labelled>
        {wasSent && <UploadProblem upload={upload} />}
        <Button
          type="submit"
          variant="primary"
          disabled={upload.isPending}
          className="justify-self-end"
        >
          {upload.isPending ? "Analysing" : "Analyse"}
        </Button>
      </form>
    </Dialog>
  );
}
