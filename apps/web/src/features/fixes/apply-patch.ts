import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Patch } from "@iam-radius/contract";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

export type Patched = { before: string; after: string };

/** Applies the patch to whichever of the files it was made for. In any other text its offsets would do harm. */
export async function applyPatch(patch: Patch, files: File[]): Promise<Patched | undefined> {
  for (const file of files) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (bytesToHex(sha256(bytes)) !== patch.hash) continue;
    const before = legacyHookDecode(bytes);
    const lastFirst = patch.edits.toSorted((a, b) => a.start - b.start).toReversed();
    const after = lastFirst.reduce(
      (text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end),
      before,
    );
    return { before, after };
  }
  return undefined;
}
