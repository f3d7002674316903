// The list of a git package's files, and its source code, kept in one file beside its objects.
// A run with a warm cache then starts git only for the other files that the code reads.
import type { FileTree } from "@iam-radius/core/read/source/file-tree";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listingAt, loadCode, treeOf } from "../git/commit-tree";
import { Blobs } from "../git/git";
import { LIMITS, tooLarge } from "./problem";

type PackageIndex = {
  files: [path: string, id: string][];
  code: [id: string, base64: string][];
};

const INDEX_FILE = "index.json";
const SELDOM_CALLED = /^(?:examples|tests?)\//;

/** `folder` is a bare repository that has the commit. */
export function writeIndex(folder: string, commit: string): void {
  const blobs = new Blobs(folder);
  const listing = listingAt(folder, commit, blobs);
  if (listing.size > LIMITS.files) throw tooLarge();
  const files = [...listing];
  loadCode([new Map(files.filter(([path]) => !SELDOM_CALLED.test(path)))], blobs);
  const code = Array.from(blobs.known, ([id, bytes = []]): [string, string] => [
    id,
    Buffer.from(bytes).toString("base64"),
  ]);
  writeFileSync(join(folder, INDEX_FILE), JSON.stringify({ files, code } satisfies PackageIndex));
}

export function indexedTree(folder: string): FileTree {
  const text = readFileSync(join(folder, INDEX_FILE), "utf8");
  const { files, code } = JSON.parse(text) as PackageIndex;
  const known = new Map(code.map(([id, base64]) => [id, Buffer.from(base64, "base64")]));
  return treeOf(folder, new Map(files), new Blobs(folder, known));
}
