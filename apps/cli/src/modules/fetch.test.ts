import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../server/test/server";
import { iamRadius } from "../../test/command";
import { moduleHost } from "../../test/module-host";
import { repositoryWith, userWith } from "../../test/repository";

const [MILD, ADMIN] = ["AmazonSQSReadOnlyAccess", "AdministratorAccess"];
const userModule = (policy) => `variable "size" { default = 1 }\n${userWith(`"${policy}"`)}`;
const calling = (source, more = "") => `module "app" {\n source = "${source}"\n ${more}\n}\n`;
const both = (policy) => ({
  "main.tf": userModule(policy),
  "modules/user/main.tf": userModule(policy),
});

const PACKAGES = {
  app: { "1.0.0": both(MILD), "2.0.0": both(ADMIN) },
  outer: {
    "1.0.0": { "main.tf": calling("acme/app/aws", 'version = "1.0.0"') },
    "2.0.0": { "main.tf": calling("acme/app/aws", 'version = "2.0.0"') },
  },
};

async function review({ cwd }, env, args = ["diff", "main"]) {
  const { stdout, stderr } = await iamRadius([...args, "--format", "json"], { cwd, env });
  expect(stderr).toBe("");
  const { verdict, findings } = JSON.parse(stdout);
  return { verdict, rules: findings.map(({ rule }) => rule), text: stdout };
}

function changed(before, after, others = {}) {
  const repository = repositoryWith({ ...before, ...others });
  repository.commit(after);
  return repository;
}

const upgraded = (files) => changed(files("1.0.0"), files("2.0.0"));
const root = (source, more) => ({ "main.tf": calling(source, more) });
const unit = (source) => ({ "app/terragrunt.hcl": `terraform { source = "${source}" }` });

test.each([
  ["a registry", (version) => root("acme/app/aws", `version = "${version}"`)],
  ["a range", (version) => root("acme/app/aws//modules/user", `version = "~> ${version}"`)],
  ["a nested call", (version) => root("acme/outer/aws", `version = "${version}"`)],
  [
    "a private registry",
    (version) => root("registry.acme.test/acme/app/aws", `version = "${version}"`),
  ],
  ["GitHub", (version) => root(`github.com/acme/app/modules/user?ref=v${version}`)],
  ["git over SSH", (version) => root(`git@github.com:acme/app.git?ref=v${version}`)],
  [
    "the base's git host",
    (version) => root(`git::https://git.acme.test/acme/app.git?ref=v${version}`),
  ],
  ["a zip", (version, host) => root(`http://${host}/archives/acme/app/${version}.zip`)],
  [
    "a tarball",
    (version, host) => root(`http://${host}/archives/acme/app/${version}.tar.gz//modules/*`),
  ],
  ["a URL that points on", (version, host) => root(`http://${host}/pointer/acme/app/${version}`)],
  [
    "Terragrunt's git source",
    (version) => unit(`git::https://github.com/acme/app.git//modules/user?ref=v${version}`),
  ],
  ["tfr://", (version) => unit(`tfr:///acme/app/aws?version=${version}`)],
  [
    "a version in a local",
    (version) => ({
      ...root("acme/app/aws", "version = local.app"),
      "locals.tf": `locals { app = "${version}" }`,
    }),
  ],
])("an upgrade through %s shows what it does to access", async (_, files) => {
  const { env, host } = await moduleHost(PACKAGES);
  const result = await review(
    upgraded((version) => files(version, host)),
    env,
  );
  expect(result.verdict).toBe("unsafe");
  expect(result.text).toContain(ADMIN);
  expect(result.text).not.toContain(".fetched");
});

test("a submodule is fetched at both of its commits", async () => {
  const { env, repositories } = await moduleHost(PACKAGES);
  const repository = repositoryWith({
    "main.tf": calling("./vendor/app/modules/user"),
    ".gitmodules":
      '[submodule "app"]\n path = vendor/app\n url = https://github.com/acme/app.git\n',
  });
  for (const tag of ["v1.0.0", "v2.0.0"]) {
    const commit = repositories.app.git("rev-parse", tag).trim();
    repository.git("update-index", "--add", "--cacheinfo", `160000,${commit},vendor/app`);
    repository.git("commit", "--quiet", "--message", tag);
  }
  const args = ["diff", "HEAD~1", "HEAD"];
  expect((await review(repository, env, [...args, "--offline"])).verdict).toBe("unknown");
  expect((await review(repository, env, args)).verdict).toBe("unsafe");
});

test("runs share one cache, and a warm run on pinned versions makes no request", async () => {
  const { env, requests } = await moduleHost(PACKAGES);
  const repository = upgraded((version) => root("acme/outer/aws", `version = "${version}"`));
  const cold = await Promise.all([1, 2, 3].map(() => review(repository, env)));
  requests.length = 0;
  const warm = await review(repository, env);
  expect([...cold, warm].map(({ verdict }) => verdict)).toEqual(Array(4).fill("unsafe"));
  expect(requests).toEqual([]);
});

test("a branch is downloaded again only when it has moved", async () => {
  const { env, repositories } = await moduleHost(PACKAGES);
  const call = root("github.com/acme/app?ref=next");
  const repository = changed({ "main.tf": "" }, call);
  const trace = join(scratchFolder(), "trace");
  const run = async () => {
    writeFileSync(trace, "");
    const { text } = await review(repository, { ...env, GIT_TRACE: trace });
    return [text.includes(ADMIN), readFileSync(trace, "utf8").includes("git fetch")];
  };
  repositories.app.git("branch", "next", "v1.0.0");
  expect(await run()).toEqual([false, true]);
  expect(await run()).toEqual([false, false]);
  repositories.app.git("branch", "--force", "next", "v2.0.0");
  expect(await run()).toEqual([true, true]);
  expect(await run()).toEqual([true, false]);
  // Git takes a tag before a branch of the same name.
  repositories.app.git("tag", "next", "v1.0.0");
  expect(await run()).toEqual([false, true]);
});

test("a range is resolved once, and a package fetched once, for all stacks and both versions", async () => {
  const { env, requests } = await moduleHost(PACKAGES);
  const files = (size) => {
    const call = calling("acme/app/aws", `version = ">= 1.0"\n size = ${size}`);
    return { "dev/main.tf": call, "prod/main.tf": call };
  };
  expect((await review(changed(files(1), files(2)), env)).verdict).toBe("safe");
  const count = (end) => requests.filter(({ path }) => path.endsWith(end)).length;
  expect([count("/versions"), count("/download"), count("/info/refs")]).toEqual([1, 1, 1]);
});

test("an installed module is used if it fits, and fetched if not", async () => {
  const { env, requests } = await moduleHost(PACKAGES);
  const repository = upgraded((version) => root("acme/app/aws", `version = "${version}"`));
  const entry = {
    Key: "app",
    Source: "registry.terraform.io/acme/app/aws",
    Version: "1.0.0",
    Dir: ".terraform/modules/app",
  };
  repository.write({
    ".terraform/modules/modules.json": JSON.stringify({ Modules: [entry] }),
    ".terraform/modules/app/main.tf": userModule(MILD),
  });
  expect((await review(repository, env)).verdict).toBe("unsafe");
  const downloads = requests.map(({ path }) => path).filter((path) => path.endsWith("/download"));
  expect(downloads).toEqual(["/public/acme/app/aws/2.0.0/download"]);
});

test("a token goes only to its own registry", async () => {
  const { env, requests } = await moduleHost(PACKAGES);
  const repository = upgraded((version) =>
    root("registry.acme.test/acme/outer/aws", `version = "${version}"`),
  );
  await review(repository, { ...env, TF_TOKEN_registry_acme_test: "planted" });
  const tokensAt = (service) =>
    new Set(requests.filter(({ path }) => path.startsWith(service)).map(({ token }) => token));
  expect(["/private", "/public", "/git"].map(tokensAt)).toEqual([
    new Set(["Bearer planted"]),
    new Set([undefined]),
    new Set([undefined]),
  ]);
});

test.each([
  ["acme/locked/aws", "Set `TF_TOKEN_registry_terraform_io`"],
  ["acme/absent/aws", "status 404"],
  ["acme/silent/aws", "did not answer within 1 seconds"],
  ["github.com/acme/locked", "Give git credentials"],
  ["github.com/acme/absent", "no such repository"],
  ["github.com/acme/silent", "did not answer within 1 seconds"],
  ["github.com/acme/app?ref=v9", "no such tag"],
  ["github.com/acme/app?ref=--upload-pack=x", "a `ref` of this form"],
  ["github.com/acme/app//../..", "outside its package"],
  ["git::file:///etc", "an address of this form"],
  ["/etc", "no Terraform files"],
  ["s3::https://bucket.test/module.zip", "Run `terraform get` first"],
])("a new module from %s is unknown, and the review says why", async (source, reason) => {
  const { env } = await moduleHost({ app: PACKAGES.app });
  const repository = changed({ "main.tf": "" }, root(source));
  const result = await review(repository, { ...env, IAM_RADIUS_FETCH_TIMEOUT: "1" });
  expect(result.verdict).toBe("unknown");
  expect(result.text).toContain(reason);
});

test("a call that the module's version refuses is not compared", async () => {
  const { env } = await moduleHost(PACKAGES);
  const call = (name) => root("acme/app/aws", `version = "1.0.0"\n ${name} = 2`);
  const result = await review(changed(call("count_of"), call("size")), env);
  expect(result.verdict).toBe("unknown");
  expect(result.text).toContain(
    "sets `count_of`, which that version of the module does not declare",
  );
});

test("a host is contacted only if the base allows it", async () => {
  const { env, host, requests } = await moduleHost(PACKAGES);
  const call = root(`http://${host}/archives/acme/app/2.0.0.zip`);
  const config = { ".iam-radius.yaml": `modules:\n  hosts: ["${host}"]` };

  const selfAllowed = await review(changed({ "main.tf": "" }, { ...call, ...config }), env);
  expect(selfAllowed.verdict).toBe("unknown");
  expect(selfAllowed.text).toContain("is not an allowed host");
  expect(requests).toEqual([]);

  expect((await review(changed({ "main.tf": "" }, call, config), env)).verdict).toBe("unsafe");
  const ownHost = changed({ "main.tf": "" }, call);
  ownHost.git("remote", "add", "origin", `http://${host}/acme/shop.git`);
  expect((await review(ownHost, env)).verdict).toBe("unsafe");

  const redirected = changed({ "main.tf": "" }, root(`http://${host}/moved/acme/app`), config);
  expect((await review(redirected, env)).text).toContain("127.0.0.1:1 is not an allowed host");
});

test("offline, nothing is requested, and a change that misses the module is still safe", async () => {
  const { env, requests } = await moduleHost(PACKAGES);
  const repository = changed(root("acme/app/aws"), {
    "dns.tf": 'resource "aws_route53_zone" "main" { name = "acme.test" }',
  });
  expect((await review(repository, env, ["diff", "main", "--offline"])).verdict).toBe("safe");
  expect((await review(repository, { ...env, IAM_RADIUS_OFFLINE: "1" })).verdict).toBe("safe");
  expect(requests).toEqual([]);
});

test.each([
  ['ami = "ami-0aaaaaaa"', 'ami = "ami-0bbbbbbb"', "review", "ami-0bbbbbbb"],
  ['app = { ami = "a", x = "planted" }', 'app = { ami = "b", x = "planted" }', "review", "app.ami"],
  ['repo = "https://u:planted-1@a.test"', 'repo = "https://u:planted-2@a.test"', "unknown", "repo"],
  ["node_groups = { a = { size = 1 } }", "node_groups = { a = { size = 2 } }", "review", "a.size"],
  ['groups = { a = { type = "x" } }', 'groups = { a = { type = "y" } }', "unknown", "a.type"],
  ['version = "1.0.0"', 'version = "2.0.0"', "unknown", "from `1.0.0` to `2.0.0`"],
  ['role_type = "reader"', 'role_type = "writer"', "unknown", "from `reader` to `writer`"],
  ['repos = ["acme/a"]', 'repos = ["acme/*", "acme/a"]', "unknown", "`repos` gains `acme/*`"],
  ['db_password = "planted-1"', 'db_password = "planted-2"', "unknown", "db_password"],
  ['settings = { x = "planted-1" }', 'settings = { x = "planted-2" }', "unknown", "not shown"],
  ['name = sensitive("planted-1")', 'name = sensitive("planted-2")', "unknown", "not shown"],
  [
    'app = { size = 1, x = "planted-1" }',
    'app = { size = 2, x = "planted-2" }',
    "unknown",
    "app.size",
  ],
])("without the code, %s changed to %s is %s", async (before, after, verdict, shown) => {
  const result = await review(changed(root("acme/app/aws", before), root("acme/app/aws", after)));
  expect(result.verdict).toBe(verdict);
  expect(result.text).toContain(shown);
  expect(result.text).not.toContain("planted");
});

test("the comment leads with a missing module's changed argument", async () => {
  const call = (ami) => root("acme/app/aws", `ami = "${ami}"`);
  const { cwd } = changed(call("ami-0aaaaaaa"), call("ami-0bbbbbbb"));
  const { stdout } = await iamRadius(["diff", "main", "--format", "markdown"], { cwd });
  expect(stdout.split("<details>")[0]).toContain(
    "`ami` goes from `ami-0aaaaaaa` to `ami-0bbbbbbb`",
  );
});

test("code in a repository reads no file outside it, by a path or through a link", async () => {
  const outside = join(scratchFolder(), "name.json");
  writeFileSync(outside, "planted");
  const up = "../".repeat(12);
  const repository = repositoryWith({
    "main.tf": `resource "aws_iam_user" "a" { name = file("${up}${outside}") }
      resource "aws_iam_user" "b" { name = file("link.json") }`,
  });
  symlinkSync(outside, join(repository.cwd, "link.json"));
  expect((await review(repository, {}, ["analyze", "."])).text).not.toContain("planted");
});
