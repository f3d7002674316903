// The one patcher, of the command line and the page alike. It must stay free of I/O and of the parsers.
import type { Patch } from "@iam-radius/contract";
import { withCopies, type Edit } from "../model/copies";
import type { InputFile } from "../model/input";
import { InputError } from "../model/input-error";
import { decode } from "../read/files/decode";
import { findJson } from "../read/files/find-json";
import { hashOfFile } from "../read/files/hash";
import { findTemplate } from "../read/find-template";
import { uniqueBlocksIn } from "./patcher/blocks";
import { SavedText } from "./patcher/saved-text";

export { combined, compatible, type Repair } from "./patcher/combine";

function templateWithin({ name, bytes }: InputFile): InputFile | undefined {
  const text = decode(bytes);
  const template = findTemplate(text, findJson(text)[0]);
  if (template === undefined) return undefined;
  const extension = /^\s*\{/.test(template) ? "json" : "yaml";
  return {
    name: `${name.replace(/\.\w+$/, "")}.template.${extension}`,
    bytes: new TextEncoder().encode(template),
  };
}

/**
 * What the patch was made for: this file or, under a new name, the template that it wraps, as the
 * output of `get-template` does. In any other text its offsets would do harm.
 */
export function targetIn(file: InputFile, { hash }: Patch): InputFile | undefined {
  if (hashOfFile(file.bytes) === hash) return file;
  try {
    const template = templateWithin(file);
    return template && hashOfFile(template.bytes) === hash ? template : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A plan outlives the edit of its source, so it offers the same fix again. */
function repeatedBlock(text: string, edits: Edit[], neighbours: Uint8Array[]): string | undefined {
  const untouched = edits.reduceRight(
    (rest, { start, end }) => rest.slice(0, start) + rest.slice(end),
    text,
  );
  const present = new Set([untouched, ...neighbours.map(decode)].flatMap(uniqueBlocksIn));
  return edits.flatMap((edit) => uniqueBlocksIn(edit.text)).find((block) => present.has(block));
}

/**
 * The file with the patch made, in its own encoding and with its own line ends. `neighbours` are the
 * other files of its module, where the fix may have been pasted.
 */
export function applyPatch(
  bytes: Uint8Array,
  patch: Patch,
  { neighbours = [] }: { neighbours?: Uint8Array[] } = {},
): Uint8Array<ArrayBuffer> {
  const { file, hash } = patch;
  if (hashOfFile(bytes) !== hash) {
    throw new InputError(
      "wrong-file",
      `${file} is not the file that was analysed. Analyse it again, then apply the fix.`,
    );
  }
  const saved = new SavedText(file, bytes);
  const edits = patch.edits
    .map((edit) => withCopies(saved.text, edit))
    .sort((a, b) => a.start - b.start || a.end - b.end);
  const repeated = repeatedBlock(saved.text, edits, neighbours);
  if (repeated) {
    throw new InputError(
      "wrong-file",
      `${file} or its module already has the blocks of this fix (\`${repeated}\`). Make a new plan, and analyse that.`,
    );
  }
  return saved.edited(edits);
}
