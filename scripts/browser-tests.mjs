// Runs the browser tests with a Chromium that it finds, or else installs. It never skips them.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { run } from "./run.mjs";

const PLAYWRIGHT = createRequire(import.meta.url).resolve("@playwright/test/cli");
const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];
const INSTALL_MILLISECONDS = 10 * 60 * 1000;

function onPath(name) {
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
}

/** A file may be there and not start, for want of a library. */
async function findChromium() {
  const candidates = [
    process.env.CHROMIUM_PATH,
    ...NAMES.flatMap(onPath),
    chromium.executablePath(),
    ...USUAL_PLACES,
  ];
  for (const executablePath of candidates.filter((path) => path && existsSync(path))) {
    const browser = await chromium.launch({ executablePath }).catch(() => undefined);
    await browser?.close();
    if (browser) return executablePath;
  }
}

function attempt(program, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  spawnSync(program, args, { stdio: "inherit", env, timeout: INSTALL_MILLISECONDS });
}

function installPlaywrights() {
  attempt(process.execPath, PLAYWRIGHT, "install", "--no-shell", "chromium");
  return findChromium();
}

function installSystems() {
  if (process.getuid?.() !== 0 || !onPath("apt-get").some(existsSync)) return undefined;
  attempt("apt-get", "update", "-qq");
  attempt("apt-get", "install", "-qq", "--no-install-recommends", "chromium");
  return findChromium();
}

const path = (await findChromium()) ?? (await installPlaywrights()) ?? (await installSystems());
if (!path) {
  console.error(
    "The browser tests need Chromium. Run: npx playwright install --with-deps chromium",
  );
  process.exit(1);
}
run(process.execPath, [PLAYWRIGHT, "test", "-c", "e2e", ...process.argv.slice(2)], {
  env: { ...process.env, CHROMIUM_PATH: path },
});
