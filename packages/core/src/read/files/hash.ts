import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

/** What a patch knows its file by. */
export function hashOfFile(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}
