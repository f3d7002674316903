import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import pg from "pg";
import { describe, expect, test } from "vitest";
import { FIXED_PLAN, recording } from "../../test/client";
import { newDatabase, POSTGRES, scratchFolder, testServer, withDatabase } from "../../test/server";
import { SQLITE_FILE } from "./sqlite";

// test/record-release.ts makes these, with each release's own program.
const FIXTURES = new URL("../../test/fixtures/", import.meta.url);
const RELEASES = readdirSync(FIXTURES).filter((name) => /^release-\d+\.\d+\.\d+$/.test(name));
const DAY = 24 * 60 * 60 * 1000;
const workspace = "prod";

async function upgraded(release) {
  const read = (part) =>
    gunzipSync(
      readFileSync(new URL(`${release}/${POSTGRES ? "postgres" : "sqlite"}.${part}.gz`, FIXTURES)),
    );
  const store = {
    dataFolder: scratchFolder(),
    databaseUrl: POSTGRES && (await newDatabase(POSTGRES)),
  };
  if (POSTGRES) {
    const client = new pg.Client(store.databaseUrl);
    await client.connect();
    await client.query(read("dump").toString()).finally(() => client.end());
  } else writeFileSync(join(store.dataFolder, SQLITE_FILE), read("dump"));
  // So that the reports are computed again even while this checkout still has the release's version.
  await withDatabase(store, (db) => db.updateTable("revisions").set({ engine: "older" }).execute());

  const was = JSON.parse(read("json"));
  const daysAhead = (Date.parse(was.madeAt) - Date.now()) / DAY + 0.01;
  const server = await testServer({ store, env: { IAM_RADIUS_TOKEN: was.sharedToken }, daysAhead });
  const titled = (title) => was.reviews.find(({ getReview }) => getReview.title === title);
  return { server, was, titled };
}

const without = (value, ...keys) =>
  JSON.parse(JSON.stringify(value, (key, part) => (keys.includes(key) ? undefined : part)));
/** A later release may correct these. */
const JUDGED = ["verdict", "headline", "digest", "status", "current", "bytes"];

describe.each(RELEASES)("the database of %s", (release) => {
  test("opens with all its reviews, revisions, comments, links, decisions and stacks", async () => {
    const { server, was } = await upgraded(release);
    expect(await server.call("getWorkspace", { path: { workspace } })).toMatchObject(
      without(was.workspace, ...JUDGED),
    );
    for (const { own, tokens, getReview, listComments, listLinks, getStoredData } of was.reviews) {
      expect(await server.call("getReview", own)).toMatchObject(without(getReview, ...JUDGED));
      expect(await server.call("getStoredData", own)).toMatchObject(
        without(getStoredData, ...JUDGED),
      );
      expect(await server.call("listComments", own)).toEqual(listComments);
      expect(await server.call("listLinks", own)).toEqual(listLinks);
      for (const { id, status } of listLinks.filter((link) => link.id in tokens)) {
        const { body } = await server.send("getReview", { ...own, token: tokens[id] });
        expect(body.error?.code ?? "link-active").toBe(`link-${status}`);
      }
      for (const { number: revision } of getReview.revisions) {
        for (const view of ["summary", "graph", "revision"])
          await server.call("getView", { ...own, path: { ...own.path, revision, view } });
      }
    }
  });

  test("keeps each approval, which counts if its change reads the same and has lapsed if not", async () => {
    const { server, was, titled } = await upgraded(release);
    const { reviews } = await server.call("getWorkspace", { path: { workspace } });
    for (const title of ["Approved", "Unknown policy", "Refused"]) {
      const { own, plan, getReview: before } = titled(title);
      const now = await server.call("getReview", own);
      const readsTheSame = now.revisions[0].digest === before.revisions[0].digest;
      expect(readsTheSame || title !== "Approved", "a change that was covered whole").toBe(true);
      expect(now.status, title).toBe(readsTheSame ? before.status : "open");
      expect(reviews.find(({ id }) => id === now.id).status).toBe(now.status);
      expect(now.decisions.map(({ notCounted }) => notCounted?.code)).toEqual(
        before.decisions.map(({ author }) =>
          readsTheSame ? (author.signedIn ? undefined : "not-signed-in") : "lapsed",
        ),
      );
      const { passed, digest } = await server.call("checkPlan", {
        path: { workspace },
        token: was.apiToken,
        files: [recording(plan)],
        form: { stack: now.stack, author: now.author },
      });
      // More of a plan is read than 0.1 stored. Sharing it again brings the page in line.
      if (release === "release-0.1.0") expect(now.approval.caveat).toContain("earlier release");
      const form = { stack: now.stack, author: now.author, key: "pull-7" };
      await server.call("createReview", { token: was.apiToken, files: [recording(plan)], form });
      const shared = await server.call("getReview", own);
      expect([shared.status === "approved", shared.approval.caveat], title).toEqual([
        passed,
        undefined,
      ]);
      expect(shared.decisions.at(-1).notCounted?.code, title).toBe(
        digest === before.revisions[0].digest ? undefined : "lapsed",
      );
      if (title === "Approved") expect(passed).toBe(true);
    }
  });

  test("tells what was fixed in it from what was only left out", async () => {
    const { server, titled } = await upgraded(release);
    const diffOf = ({ own }, revision) =>
      server.call("getView", { ...own, path: { ...own.path, revision, view: "revision" } });
    expect(await diffOf(titled("In no workspace"), 3)).toMatchObject({
      fixed: { total: 0 },
      unseen: { rows: [{ title: "Stale principal" }] },
    });
    expect((await diffOf(titled("Repaired"), 2)).fixed.total).toBeGreaterThan(0);
  });

  test("binds a link from the estate to its session, and takes new files", async () => {
    const { server, was, titled } = await upgraded(release);
    const statusWith = async (cookie) =>
      (await server.send("getReview", { ...was.joined, cookie })).status;
    expect([await statusWith(undefined), await statusWith(was.cookies.Bo)]).toEqual([401, 200]);

    const { own } = titled("In no workspace");
    expect(await server.call("createRevision", { ...own, files: [FIXED_PLAN] })).toMatchObject({
      number: 5,
      files: { replaced: [{ label: "plan.json" }] },
    });
  });
});
