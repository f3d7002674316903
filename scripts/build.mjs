// Builds dist/. `node scripts/build.mjs node` leaves the web app and the library's types as they are.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

function removeOldBundles() {
  if (!existsSync("dist")) return;
  for (const name of readdirSync("dist")) if (name.endsWith(".js")) rmSync(`dist/${name}`);
}

function bundle(entryPoints) {
  return build({
    entryPoints,
    outdir: "dist",
    bundle: true,
    splitting: true,
    platform: "node",
    format: "esm",
    target: "node20",
    loader: { ".wasm": "binary" },
    external: Object.keys(dependencies),
    // Bundled CommonJS packages still call `require` for Node's own modules.
    banner: {
      js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
    },
  });
}

removeOldBundles();
// One bundle each: shared chunks would make `analyze` load many small files.
await Promise.all([
  bundle({ cli: "apps/cli/src/main.ts" }),
  bundle({ "analysis-worker": "apps/server/src/work/analysis-worker.ts" }),
  bundle({ "view-worker": "apps/server/src/work/view-worker.ts" }),
]);
if (process.argv[2] !== "node") {
  execFileSync("pnpm", ["--filter", "@iam-radius/web", "run", "build"], { stdio: "inherit" });
}
