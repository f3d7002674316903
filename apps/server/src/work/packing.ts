import { gunzipSync, gzipSync } from "node:zlib";

/** Large values are stored, and passed between processes, as gzipped JSON. */
export function pack(value: unknown): Uint8Array {
  return gzipSync(JSON.stringify(value), { level: 3 });
}

export function unpack<T>(packed: Uint8Array): T {
  return JSON.parse(gunzipSync(packed).toString()) as T;
}
