import type { Patch } from "@iam-radius/contract";
import { useMutation } from "@tanstack/react-query";
import { clsx } from "clsx";
import { createTwoFilesPatch } from "diff";
import { Download, FileDiff } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "../../components/button";
import { CopyButton } from "../../components/copy-button";
import { Dialog } from "../../components/dialog";
import { FileButton } from "../../components/drop-zone";
import { ErrorNote } from "../../components/states";
import { rememberedFiles, rememberFiles } from "../../lib/own-files";
import { baseName, filesOf } from "../../lib/picked-files";
import { saveFile } from "../../lib/save-file";
import { exampleFiles } from "./example-files";
import { applyPatch, type Patched } from "./apply-patch";

/** The user's own file with the fix in it. The patch is applied here, since the server has no copy. */
export function PatchedFile({ patch }: { patch: Patch }) {
  const name = baseName(patch.file);
  const [wasPicked, setPicked] = useState(false);
  const {
    mutate: tryFiles,
    data: patched,
    isSuccess,
    error,
  } = useMutation({ mutationFn: (files: File[]) => applyPatch(patch, files) });
  useEffect(
    () =>
      tryFiles(
        [...rememberedFiles(), ...exampleFiles()].filter((file) => baseName(file.name) === name),
      ),
    [name, tryFiles],
  );

  function pick(files: File[]) {
    setPicked(true);
    rememberFiles(files);
    tryFiles(files);
  }

  const wrongFile = new Error(
    `That is not the \`${name}\` that was analysed. If it has changed since, upload it as a new revision.`,
  );
  return (
    <div className="grid grid-cols-1 gap-2 rounded-lg border bg-sunken p-2.5 text-small">
      <code className="wrap-anywhere">{patch.file}</code>
      {patched && <PatchActions file={patch.file} patched={patched} />}
      {!patched && (isSuccess || error) && (
        <>
          <p className="text-fg-2">
            Files are never stored. Choose this one again to get it back with the fix in it. It
            stays in your browser.
          </p>
          <FileButton
            size="small"
            className="justify-self-start"
            onPick={(event) => filesOf(event).then(pick)}
          >
            Choose the file
          </FileButton>
          {wasPicked && <ErrorNote error={error ?? wrongFile} />}
        </>
      )}
    </div>
  );
}

function PatchActions({ file, patched }: { file: string; patched: Patched }) {
  const [showsDiff, setShowsDiff] = useState(false);
  return (
    <div className="flex flex-wrap gap-2">
      <Button
        size="small"
        variant="primary"
        icon={Download}
        onClick={() => saveFile(baseName(file), new Blob([patched.after]))}
      >
        Download the repaired file
      </Button>
      <Button size="small" icon={FileDiff} onClick={() => setShowsDiff(true)}>
        View diff
      </Button>
      {showsDiff && (
        <Dialog title={file} isWide onClose={() => setShowsDiff(false)}>
          <Diff
            text={createTwoFilesPatch(`a/${file}`, `b/${file}`, patched.before, patched.after)}
          />
        </Dialog>
      )}
    </div>
  );
}

const LINE_STYLES: Record<string, string> = {
  "+": "bg-(--safe-tint) text-(--safe)",
  "-": "bg-(--lost-tint) text-(--lost-text)",
  "@": "bg-selected text-fg-3",
};

function Diff({ text }: { text: string }) {
  const hunks = text.slice(text.indexOf("\n@@") + 1).trimEnd();
  return (
    <>
      <pre className="rounded-lg border bg-sunken py-1.5 wrap-anywhere whitespace-pre-wrap text-fg-2">
        {hunks.split(/\r?\n/).map((line, position) => (
          <span key={position} className={clsx("block px-3", LINE_STYLES[line.charAt(0)])}>
            {line}
          </span>
        ))}
      </pre>
      <CopyButton text={text} size="medium" className="justify-self-end">
        Copy as a patch
      </CopyButton>
    </>
  );
}
