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

async function* opened(
  file: Unpacked,
  unpacker: () => Promise<Unpacker>,
  depth = 0,
): AsyncIterable<Unpacked> {
  const { name, bytes } = file;
  if (!isGzip(bytes) && !isZip(bytes)) {
    if (startsWith(bytes, "ustar", 257)) throw refusal("tar");
    yield file;
    return;
  }
  if (depth === LIMITS.archiveDepth) throw overLimit("archiveDepth");
  if (isGzip(bytes)) {
    // Source is known by its name.
    const inner = name.replace(/(\.tf|\.tofu)\.gz$/, "$1");
    yield* opened(
      { ...file, name: inner, bytes: (await unpacker()).gunzip(bytes) },
      unpacker,
      depth + 1,
    );
    return;
  }
  const entries = (await unpacker()).unzip(bytes);
  if (entries.length === 0) throw refusal("empty");
  if (isBinaryPlan(entries)) {
    yield { ...file, entries };
    return;
  }
  for (const entry of entries)
    yield* opened(
      { ...entry, name: `${name}/${entry.name}`, wasInArchive: true },
      unpacker,
      depth + 1,
    );
}

/**
 * Opens every gzip and zip. An entry is named after its archive, as if that were a folder.
 * A file that `consumes` takes is let go at once, and does not count towards the size limit.
 */
export async function unpack(
  files: InputFile[],
  consumes: (file: Unpacked) => Promise<boolean>,
): Promise<Unpacked[]> {
  let loaded: Unpacker | undefined;
  const unpacker = async () => (loaded ??= new (await import("./archives")).Unpacker());
  const kept: Unpacked[] = [];
  for (const given of files) {
    // `bytes` may read from the disk each time.
    const file = { ...given };
    await naming(file.name, async () => {
      for await (const each of opened(file, unpacker)) {
        if (!(await consumes(each))) kept.push(each);
        else if (each !== file) loaded?.giveBack(each.bytes.length);
      }
    });
  }
  return kept;
}
