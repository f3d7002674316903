import type { Patch } from "@iam-radius/contract";
import { InputError } from "../model/input-error";
import { decode } from "../read/files/decode";
import { hashOfFile } from "../read/files/hash";

/** Detects a fix applied twice from a stale plan. White space is ignored, as `fmt` may have run since. */
function repeatsBlocks(text: string, added: string): boolean {
  const squeezed = (code: string) => code.replace(/\s+/g, "");
  return /^\n\w+ .*\{$/m.test(added) && squeezed(text).includes(squeezed(added));
}

/** The file with the patch made, in UTF-8 and with its own line ends. */
export function applyPatch(bytes: Uint8Array, { file, hash, edits }: Patch): Uint8Array {
  if (hashOfFile(bytes) !== hash) {
    throw new InputError(
      "wrong-file",
      `${file} is not the file that was analysed. Analyse it again, then apply the fix.`,
    );
  }
  const text = decode(bytes);
  if (edits.some((edit) => repeatsBlocks(text, edit.text))) {
    throw new InputError(
      "wrong-file",
      `${file} already has the blocks of this fix. Make a new plan, and analyse that.`,
    );
  }
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  let [patched, at] = ["", 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    patched += text.slice(at, edit.start) + edit.text.replace(/\r?\n/g, lineEnd);
    at = edit.end;
  }
  return new TextEncoder().encode(patched + text.slice(at));
}
