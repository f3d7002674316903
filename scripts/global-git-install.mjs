import { lstatSync, mkdirSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { manifest, npm } from "./run.mjs";

/**
 * `npm install -g git+…` reports success, yet leaves a link to the temporary clone that it then
 * deletes. A real folder in the link's place gets the package's files. scripts/check-package.mjs
 * tests this, because it relies on how npm works inside.
 */
export function repairGlobalGitInstall() {
  const { npm_config_global: isGlobal, npm_config_global_prefix: prefix } = process.env;
  if (isGlobal !== "true" || !process.cwd().includes("git-clone")) return;

  const folder = join(
    prefix,
    process.platform === "win32" ? "" : "lib",
    "node_modules",
    manifest.name,
  );
  if (!lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  unlinkSync(folder);
  mkdirSync(folder);
  const dependencies = Object.entries(manifest.dependencies).map((entry) => entry.join("@"));
  npm("install", "--prefix", folder, "--no-save", ...dependencies);
}
