// Installs the committed code in each way that a user can, outside the checkout, and uses it.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const PLAN = resolve("examples/exclusive-attachment/plan.json");
const TSC = resolve("node_modules/typescript/bin/tsc");
const GIT_URL = `git+${pathToFileURL(process.cwd())}`;
const scratch = mkdtempSync(join(tmpdir(), "iam-radius-package-"));

// A user's shell has none of the settings that a running npm script passes on.
const isOfThisRun = (name) =>
  /^npm_(package|lifecycle|execpath|command|config_(local_prefix|user_agent))/.test(name);
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOfThisRun(name)));

function sh(cwd, program, ...args) {
  return execFileSync(program, args, {
    cwd,
    env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

function newProject(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  return folder;
}

async function checkCommand(folder, program, ...lead) {
  const report = sh(
    folder,
    program,
    ...lead,
    "analyze",
    PLAN,
    "--format",
    "json",
    "--fail-on",
    "never",
  );
  assert.equal(JSON.parse(report).verdict, "unsafe");

  // npx starts the server as a grandchild, so the signal goes to the whole group.
  const args = [...lead, "serve", "--port", "0", "--data", join(folder, "data")];
  const server = spawn(program, args, {
    cwd: folder,
    env,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    for await (const line of createInterface(server.stdout)) {
      const url = /^iam-radius is at (\S+)/.exec(line)?.[1];
      if (url) return await checkServer(url);
    }
    assert.fail("The server did not start");
  } finally {
    process.kill(-server.pid);
    await once(server, "exit");
  }
}

async function checkServer(url) {
  const page = await (await fetch(`${url}/r/any`)).text();
  const [script] = /\/assets\/[^"]+\.js/.exec(page);
  assert.equal((await fetch(url + script)).status, 200);

  const created = await fetch(`${url}/api/examples/exclusive-attachment/reviews`, {
    method: "POST",
  });
  const { id, token } = await created.json();
  const headers = { authorization: `Bearer ${token}` };
  const exported = await fetch(`${url}/api/reviews/${id}/revisions/1/export`, { headers });
  assert.match(await exported.text(), /"verdict":"unsafe"/);
}

function checkLibrary(folder) {
  const source = `
    import { analyze, reduce, type Verdict } from "iam-radius";
    const bytes = new TextEncoder().encode('resource "aws_iam_user" "a" { name = "a" }');
    const report = await analyze(await reduce([{ name: "main.tf", bytes }]));
    const verdict: Verdict = report.verdict;
    // @ts-expect-error The report has real types.
    report.noSuchField;
    console.log(verdict, report.nodes[0]?.name);`;
  writeFileSync(join(folder, "use.ts"), source);
  sh(
    folder,
    process.execPath,
    TSC,
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "use.ts",
  );
  assert.equal(sh(folder, process.execPath, "use.js"), "review a\n");
}

async function checkLocal(name, source) {
  const folder = newProject(name);
  sh(folder, "npm", "install", source);
  await checkCommand(folder, join(folder, "node_modules/.bin/iam-radius"));
  checkLibrary(folder);
}

async function checkGlobal(name, source) {
  const folder = newProject(name);
  sh(folder, "npm", "install", "--global", "--prefix", folder, source);
  await checkCommand(folder, join(folder, "bin/iam-radius"));
}

function checkNpx(name, source) {
  return checkCommand(newProject(name), "npx", "--yes", `--package=${source}`, "iam-radius");
}

try {
  sh(scratch, "git", "clone", "--quiet", process.cwd(), "clone");
  const tarball = sh(join(scratch, "clone"), "npm", "pack", "--silent").trim().split("\n").at(-1);
  for (const [from, source] of Object.entries({
    tarball: join(scratch, "clone", tarball),
    git: GIT_URL,
  })) {
    for (const [how, check] of Object.entries({
      local: checkLocal,
      global: checkGlobal,
      npx: checkNpx,
    })) {
      await check(`${from}-${how}`, source);
      console.log(`ok: ${how} install from ${from}`);
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
