// One bundle each: chunks shared between them would make `analyze` load many small files.
const ENTRIES = {
  cli: "apps/cli/src/main.ts",
  library: "apps/cli/src/library.ts",
  "analysis-worker": "apps/server/src/work/analysis-worker.ts",
  "view-worker": "apps/server/src/work/view-worker.ts",
};

/** esbuild's options for each program that runs in Node. All their files lie directly in dist/. */
export const BUNDLES = Object.entries(ENTRIES).map(([name, source]) => ({
  entryPoints: { [name]: source },
  outdir: "dist",
  bundle: true,
  splitting: true,
  // Less text to compile at each start. Names stay, so a stack trace can still be read.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 500,
  platform: "node",
  format: "esm",
  target: "node20",
  // It loads native code, which a bundle would lose.
  external: ["libsql"],
  // Bundled CommonJS packages still call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
}));
