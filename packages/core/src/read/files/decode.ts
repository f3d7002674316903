import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** UTF-8, or by its mark either UTF-16. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
