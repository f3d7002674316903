// Fetched packages, under the user's cache folder. An entry is made under another name and then
// renamed, so that runs at the same time see it whole or not at all.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { FetchProblem } from "./problem";

function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache"), "iam-radius", "modules");
}

/** Named by a hash, since an address can hold credentials and characters that no path may have. */
function placeOf(key: string[]): string {
  return join(
    cacheFolder(),
    createHash("sha256").update(key.join("\n")).digest("hex").slice(0, 32),
  );
}

export function cachedFolder(key: string[]): string | undefined {
  return existsSync(placeOf(key)) ? placeOf(key) : undefined;
}

/** Lets `fill` make an entry in an empty folder. It gives the key, which may depend on what it fetched. */
export async function addFolder(fill: (folder: string) => Promise<string[]>): Promise<string> {
  const folder = await mkdir(cacheFolder(), { recursive: true, mode: 0o700 })
    .then(() => mkdtemp(join(cacheFolder(), "partial-")))
    .catch(() => {
      throw new FetchProblem(
        "The cache folder cannot be written. Set `XDG_CACHE_HOME` to one that can.",
      );
    });
  try {
    const place = placeOf(await fill(folder));
    await rename(folder, place).catch((error: unknown) => {
      // Another run has made the same entry first.
      if (!existsSync(place)) throw error;
    });
    return place;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export function cachedBytes(key: string[]): Buffer | undefined {
  const folder = cachedFolder(key);
  return folder === undefined ? undefined : readFileSync(join(folder, "content"));
}

export async function addBytes(key: string[], content: Uint8Array | string): Promise<void> {
  await addFolder(async (folder) => {
    await writeFile(join(folder, "content"), content);
    return key;
  });
}
