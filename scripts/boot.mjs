// Lets `npm start`, `npm test` and the rest work in a fresh clone, on a machine with only Node.
import { existsSync } from "node:fs";
import { repairGlobalGitInstall } from "./global-git-install.mjs";
import { isUnderPnpm, node, pnpm } from "./run.mjs";

const INSTALL = [
  "install",
  "--frozen-lockfile",
  "--prod=false",
  "--config.confirmModulesPurge=false",
  "--reporter=append-only",
  "--loglevel=warn",
];
const PRODUCT_ONLY = ["--filter=iam-radius", "--filter=./apps/*", "--filter=./packages/*"];

const [task, ...args] = process.argv.slice(2);

function install(...filters) {
  console.log("Installing dependencies");
  pnpm(...INSTALL, ...filters);
}

function build(...parts) {
  install(...PRODUCT_ONLY);
  node("scripts/build.mjs", ...parts);
}

const TASKS = {
  async start() {
    build("node", "web");
    // In this process, so that a signal reaches the server and it can finish its work.
    process.argv.splice(2, Infinity, "serve", ...args);
    await import("../dist/cli.js");
  },
  build: () => build(...args),
  /** npm runs it to install from a git URL, twice, and pnpm at every install. */
  prepare() {
    repairGlobalGitInstall();
    if (!isUnderPnpm && !existsSync("dist/library.d.ts")) build();
  },
  /** Runs a script of package.json that needs the development tools. */
  run() {
    install();
    pnpm("run", ...args);
  },
};

await TASKS[task]();
