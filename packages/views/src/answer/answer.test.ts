import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { analyze, reduce } from "../../../core/src";
import { renderMarkdown } from "../render/markdown";
import { renderText } from "../render/text";

const PROVIDER =
  'provider "aws" {\n  region = "eu-west-1"\n  allowed_account_ids = ["111122223333"]\n}\n';
const ROOT = { AWS: "arn:aws:iam::111122223333:root" };
const json = (...Statement) => JSON.stringify(JSON.stringify({ Version: "2012-10-17", Statement }));
const allow = (Action, Resource = "*", more = {}) => ({
  Effect: "Allow",
  Action,
  Resource,
  ...more,
});
const block = (type, name, fields) =>
  `resource "${type}" "${name}" {\n${Object.entries(fields)
    .map(([key, value]) => `  ${key} = ${value}\n`)
    .join("")}}\n`;
const trust = (Principal, Condition, Action = "sts:AssumeRole") => ({
  Effect: "Allow",
  Action,
  Principal,
  Condition,
});
const role = (name, ...statements) =>
  block("aws_iam_role", name, {
    name: `"${name}"`,
    assume_role_policy: json(
      ...(statements.length > 0 ? statements : [trust({ Service: "ec2.amazonaws.com" })]),
    ),
  });
const inline = (name, ...statements) =>
  block("aws_iam_role_policy", name, {
    name: '"own"',
    role: `aws_iam_role.${name}.name`,
    policy: json(...statements),
  });
const bucket = (name, ...statements) =>
  block("aws_s3_bucket", "b", { bucket: `"${name}"` }) +
  block("aws_s3_bucket_policy", "b", { bucket: "aws_s3_bucket.b.id", policy: json(...statements) });
const key = (...statements) =>
  block("aws_kms_key", "k", {
    policy: json(allow("kms:PutKeyPolicy", "*", { Principal: ROOT }), ...statements),
  });

const filesOf = (folder, files) =>
  Object.entries(typeof files === "string" ? { "main.tf": PROVIDER + files } : files).map(
    ([name, text]) => ({ name: `${folder}/${name}`, bytes: new TextEncoder().encode(text) }),
  );

async function compare(before, after) {
  const inputs = await reduce([...filesOf("old", before), ...filesOf("new", after)]);
  const files = Object.fromEntries(
    inputs
      .filter(({ label }) => label.startsWith("old"))
      .map(({ label }) => [label, { before: true }]),
  );
  const report = await analyze(inputs, { files });
  const comment = renderMarkdown(report);
  const rows = comment
    .split("<details>")[0]
    .split("\n")
    .filter((line) => /^\| [^ -]/.test(line));
  return { report, comment, rows, text: renderText(report, { width: 140 }) };
}

const gainsIn = ({ impact }) =>
  impact.flatMap(({ gained }) => gained.flatMap(({ actions }) => actions));

test("a safe change is one line and its origin", async () => {
  const code = role("ops") + inline("ops", allow("*"));
  const { text, comment } = await compare(code, `# A comment\n${code}`);
  expect(text.trimEnd().split("\n")).toEqual([
    expect.stringMatching(/^SAFE /),
    "From the code, without a plan.",
  ]);
  expect(comment).not.toContain("<details>");
});

test("a Deny of plain HTTP is a requirement of the bucket, and nobody's loss", async () => {
  const reads = allow("s3:GetObject", "arn:aws:s3:::logs/*", {
    Principal: { AWS: "444455556666" },
  });
  const tls = {
    Effect: "Deny",
    Principal: "*",
    Action: "s3:*",
    Resource: "arn:aws:s3:::logs/*",
    Condition: { Bool: { "aws:SecureTransport": "false" } },
  };
  const added = await compare(bucket("logs", reads), bucket("logs", reads, tls));
  expect(added.rows).toEqual([
    "| ✏️ | S3 bucket `logs` | Now requires TLS (`aws:SecureTransport`) |",
  ]);
  const removed = await compare(bucket("logs", reads, tls), bucket("logs", reads));
  expect(removed.report.headline).toMatch(/^S3 bucket `logs` no longer requires TLS/);
});

test("a VPC endpoint gives nobody access", async () => {
  const endpoint = block("aws_vpc_endpoint", "e", {
    vpc_id: '"vpc-1"',
    service_name: '"com.amazonaws.eu-west-1.sqs"',
    policy: json(allow("*", "*", { Principal: "*" })),
  });
  for (const sides of [
    [role("a"), role("a") + endpoint],
    [role("a") + endpoint, role("a")],
  ]) {
    const { report } = await compare(...sides);
    expect(report.impact).toEqual([]);
    expect(report.headline).toMatch(/^VPC endpoint .* lets through all calls to its service\.$/);
  }
});

test("a trust policy that admits one organisational unit does not admit anyone", async () => {
  const unit = trust(
    { AWS: "*" },
    { "ForAnyValue:StringLike": { "aws:PrincipalOrgPaths": "o-1/r-1/ou-1/*" } },
  );
  const { report, rows } = await compare(role("a", trust(ROOT)), role("a", trust(ROOT), unit));
  expect(report.headline).toMatch(
    /^Role `a` can now be assumed by any principal in the organisational unit.*ou-1/,
  );
  expect(rows).toHaveLength(1);
});

test("a condition that keeps nobody out does not narrow who is named", async () => {
  const loose = trust({ AWS: "*" }, { StringNotEquals: { "aws:PrincipalOrgID": "o-1" } });
  const { rows } = await compare(role("a", trust(ROOT)), role("a", trust(ROOT), loose));
  expect(rows[0]).toContain("by any AWS account, from outside organisation `o-1`");
});

test("a changed condition is one row, with before and after", async () => {
  const github = (ref) =>
    role(
      "deploy",
      trust(
        {
          Federated: "arn:aws:iam::111122223333:oidc-provider/token.actions.githubusercontent.com",
        },
        { StringLike: { "token.actions.githubusercontent.com:sub": `repo:acme/shop:ref:${ref}` } },
        "sts:AssumeRoleWithWebIdentity",
      ),
    );
  const { rows } = await compare(github("refs/tags/*"), github("refs/*"));
  expect(rows).toEqual([
    "| ✏️ | Role `deploy` | Can now be assumed by any branch or tag of `acme/shop` (`refs/*`); was any tag of `acme/shop` (`refs/tags/*`) |",
  ]);

  const through = (vpc) =>
    role("a") +
    inline(
      "a",
      allow("sqs:SendMessage", "*", { Condition: { StringEquals: { "aws:SourceVpc": vpc } } }),
    );
  expect((await compare(through("vpc-1"), through("vpc-2"))).rows).toEqual([
    expect.stringMatching(/✏️ \| Role `a` .*now through `vpc-2`.*was through `vpc-1`/),
  ]);
});

test("a trust policy that gains a condition is narrower, even if the value is unknown", async () => {
  const trusting = (more) =>
    `variable "account" {}\n` +
    role("a", trust({ AWS: "*" }, { StringEquals: { "aws:PrincipalOrgID": "o-1", ...more } }));
  const [wide, narrow] = [trusting({}), trusting({ "aws:PrincipalAccount": "${var.account}" })];
  const { report } = await compare(wide, narrow);
  expect(report.headline).toMatch(
    /^Role `a` can be assumed in fewer cases: now only from account `[^`]*var\.account[^`]*` \(`aws:PrincipalAccount`\)\./,
  );
  expect((await compare(narrow, wide)).report.headline).toMatch(/^Role `a` can now be assumed by/);
});

test("one group in several accounts takes a singular verb", async () => {
  const instance = { instance_arn: '"arn:aws:sso:::instance/ssoins-1"' };
  const set = { ...instance, permission_set_arn: "aws_ssoadmin_permission_set.s.arn" };
  const assignment = (account) =>
    block("aws_ssoadmin_account_assignment", `in_${account}`, {
      ...set,
      principal_id: '"oncall"',
      principal_type: '"GROUP"',
      target_id: `"${account}"`,
      target_type: '"AWS_ACCOUNT"',
    });
  const allowing = (...actions) =>
    block("aws_ssoadmin_permission_set", "s", { ...instance, name: '"support"' }) +
    block("aws_ssoadmin_permission_set_inline_policy", "s", {
      ...set,
      inline_policy: json(allow(actions)),
    }) +
    assignment("444455556666") +
    assignment("777788889999");
  const { report } = await compare(
    allowing("sqs:ListQueues"),
    allowing("sqs:ListQueues", "sns:ListTopics"),
  );
  expect(report.headline).toMatch(/group `\S+` gains `sns:ListTopics`/);
});

test("a policy that is attached to nobody shows what it gains, and that it is deleted", async () => {
  const policy = (...actions) =>
    block("aws_iam_policy", "p", { name: '"mailer"', policy: json(allow(actions)) });
  const { rows, comment } = await compare(
    policy("sqs:SendMessage"),
    policy("sqs:SendMessage", "sqs:PurgeQueue"),
  );
  expect(rows).toEqual([
    "| ➕ | Policy `mailer` (attached to nobody in the inputs) | `sqs:PurgeQueue` on all resources |",
  ]);
  expect(comment).toContain("+   Action: sqs:PurgeQueue");
  const deleted = await compare(role("a") + policy("sqs:SendMessage"), role("a"));
  expect(deleted.report.headline).toMatch(/^Policy `mailer` \(deleted\) no longer allows/);
});

test("an action that allows nothing is no gain", async () => {
  const own = (...actions) =>
    role("a") + inline("a", allow(["s3:ListBucket", ...actions], "arn:aws:s3:::logs"));
  const { report, text } = await compare(
    own(),
    own("s3:DeleteObject", "s3:GetBucketTaging", "s3:GetBucketAcl"),
  );
  expect(gainsIn(report)).toEqual(["s3:GetBucketAcl"]);
  expect(text).toContain("allows nothing");
});

test("a role that a key policy names in place of the account gains", async () => {
  const uses = (Principal) => key(allow("kms:Decrypt", "*", { Principal }));
  const { rows } = await compare(
    uses(ROOT),
    uses({ AWS: "arn:aws:iam::111122223333:role/analyst" }),
  );
  expect(rows).toEqual([
    expect.stringMatching(/➖ \| Account/),
    expect.stringMatching(/➕ \| Role `analyst` \| `kms:Decrypt`/),
  ]);
});

test("two roles that lose different actions are not given the same one", async () => {
  const both = (a, b) =>
    role("a") +
    role("b") +
    inline("a", allow(["sts:GetCallerIdentity", ...a])) +
    inline("b", allow(["sts:GetCallerIdentity", ...b]));
  const { report, rows } = await compare(
    both(["sqs:PurgeQueue"], ["s3:ListAllMyBuckets"]),
    both([], []),
  );
  expect(report.headline).toBe(
    "Role `a` loses `sqs:PurgeQueue` on all resources. Access also changes for 1 other.",
  );
  expect(rows[1]).toContain("Role `b` | `s3:ListAllMyBuckets`");
});

test("a wildcard stays as written, and a loss of part of one says so", async () => {
  const own = (...actions) => role("a") + inline("a", allow(actions, "arn:aws:s3:::logs"));
  expect((await compare(own("s3:GetBucketAcl"), own("s3:GetBucket*"))).rows[0]).toContain(
    "| `s3:GetBucket*` on bucket `logs` |",
  );
  expect((await compare(own("s3:GetBucket*"), own("s3:GetBucketAcl"))).rows[0]).toContain(
    "| Part of `s3:GetBucket*` on bucket `logs` |",
  );
});

test("an AWS managed policy is named, and its fix is not to edit it", async () => {
  const attached = block("aws_iam_role_policy_attachment", "a", {
    role: "aws_iam_role.a.name",
    policy_arn: '"arn:aws:iam::aws:policy/ReadOnlyAccess"',
  });
  const { rows, comment } = await compare(role("a"), role("a") + attached);
  expect(rows).toEqual(["| ➕ | Role `a` | AWS managed policy `ReadOnlyAccess` |"]);
  expect(comment).toContain("cannot be edited");
  expect(comment).not.toMatch(/List the ARNs|next plan/);
});

test("a move to another region shows the whole ARNs", async () => {
  const own = (region) =>
    role("a") + inline("a", allow("sqs:SendMessage", `arn:aws:sqs:${region}:111122223333:jobs`));
  const { rows } = await compare(own("eu-west-1"), own("us-east-1"));
  expect(rows).toEqual([
    expect.stringContaining("eu-west-1"),
    expect.stringContaining("us-east-1"),
  ]);
});

test("the same gain in two environments is one row, and each stack has it", async () => {
  const side = (...actions) => ({
    "main.tf": `variable "env" {}\n${bucket("acme-${var.env}", allow(actions, "arn:aws:s3:::acme-${var.env}", { Principal: { Service: "config.amazonaws.com" } }))}`,
    "envs/dev.tfvars": 'env = "dev"',
    "envs/prod.tfvars": 'env = "prod"',
  });
  const { rows, report } = await compare(
    side("s3:GetBucketAcl"),
    side("s3:GetBucketAcl", "s3:ListBucket"),
  );
  expect(rows).toEqual([
    "| ➕ | AWS service `config.amazonaws.com` | `s3:ListBucket` on bucket `acme-${env}` | dev, prod |",
  ]);
  expect(
    report.stacks.map(({ gaining, headline }) => [gaining, /acme-\w+/.exec(headline)?.[0]]),
  ).toEqual([
    [1, "acme-dev"],
    [1, "acme-prod"],
  ]);
});

test("a task and a role of one name are told apart", async () => {
  const task = block("aws_ecs_task_definition", "t", {
    family: '"orders"',
    task_role_arn: "aws_iam_role.orders.arn",
  });
  const { report } = await compare(role("orders"), role("orders") + task);
  expect(report.headline).toMatch(/^The .*task.* orders cannot assume the role orders,/);
});

test("an audit leads with ten issues, of which no rule takes all, and `all` has the rest", async () => {
  const open = Array.from({ length: 14 }, (_, n) =>
    bucket(
      `open-${n}`,
      allow("s3:GetObject", `arn:aws:s3:::open-${n}/*`, { Principal: "*" }),
    ).replaceAll(/("|\.)b("|\.)/g, `$1b${n}$2`),
  );
  const report = await analyze(
    await reduce(
      filesOf("code", open.join("") + role("ci") + inline("ci", allow("iam:AttachRolePolicy"))),
    ),
  );
  const text = renderText(report);
  expect(text.match(/^HIGH /gm)).toHaveLength(10);
  expect(text).toMatch(
    /^UNSAFE .*\n\nHIGH +ci can become an administrator.*\n +code\/main\.tf:\d+/,
  );
  expect(text.split("\n").length).toBeLessThan(100);
  expect(renderText(report, { all: true }).match(/^HIGH /gm)).toHaveLength(15);
});

test("the terminal keeps to its width, and has colour only when asked", async () => {
  const { report } = await compare(
    role("a"),
    role("a") + inline("a", allow(["sqs:SendMessage", "sqs:PurgeQueue", "sqs:DeleteQueue"])),
  );
  const narrow = renderText(report, { width: 50 });
  expect(Math.max(...narrow.split("\n").map(({ length }) => length))).toBeLessThanOrEqual(50);
  expect(narrow).not.toContain("\x1b[");
  expect(renderText(report, { color: true })).toContain("\x1b[32m");
});

test("of a forum post with two versions of a template, the first is read and the other is named", async () => {
  const template = (principal) =>
    `Resources:\n  Deploy:\n    Type: AWS::IAM::Role\n    Properties:\n      AssumeRolePolicyDocument: ${JSON.parse(json(trust(principal)))}\n`;
  const post = `Question\n\nWhat is wrong here?\n\n${template({ AWS: "*" })}\nAnswer 1\n\nTry this one.\n\n${template(ROOT)}\nThanks\n`;
  const report = await analyze(
    await reduce([{ name: "post.txt", bytes: new TextEncoder().encode(post) }]),
  );
  expect(report.findings.map(({ rule }) => rule)).toContain("open-trust");
  expect(renderText(report, { width: 140 })).toMatch(/second\s+template/);
});

test("a change to the policy of a bucket that no stack manages names the stack that makes it", async () => {
  const folder = new URL("../../../../examples/access-in-three-environments/", import.meta.url);
  const files = ["dev.json", "prod.json"].map((name) => ({
    name,
    bytes: readFileSync(new URL(name, folder)),
  }));
  const comment = renderMarkdown(await analyze(await reduce(files)));
  expect(comment).toMatch(/\| Anyone on the internet \|.*\| prod \|$/m);
});
