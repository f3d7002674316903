// The scripts that import this run before anything is installed, so it uses only Node's own modules.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";

export const manifest = JSON.parse(readFileSync("package.json", "utf8"));

// Inside `npm install -g`, this setting would make the nested installs global too.
const env = { ...process.env, npm_config_global: undefined };
const packageManager = process.env.npm_execpath;

export const isUnderPnpm = /pnpm/.test(basename(packageManager ?? ""));

/** Runs a program, and ends this script if it fails. */
export function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { stdio: "inherit", env, ...options });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

export function node(...args) {
  run(process.execPath, args);
}

/** Runs the package manager that started this script, or else npm. */
export function npm(...args) {
  if (/\.[cm]?js$/.test(packageManager ?? "")) node(packageManager, ...args);
  else run(packageManager ?? "npm", args, { shell: process.platform === "win32" });
}

/** Runs the pinned pnpm, which npm fetches if need be. */
export function pnpm(...args) {
  if (isUnderPnpm) npm(...args);
  else npm("exec", "--yes", `--package=${manifest.packageManager}`, "--", "pnpm", ...args);
}
