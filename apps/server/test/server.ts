import { randomUUID } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import pg from "pg";
import { onTestFinished } from "vitest";
import { readSettings, startServer } from "../src";
import { openStorage } from "../src/storage/storage";
import { addDays } from "../src/time";
import { clientOf, ROOT } from "./client";

// The workers and the pages come from dist/, so these tests need a build.

export const SHARED_TOKEN = "the-shared-token-of-this-test";

/** Set by `npm run test:durability`, which runs the same tests again on PostgreSQL. */
export const POSTGRES = process.env.TEST_POSTGRES_URL;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "iam-radius-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function newDatabase(cluster) {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const client = new pg.Client(cluster);
  await client.connect();
  await client.query(`create database ${name}`);
  await client.end();
  return new URL(name, cluster).href;
}

/** Starts a server for one test, with a clock that the test moves. Give `store` to share its data. */
export async function testServer({ env = {}, flags = {}, store, daysAhead = 0 } = {}) {
  store ??= { dataFolder: scratchFolder(), databaseUrl: POSTGRES && (await newDatabase(POSTGRES)) };
  const settings = readSettings(
    { port: 0, host: "127.0.0.1", data: store.dataFolder, ...flags },
    {
      DATABASE_URL: store.databaseUrl,
      IAM_RADIUS_LOG_LEVEL: "info",
      IAM_RADIUS_WORKERS: "1",
      ...env,
    },
  );
  const logs = [];
  const server = await startServer(settings, {
    packageRoot: ROOT,
    now: () => addDays(new Date().toISOString(), daysAhead),
    logTo: { write: (line) => logs.push(line) },
  });
  let stopping;
  const stop = () => (stopping ??= server.stop());
  onTestFinished(stop);
  return {
    ...clientOf(server.url, { token: env.IAM_RADIUS_TOKEN }),
    store,
    logs,
    stop,
    passDays: (days) => (daysAhead += days),
  };
}

export async function withDatabase(store, use) {
  const { db } = await openStorage(store);
  try {
    return await use(db);
  } finally {
    await db.destroy();
  }
}

export function bytesOnDisk({ dataFolder }) {
  return Buffer.concat(readdirSync(dataFolder).map((name) => readFileSync(join(dataFolder, name))));
}

/** Every row, with what is packed unpacked: a search of the files alone would miss that. */
export function everythingStored(store) {
  const readable = (value) =>
    Buffer.isBuffer(value) && value[0] === 0x1f && value[1] === 0x8b ? gunzipSync(value) : value;
  return withDatabase(store, async (db) => {
    const texts = [bytesOnDisk(store).toString("latin1")];
    for (const { name } of await db.introspection.getTables()) {
      const rows = await db.selectFrom(name).selectAll().execute();
      texts.push(...rows.flatMap(Object.values).map(readable).map(String));
    }
    return texts.join("\n");
  });
}

/** All that the holder of a link can get. */
export async function everythingReachable(server, request, views = ["summary", "graph"]) {
  const answers = await Promise.all([
    ...["getReview", "getReport", "exportReview", "listComments"].map((name) =>
      server.call(name, request),
    ),
    ...views.map((view) => server.call("getView", { ...request, path: { ...request.path, view } })),
    server.call("whoCan", { ...request, query: { action: "*", resource: "*" } }),
  ]);
  return JSON.stringify(answers);
}
