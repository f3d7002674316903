import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { ROOT } from "../../../server/test/client";
import { scratchFolder, testServer } from "../../../server/test/server";
import { run } from "../../test/command";
import { GITHUB_TOKEN, mockGithub, READ_ONLY_TOKEN } from "../../test/mock-github";
import { repositoryWith, userWith } from "../../test/repository";

const ACTION = parse(readFileSync(join(ROOT, "action.yml"), "utf8"));
const UNSAFE = "exclusive-migration/plan.json";
const SAFE = "tags-only/plan.json";

/** Runs the action's own script, with the variables that a runner would set. */
async function runAction(
  github,
  inputs,
  cwd = undefined,
  { name = "pull_request", action, repository, ...pull } = {},
) {
  const folder = scratchFolder();
  const [event, output, summary] = ["event.json", "output", "summary"].map((name) =>
    join(folder, name),
  );
  writeFileSync(
    event,
    JSON.stringify({
      action,
      repository,
      pull_request: { number: 7, user: { login: "bo" }, ...pull },
    }),
  );
  writeFileSync(summary, "");
  writeFileSync(output, "");

  const step = ACTION.runs.steps.at(-1);
  const given = { "github-token": GITHUB_TOKEN, ...inputs };
  const valueOf = (_, name) => given[name] ?? ACTION.inputs[name].default ?? "";
  const env = {
    ...Object.fromEntries(
      Object.entries(step.env).map(([name, text]) => [
        name,
        text
          .replace(/\$\{\{ inputs\.(\S+) }}/, valueOf)
          .replace("${{ runner.temp }}", scratchFolder())
          .replace(/.*base\.sha }}/, pull.base?.sha ?? "main"),
      ]),
    ),
    GITHUB_ACTION_PATH: ROOT,
    GITHUB_EVENT_NAME: name,
    GITHUB_API_URL: github.url,
    GITHUB_REPOSITORY: "acme/infra",
    GITHUB_EVENT_PATH: event,
    GITHUB_OUTPUT: output,
    GITHUB_STEP_SUMMARY: summary,
  };
  return {
    ...(await run("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", step.run], {
      env,
      cwd,
    })),
    output: readFileSync(output, "utf8"),
    summary: readFileSync(summary, "utf8"),
  };
}

const headings = ({ body }) => body.match(/^### .*/gm);

test("there is no comment while all is safe, and then one for all stacks", async () => {
  const chatter = Array.from({ length: 120 }, (_, id) => ({
    id,
    body: "<!-- iam-radius --> imitated",
    user: { login: "eve", type: "User" },
  }));
  const github = await mockGithub(structuredClone(chatter));
  const own = () => github.comments.slice(chatter.length);

  expect(await runAction(github, { files: SAFE, stack: "dns" })).toMatchObject({
    status: 0,
    output: "verdict=safe\nurl=\n",
  });
  expect(own()).toEqual([]);

  const jobs = await Promise.all(
    ["app", "data -->", "$(web)"].map((stack) =>
      runAction(github, { files: `${UNSAFE}\n`, stack }),
    ),
  );
  expect(jobs).toMatchObject(jobs.map(() => ({ status: 1, stderr: "" })));
  expect(own().map(headings)).toEqual([
    [
      "### 🔴 IAM access of \\$(web): unsafe",
      "### 🔴 IAM access of app: unsafe",
      "### 🔴 IAM access of data --\\>: unsafe",
    ],
  ]);

  await runAction(github, { files: SAFE, stack: "app" });
  expect(own().map((comment) => headings(comment)[1])).toEqual(["### 🟢 IAM access of app: safe"]);
  expect(github.comments.slice(0, chatter.length)).toEqual(chatter);
});

test("with a server, each push is a revision of the review that the comment links to", async () => {
  const [github, server] = [await mockGithub(), await testServer()];
  const push = (files) =>
    runAction(github, { files, stack: "app", server: server.url, "fail-on": "never" });
  const [, url, review, token] = /url=(.*\/r\/(\w+)#(.*))/.exec((await push(UNSAFE)).output);
  expect((await push(SAFE)).output).toContain(url);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining(url) }]);
  expect(github.comments[0].body).toContain("Checked against 0 published stacks");
  expect(await server.call("getReview", { path: { review }, token })).toMatchObject({
    title: "acme/infra#7 app",
    author: "bo",
    revisions: { length: 2 },
  });
});

test.each([true, false])(
  "the link carries its token only if the repository is private (%s)",
  async (isPrivate) => {
    const [github, server] = [await mockGithub(), await testServer()];
    const inputs = { files: UNSAFE, server: server.url };
    const event = { repository: { private: isPrivate } };
    const { output, summary } = await runAction(github, inputs, undefined, event);
    for (const text of [output, summary, github.comments[0].body]) {
      expect(text).toContain(`${server.url}/r/`);
      expect(text.includes("irl_")).toBe(isPrivate);
    }
  },
);

test("the review closes with its pull request, unless a merge leaves an apply to approve", async () => {
  const [github, server] = [await mockGithub(), await testServer()];
  const job = (inputs, event) =>
    runAction(github, { server: server.url, "fail-on": "never", ...inputs }, undefined, event);
  const listed = async (view) => {
    const args = [
      join(ROOT, "bin/iam-radius.js"),
      "reviews",
      "--server",
      server.url,
      "--view",
      view,
    ];
    return (await run(process.execPath, args)).stdout;
  };
  await job({ files: UNSAFE, stack: "app" }, { title: "Move\tbilling" });
  expect(github.comments[0].body).toContain("as of this run");

  const merged = await job({ "close-only": "true" }, { action: "closed", merged: true });
  expect(merged).toMatchObject({ status: 0, stdout: "Closed 0 reviews.\n" });
  expect(await listed("open")).toMatch(/^open\tunsafe\tacme\/infra#7\tMove billing\tapp\t/);
  await job({ files: "no-such-plan" }, { action: "closed", merged: false });
  expect([await listed("open"), await listed("closed")]).toEqual([
    "",
    expect.stringContaining("Closed without applying"),
  ]);
  expect((await job({ "close-only": "true" })).status).toBe(2);
});

test.each([
  ["high", 1],
  ["never", 0],
])(
  "a fork's token leaves the report in the summary, and the status to --fail-on %s",
  async (failOn, status) => {
    const inputs = { files: UNSAFE, "github-token": READ_ONLY_TOKEN, "fail-on": failOn };
    expect(await runAction(await mockGithub(), inputs)).toMatchObject({
      status,
      stdout: expect.stringMatching(/^::warning .*job summary.*pull-requests: write/m),
      summary: expect.stringContaining(": unsafe"),
    });
  },
);

test("a secondary rate limit is waited out", async () => {
  const github = await mockGithub([], { "retry-after": "2" });
  const job = await runAction(github, { files: UNSAFE, "fail-on": "never" });
  expect([job.status, github.comments.length]).toEqual([0, 1]);
  expect(github.writes[1] - github.writes[0]).toBeGreaterThan(1900);
});

test.each([
  { "retry-after": "3600" },
  { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "99999999999" },
])("a limit that lasts too long is neither waited for nor ignored: %j", async (limit) => {
  const github = await mockGithub([], limit);
  expect(await runAction(github, { files: UNSAFE })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^::warning .*rate limit/m),
  });
  expect(github.writes).toHaveLength(1);
});

test("with no files, the pull request's code is reviewed", async () => {
  const github = await mockGithub();
  const { cwd, commit } = repositoryWith({ "main.tf": userWith('"AmazonSQSReadOnlyAccess"') });
  commit({ "main.tf": userWith('"AdministratorAccess"') });
  expect(await runAction(github, {}, cwd)).toMatchObject({ status: 1 });
  expect(github.comments[0].body).toMatch(
    /gains administrator access.*From the code, without a plan/s,
  );
});

/** A harmless pull request. Since its event was made, main has given a user administrator access. */
function pullRequestBehindMain() {
  const repository = repositoryWith({ "main.tf": userWith('"AmazonSQSReadOnlyAccess"') });
  const { git, commit } = repository;
  const shaOf = (name) => git("rev-parse", name).trim();
  const base = { ref: "main", sha: shaOf("main") };
  commit({ "dns.tf": 'resource "aws_route53_zone" "a" { name = "example.com" }' });
  git("switch", "--quiet", "main");
  commit({ "main.tf": userWith('"AdministratorAccess"') });
  git("update-ref", "refs/remotes/origin/main", "main");
  return { ...repository, event: () => ({ base, head: { sha: shaOf("work") } }) };
}

test.each([
  ["code", {}],
  ["a plan", { files: "plan.json" }],
])("under pull_request_target, %s in a checkout of the base is refused", async (_, inputs) => {
  const { cwd, git, write, event } = pullRequestBehindMain();
  write({ "plan.json": readFileSync(join(ROOT, "test/recordings", SAFE)) });
  const github = await mockGithub();
  const job = () => runAction(github, inputs, cwd, { name: "pull_request_target", ...event() });
  expect(await job()).toMatchObject({
    status: 2,
    output: "",
    stderr: expect.stringContaining("ref: ${{ github.event.pull_request.head.sha }}"),
  });
  git("switch", "--quiet", "work");
  expect((await job()).status).toBe(0);
});

test.each([
  ["GitHub's merge commit", ["--detach", "main"], "work"],
  ["a branch that has merged main", ["work"], "main"],
])("in %s, main's newer commits are not the pull request's", async (_, onto, merged) => {
  const { cwd, git, event } = pullRequestBehindMain();
  git("switch", "--quiet", ...onto);
  git("merge", "--quiet", "--no-edit", merged);
  expect(await runAction(await mockGithub(), {}, cwd, event())).toMatchObject({
    status: 0,
    output: "verdict=safe\nurl=\n",
  });
});

test("a plan is judged by the base branch's config, which the pull request has deleted", async () => {
  const github = await mockGithub();
  const probe = join(ROOT, "test/probes/guard-never-direct");
  const rules = readdirSync(probe).find((name) => name.endsWith(".yaml"));
  github.baseFiles[".iam-radius.yaml"] = readFileSync(join(probe, rules));
  const pull = { base: { sha: "0".repeat(40), ref: "main" } };
  const inputs = { files: join(probe, "plan.json") };
  const { status, summary } = await runAction(github, inputs, scratchFolder(), pull);
  expect([status, summary]).toEqual([1, expect.stringContaining("is broken")]);
});
