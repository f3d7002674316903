import { sql } from "kysely";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { clientOf, ROOT, UNSAFE_PLAN } from "../client";
import { newDatabase, POSTGRES, scratchFolder, testServer, withDatabase } from "../server";
import { largeState } from "../states";
import { postgresProgram, startPostgres } from "./postgres";

const KILLS = 20;
const comment = (text) => ({ name: "Ada", revision: 1, target: { kind: "review" }, text });

async function spawnServer({ dataFolder, databaseUrl = "" }) {
  const args = [join(ROOT, "bin/iam-radius.js"), "serve", "--port", "0", "--data", dataFolder];
  const child = spawn(process.execPath, args, {
    env: { ...process.env, DATABASE_URL: databaseUrl },
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  for await (const line of createInterface(child.stdout))
    return { ...clientOf(line.split(" ").at(-1)), child };
  throw new Error("The server did not start");
}

/** Repeats a request until the server is gone. */
async function untilKilled(server, request) {
  try {
    for (;;) await request();
  } catch (error) {
    if (!server.child.killed) throw error;
  }
}

test.each(["SQLite", "PostgreSQL"])(
  `killed ${KILLS} times, the server on %s loses nothing that it acknowledged`,
  async (database) => {
    const store = {
      dataFolder: scratchFolder(),
      databaseUrl: database === "SQLite" ? undefined : await newDatabase(POSTGRES),
    };
    const reviews = [];
    const comments = [];
    for (let round = 0; round < KILLS; round++) {
      const server = await spawnServer(store);
      if (round === 0) reviews.push(await server.review());
      const [reviewsBefore, commentsBefore] = [reviews.length, comments.length];
      const upload = async () => reviews.push(await server.review());
      const remark = async () =>
        comments.push(
          await server.call("createComment", {
            ...reviews[0].own,
            body: comment(`Round ${round}`),
          }),
        );
      const load = Promise.all(
        [upload, upload, remark, remark].map((request) => untilKilled(server, request)),
      );
      // However slow the machine, the kill falls among writes, and at another moment each time.
      while (reviews.length === reviewsBefore || comments.length === commentsBefore)
        await Promise.race([load, sleep(5)]);
      await sleep(round * 7);
      server.child.kill("SIGKILL");
      await Promise.all([load, once(server.child, "exit")]);
    }

    const server = await spawnServer(store);
    console.log(
      `${database}: ${reviews.length} reviews and ${comments.length} comments were acknowledged`,
    );
    for (const { shared } of reviews)
      expect((await server.call("getReport", shared)).verdict).toBe("unsafe");
    const kept = new Set((await server.call("listComments", reviews[0].own)).map(({ id }) => id));
    expect(comments.filter(({ id }) => !kept.has(id))).toEqual([]);

    await withDatabase(store, async (db) => {
      const halfMade = sql`select id from reviews where id not in (select review_id from revisions) or id not in (select review_id from links)`;
      expect((await halfMade.execute(db)).rows).toEqual([]);
      if (database === "SQLite")
        expect((await sql`pragma integrity_check`.execute(db)).rows).toEqual([
          { integrity_check: "ok" },
        ]);
    });
  },
);

async function expectUnavailable(answer) {
  const { status, headers, body } = await answer;
  expect([status, headers.get("retry-after"), body.error?.code]).toEqual([
    503,
    "5",
    "storage-unavailable",
  ]);
}

test("with no room on the disk the server says so, goes on reading, and recovers", async () => {
  const server = await spawnServer({ dataFolder: scratchFolder() });
  const { own } = await server.review();
  // A limit on the size of its files refuses the server's writes as a full disk does.
  const limitFiles = (size) =>
    execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${size}:`]);

  limitFiles(1);
  await expectUnavailable(server.send("createReview", { files: [UNSAFE_PLAN] }));
  await expectUnavailable(server.send("createComment", { ...own, body: comment("Refused") }));
  await server.call("getReport", own);

  limitFiles("unlimited");
  await server.review();
  await server.call("createComment", { ...own, body: comment("Taken") });
  expect(await server.call("listComments", own)).toMatchObject([{ text: "Taken" }]);
});

test("with PostgreSQL away the server says so, and recovers", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const server = await spawnServer({ dataFolder: scratchFolder(), databaseUrl: postgres.url });
  const { own } = await server.review();
  const health = async () => (await fetch(`${server.url}/healthz`)).status;

  postgres.crash();
  await expectUnavailable(server.send("getReview", own));
  await expectUnavailable(server.send("createReview", { files: [UNSAFE_PLAN] }));
  expect(await health()).toBe(503);

  postgres.start();
  expect(await health()).toBe(200);
  await server.call("getReport", own);
  await server.review();
});

test("two servers can start on an empty PostgreSQL at once, and its dump restores them", async () => {
  const store = { dataFolder: scratchFolder(), databaseUrl: await newDatabase(POSTGRES) };
  const [one, other] = await Promise.all([spawnServer(store), spawnServer(store)]);
  const { own } = await one.review();
  await other.call("createComment", { ...own, body: comment("Kept") });

  const dump = join(store.dataFolder, "backup.dump");
  const databaseUrl = await newDatabase(POSTGRES);
  execFileSync(postgresProgram("pg_dump"), [
    "--format",
    "custom",
    "--file",
    dump,
    store.databaseUrl,
  ]);
  execFileSync(postgresProgram("pg_restore"), ["--no-owner", "--dbname", databaseUrl, dump]);

  const restored = await testServer({ store: { ...store, databaseUrl } });
  expect(await restored.call("getReport", own)).toEqual(await one.call("getReport", own));
  expect(await restored.call("listComments", own)).toMatchObject([{ text: "Kept" }]);
});

function workersOf({ child: { pid } }) {
  return readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").trim().split(" ").map(Number);
}

/** An orphan that has ended stays as a zombie, with no command line, until it is reaped. */
const isRunning = (pid) =>
  existsSync(`/proc/${pid}`) && readFileSync(`/proc/${pid}/cmdline`).length > 0;

test.each(["SIGTERM", "SIGINT"])(
  "%s to the server and its workers lets an analysis finish, and ends them all",
  async (signal) => {
    const server = await spawnServer({ dataFolder: scratchFolder() });
    await server.review();
    const workers = workersOf(server);
    const uploaded = server.send("createReview", { files: [largeState(5000)] });
    const metrics = async () => (await fetch(`${server.url}/metrics`)).text();
    await expect.poll(metrics, { timeout: 60_000, interval: 5 }).toMatch(/^\w*analyses\w* 1$/m);

    const exited = once(server.child, "exit");
    for (const pid of [server.child.pid, ...workers]) process.kill(pid, signal);
    expect((await uploaded).status).toBe(201);
    expect(await exited).toEqual([0, null]);
    expect(workers.filter(isRunning)).toEqual([]);
  },
);

test("the workers of a killed server end too", async () => {
  const server = await spawnServer({ dataFolder: scratchFolder() });
  await server.review();
  const workers = workersOf(server);
  expect(workers.filter(isRunning).length).toBeGreaterThan(1);
  server.child.kill("SIGKILL");
  await expect.poll(() => workers.filter(isRunning), { timeout: 60_000 }).toEqual([]);
});
