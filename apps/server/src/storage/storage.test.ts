import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { recording } from "../../test/client";
import { scratchFolder, testServer, withDatabase } from "../../test/server";
import { backUp } from "./backup";
import { SQLITE_FILE } from "./sqlite";

const fixture = (name) => readFileSync(new URL(`../../test/fixtures/${name}`, import.meta.url));

test("a database that release 0.1 made still opens", async () => {
  const store = { dataFolder: scratchFolder() };
  writeFileSync(join(store.dataFolder, SQLITE_FILE), gunzipSync(fixture("release-0.1.db.gz")));
  const { id, ownerKey, apiToken } = JSON.parse(fixture("release-0.1.json"));
  // While the version is still 0.1, this makes the server read the stored inputs as a later one would.
  await withDatabase(store, (db) => db.updateTable("revisions").set({ engine: "older" }).execute());

  const server = await testServer({ store });
  const own = { path: { review: id, revision: 1 }, token: ownerKey };
  expect(await server.call("getReview", own)).toMatchObject({
    stack: "app",
    decisions: [{ kind: "approve" }],
  });
  expect(await server.call("listComments", own)).toMatchObject([{ text: "Kept for ever" }]);
  expect((await server.call("getReport", own)).findings[0]).toMatchObject({
    rule: "duplicate-owner",
    stacks: ["other"],
  });

  const { revision } = await server.call("createReview", {
    token: apiToken,
    files: [recording("duplicate-in-other-stack/plan.json")],
  });
  expect(revision.touchedStacks).toMatchObject([{ name: "other" }]);
});

test("a backup of a running server restores it", async () => {
  const server = await testServer({ store: { dataFolder: scratchFolder() } });
  const { shared } = await server.review();
  const restored = { dataFolder: scratchFolder() };
  await backUp(server.store.dataFolder, join(restored.dataFolder, SQLITE_FILE));

  expect(await (await testServer({ store: restored })).call("getReport", shared)).toEqual(
    await server.call("getReport", shared),
  );
  await expect(
    backUp(server.store.dataFolder, join(restored.dataFolder, SQLITE_FILE)),
  ).rejects.toThrow(/overwrites nothing/);
});

test("a file that is no database is left as it is", async () => {
  const store = { dataFolder: scratchFolder() };
  const file = join(store.dataFolder, SQLITE_FILE);
  writeFileSync(file, "Something else entirely, and long enough to have a header.");
  await expect(testServer({ store })).rejects.toThrow(/cannot be opened.*not a database/);
  expect(readFileSync(file, "utf8")).toMatch(/^Something else/);
});
