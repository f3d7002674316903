// Builds dist/. Name parts to build only those, as in `node scripts/build.mjs node`.
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { BUNDLES } from "./bundles.mjs";
import { pnpm } from "./run.mjs";

const PARTS = {
  async node() {
    for (const name of readdirSync("dist")) if (name.endsWith(".js")) rmSync(`dist/${name}`);
    await Promise.all(BUNDLES.map((options) => build(options)));
  },
  web: () => pnpm("--silent", "--filter", "@iam-radius/web", "run", "build"),
  types: async () => (await import("./library-types.mjs")).writeLibraryTypes(),
};

const asked = process.argv.slice(2);
mkdirSync("dist", { recursive: true });
for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[part]();
