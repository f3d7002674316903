import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vitest/config";

/** Loads a WebAssembly file as its bytes, as the build's `binary` loader does. */
const wasmAsBytes: Plugin = {
  name: "wasm-as-bytes",
  enforce: "pre",
  load: (id) =>
    id.endsWith(".wasm")
      ? `export default Buffer.from("${readFileSync(id, "base64")}", "base64");`
      : undefined,
};

export default defineConfig({
  plugins: [wasmAsBytes],
  test: {
    include: ["{apps,packages}/**/*.test.ts"],
    server: { deps: { inline: [/\.wasm$/] } },
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
