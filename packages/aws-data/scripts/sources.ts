import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { SHARD_COUNTS, shardOf, type Collection } from "../src/shards";

export const DATA = fileURLToPath(new URL("../data", import.meta.url));

/** The sources are large, so they are installed in a temporary folder and never enter the workspace. */
export function withPackages(names: string[], use: (nodeModules: string) => void): void {
  const scratch = mkdtempSync(join(tmpdir(), "aws-data-"));
  try {
    const install = ["install", "--prefix", scratch, "--ignore-scripts", "--no-audit", "--no-fund"];
    execFileSync("npm", [...install, ...names], { stdio: "inherit" });
    use(join(scratch, "node_modules"));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

export function writeShards(collection: Collection, entries: [string, unknown][]): void {
  rmSync(join(DATA, collection), { recursive: true, force: true });
  mkdirSync(join(DATA, collection), { recursive: true });
  for (let shard = 0; shard < SHARD_COUNTS[collection]; shard++) {
    const own = entries
      .filter(([key]) => shardOf(collection, key) === shard)
      .map(([key, value]) => [key, JSON.stringify(value)] as const);
    const text = JSON.stringify(Object.fromEntries(own), null, 1);
    writeFileSync(join(DATA, collection, `${shard}.json`), `${text}\n`);
  }
}
