// Has a release fill both databases as a team would, and keeps them with what it answered about them:
//   tsx apps/server/test/record-release.ts BUILT_CHECKOUT_OF_THE_RELEASE
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { clientOf, FIXED_PLAN, recording, UNSAFE_PLAN } from "./client";
import { postgresProgram, startPostgres } from "./durability/postgres";

const TOKEN = "the-shared-token-of-the-recording";
const workspace = "prod";
const [checkout] = process.argv.slice(2);
const command = join(checkout, "bin/iam-radius.js");
const { version } = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"));
const target = fileURLToPath(new URL(`fixtures/release-${version}`, import.meta.url));

async function fill(url) {
  const client = clientOf(url, { token: TOKEN });
  async function ask(name, request) {
    const { status, body, text } = await client.send(name, request);
    if (status >= 300) throw new Error(`${name} answered ${status}: ${text}`);
    return body;
  }
  const path = { workspace };
  const approvers = [
    { name: "Ada", aliases: ["ada-on-github"] },
    { name: "Bo", aliases: [] },
  ];
  await ask("configureWorkspace", { path, body: { approvers } });
  const { token: apiToken } = await ask("createApiToken", { path, body: { label: "ci" } });
  for (const [stack, file] of [
    ["services", "exclusive-migration/other.tfstate"],
    ["workers", "duplicate-in-other-stack/other.tfstate"],
  ]) {
    await ask("publishStack", { path: { workspace, stack }, files: [recording(file)] });
  }
  const cookies = { Ada: await client.signIn("Ada", TOKEN), Bo: await client.signIn("Bo", TOKEN) };

  const reviews = [];
  async function review(title, plan, form = {}) {
    const files = [recording(plan)];
    const created = await ask("createReview", { files, form: { title, ...form } });
    const own = { path: { review: created.id, revision: 1 }, token: created.ownerKey };
    const [, first] = await ask("listLinks", own);
    const tokens = { [first.id]: created.token };
    reviews.push({ own, plan, tokens });
    return {
      own,
      tokens,
      decide: (name, kind, revision = 1) =>
        ask("createDecision", {
          ...own,
          cookie: cookies[name],
          body: { name, revision, kind, text: `${name}’s reasons` },
        }),
    };
  }
  const piped = (stack) => ({ workspace, stack, key: "pull-7", author: "cy" });

  const billing = await review("Repaired", "exclusive-migration/plan.json", piped("billing"));
  const { findings, edges } = await ask("getReport", billing.own);
  for (const about of [
    { kind: "review" },
    { kind: "finding", id: findings[0].id },
    { kind: "edge", id: edges[0].id },
  ]) {
    const body = {
      name: "Guest",
      revision: 1,
      target: about,
      text: `On the ${about.kind}: 日本語`,
    };
    await ask("createComment", { ...billing.own, body });
  }
  await billing.decide("Bo", "request-changes");
  await ask("createReview", { files: [FIXED_PLAN], form: piped("billing") });
  await billing.decide("Ada", "approve", 2);

  const app = await review("Approved", "duplicate-in-other-stack/plan.json", piped("app"));
  await app.decide("Guest", "approve");
  await app.decide("Ada", "approve");
  const joined = await ask("joinReview", {
    path: { workspace, ...app.own.path },
    token: undefined,
    cookie: cookies.Bo,
  });

  const late = await review(
    "Unknown policy",
    "policy-unknown-until-apply/plan.json",
    piped("late"),
  );
  await late.decide("Ada", "approve");
  const refused = await review("Refused", "trust-opened/plan.json", piped("trust"));
  await refused.decide("Ada", "approve");
  await refused.decide("Bo", "request-changes");

  const alone = await review("In no workspace", "kms-principal-replaced/plan.json");
  const options = { files: { "other.tfstate": { stack: "keys" } } };
  const state = recording("kms-principal-replaced/other.tfstate");
  await ask("amendRevision", { ...alone.own, files: [state], form: { options } });
  await ask("createRevision", {
    ...alone.own,
    files: [recording("kms-principal-replaced/plan.json")],
    form: { afresh: "true" },
  });
  await ask("createRevision", { ...alone.own, files: [UNSAFE_PLAN] });
  await alone.decide("Bo", "approve", 4);
  for (const [label, role, expiresInDays] of [
    ["Kept", "comment", 90],
    ["Expired", "view", 1e-9],
    ["Revoked", "comment", 90],
  ]) {
    const link = await ask("createLink", { ...alone.own, body: { label, role, expiresInDays } });
    alone.tokens[link.id] = link.token;
    if (label === "Revoked")
      await ask("revokeLink", { ...alone.own, path: { ...alone.own.path, link: link.id } });
  }
  await review("A template", "cfn-cycle-inline-policy/template.yaml");

  for (const each of reviews) {
    for (const name of ["getReview", "listComments", "listLinks", "getStoredData"])
      each[name] = await ask(name, each.own);
  }
  return {
    madeAt: new Date().toISOString(),
    sharedToken: TOKEN,
    apiToken,
    cookies,
    joined: { path: app.own.path, token: joined.token },
    workspace: await ask("getWorkspace", { path }),
    reviews,
  };
}

async function record(name, env, dump) {
  const data = mkdtempSync(join(tmpdir(), "iam-radius-release-"));
  const server = spawn(process.execPath, [command, "serve", "--port", "0", "--data", data], {
    env: { PATH: process.env.PATH, IAM_RADIUS_TOKEN: TOKEN, ...env },
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    const [url] = /http:\S+/.exec(await once(server.stdout, "data"));
    const answers = await fill(url);
    writeFileSync(join(target, `${name}.json.gz`), gzipSync(JSON.stringify(answers)));
    writeFileSync(join(target, `${name}.dump.gz`), gzipSync(dump(data)));
  } finally {
    server.kill();
    await once(server, "exit");
    rmSync(data, { recursive: true });
  }
}

mkdirSync(target, { recursive: true });
await record("sqlite", {}, (data) => {
  execFileSync(process.execPath, [command, "backup", "--data", data, join(data, "copy")]);
  return readFileSync(join(data, "copy"));
});
const postgres = await startPostgres();
try {
  await record("postgres", { DATABASE_URL: postgres.url }, () => {
    const flags = ["--inserts", "--no-owner", postgres.url];
    // Lines for psql alone would stop the driver that loads it.
    return String(execFileSync(postgresProgram("pg_dump"), flags)).replace(/^\\.*\n/gm, "");
  });
} finally {
  postgres.remove();
}
