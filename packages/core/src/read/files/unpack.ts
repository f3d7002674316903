import type { InputFile } from "../../model/input";
import { LIMITS, overLimit } from "../limits";
import { naming, refusal } from "../refusals";
import type { Unpacker } from "./archives";

/** A file that is not packed. `entries` are those of a binary plan, which is a zip itself. */
export type Unpacked = InputFile & { entries?: InputFile[]; wasInArchive?: boolean };

function startsWith(bytes: Uint8Array, magic: string, at = 0): boolean {
  return [...magic].every((char, index) => bytes[at + index] === char.charCodeAt(0));
}

const isGzip = (bytes: Uint8Array) => startsWith(bytes, "\x1f\x8b");
const isZip = (bytes: Uint8Array) =>
  startsWith(bytes, "PK\x03\x04") || startsWith(bytes, "PK\x05\x06");

function isBinaryPlan(entries: InputFile[]): boolean {
  const plan = entries.find(({ name }) => name === "tfplan");
  return plan !== undefined && !isZip(plan.bytes) && entries.some(({ name }) => name === "tfstate");
}

function unpackOne(file: Unpacked, unpacker: Unpacker, depth = 0): Unpacked[] {
  const { name, bytes } = file;
  if (!isGzip(bytes) && !isZip(bytes)) {
    if (startsWith(bytes, "ustar", 257)) throw refusal("tar");
    return [file];
  }
  if (depth === LIMITS.archiveDepth) throw overLimit("archiveDepth");
  if (isGzip(bytes)) {
    // Source is known by its name.
    const inner = name.replace(/(\.tf|\.tofu)\.gz$/, "$1");
    return unpackOne({ ...file, name: inner, bytes: unpacker.gunzip(bytes) }, unpacker, depth + 1);
  }
  const entries = unpacker.unzip(bytes);
  if (isBinaryPlan(entries)) return [{ ...file, entries }];
  if (entries.length === 0) throw refusal("empty");
  return entries.flatMap((entry) =>
    unpackOne({ ...entry, name: `${name}/${entry.name}`, wasInArchive: true }, unpacker, depth + 1),
  );
}

/** Opens every gzip and zip. An entry is named after its archive, as if that were a folder. */
export async function unpack(files: InputFile[]): Promise<Unpacked[]> {
  if (!files.some(({ bytes }) => isGzip(bytes) || isZip(bytes))) return files;
  const unpacker = new (await import("./archives")).Unpacker();
  const unpacked: Unpacked[][] = [];
  for (const file of files) unpacked.push(await naming(file.name, () => unpackOne(file, unpacker)));
  return unpacked.flat();
}
