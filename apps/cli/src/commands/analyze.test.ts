import { renderText } from "@iam-radius/views/render/text";
import Ajv from "ajv";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { recordingPath, UNSAFE_PLAN } from "../../../server/test/client";
import { scratchFolder } from "../../../server/test/server";
import { iamRadius, reportOf } from "../../test/command";

const UNSAFE = "exclusive-migration/plan.json";

test.each([
  [[UNSAFE], 1],
  [[UNSAFE, "--fail-on", "never"], 0],
  [["exclusive-alone/plan.json"], 0],
  [["exclusive-alone/plan.json", "--fail-on", "medium"], 1],
  [["policies-exclusive-on-user/plan.json", "--fail-on", "critical"], 1],
])("analyze %j exits with %i", async (args, status) => {
  expect(await iamRadius(["analyze", ...args])).toMatchObject({ status, stderr: "" });
});

test.each([
  [["missing.json"], /There is no file/],
  [["-"], /stdin is empty/],
  [[import.meta.dirname], /has no .tf files/],
  [[UNSAFE, "--max-size", "0.001"], /over the size limit/],
  [[UNSAFE, "--format", "xml"], /Allowed choices/],
  [[UNSAFE, "--account", "42"], /twelve digits/],
  [[UNSAFE, "--stack", "other.json=a"], /not among the inputs/],
  [[UNSAFE, "--config", "missing.yaml"], /no such file/],
])("analyze %j exits with 2 and names the cause", async (args, message) => {
  const { status, stdout, stderr } = await iamRadius(["analyze", ...args]);
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("standard input, --stack and --before reach the analysis", async () => {
  const other = "exclusive-migration/other.tfstate";
  const named = await reportOf(["-", other, "--stack", "billing", "--stack", `${other}=services`], {
    input: UNSAFE_PLAN.bytes,
  });
  expect(named.inputs.map(({ label, stack }) => [label, stack])).toEqual([
    [other, "services"],
    ["stdin", "billing"],
  ]);
  const compared = await reportOf([
    "--before",
    "deny-detached/account.json",
    "boundary-removed/account.json",
  ]);
  expect(compared.mode).toBe("comparison");
});

test("folders of plans are one review, with a stack for each unit", async () => {
  const cwd = scratchFolder();
  for (const [unit, name] of Object.entries({
    "dev/app": "tags-only",
    "prod/app": "exclusive-migration",
  })) {
    cpSync(recordingPath(`${name}/plan.json`), join(cwd, "json", unit, "tfplan.json"));
  }
  cpSync(recordingPath("exclusive-migration/tfplan"), join(cwd, "out/prod/app/tfplan.tfplan"));
  cpSync(recordingPath("exclusive-alone/tfplan"), join(cwd, "out/shared/tfplan.tfplan"));
  const { stacks } = await reportOf(["json", "out", "--stack", "live"], { cwd });
  expect(stacks.map(({ name }) => name).sort()).toEqual(["dev/app", "prod/app", "shared"]);

  writeFileSync(join(cwd, "json/dev/app/tfplan.json"), "");
  expect((await iamRadius(["analyze", "json"], { cwd })).stderr).toMatch(/tfplan.json is empty/);
});

test("a folder brings its local modules and policy files, and no path of this machine", async () => {
  const root = scratchFolder();
  const write = (path, text) => {
    mkdirSync(join(root, path, ".."), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  write("prod/main.tf", 'module "app" { source = "../modules/app" }');
  write("prod/unrelated/main.tf", 'resource "aws_iam_role" "x" { name = "unrelated" }');
  write(
    "modules/app/main.tf",
    'resource "aws_iam_role" "app" {\n name = "app"\n assume_role_policy = file("${path.module}/trust.json")\n}',
  );
  write(
    "modules/app/trust.json",
    JSON.stringify({
      Statement: [{ Effect: "Allow", Action: "sts:AssumeRole", Principal: { AWS: "*" } }],
    }),
  );

  const report = await reportOf([join(root, "prod")]);
  expect(report.findings).toMatchObject([
    { rule: "open-trust", at: { file: "modules/app/main.tf", line: 1 } },
  ]);
  expect(JSON.stringify(report)).not.toMatch(new RegExp(`unrelated|${root}`));
});

describe("the config file", () => {
  async function withConfig(text, format = "json") {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, ".iam-radius.yaml"), text);
    return iamRadius(["analyze", recordingPath(UNSAFE), "--format", format], { cwd });
  }

  test("accepts the risks that the Markdown offers, until they expire", async () => {
    const { stdout } = await withConfig("", "markdown");
    const offered = [...stdout.matchAll(/```yaml\nacceptedRisks:\n([^`]+)```/g)]
      .map(([, lines]) => lines)
      .join("");
    const filled = (date) =>
      `acceptedRisks:\n${offered.replaceAll('""', "Known").replaceAll("YYYY-MM-DD", date)}`;

    const accepted = await withConfig(filled("2999-01-01"));
    expect([accepted.status, JSON.parse(accepted.stdout).verdict]).toEqual([0, "review"]);
    const expired = await withConfig(filled("2020-01-01"));
    expect([expired.status, expired.stdout]).toEqual([
      1,
      expect.stringContaining("expired on 2020-01-01"),
    ]);
    expect((await withConfig(`acceptedRisks:\n${offered}`)).stderr).toMatch(/Say why/);
  });

  test.each([
    ["trustedAcounts: []", /trustedAcounts/],
    ["quotas: { policiesPerRol: 20 }", /policiesPerRol/],
    ["quotas: { policiesPerRole: many }", /policiesPerRole/],
    ["trustedAccounts: [1234]", /twelve digits/],
    [
      "acceptedRisks: [{ rule: open-trsut, address: a, reason: b, expires: 2999-01-01 }]",
      /open-trust/,
    ],
    ["quotas: [", /not valid YAML/],
  ])("with %s is an error", async (text, message) => {
    expect(await withConfig(text)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });

  test("keeps an account's leading zero", async () => {
    expect(
      await withConfig("trustedAccounts: [012345678901]\nquotas: { policiesPerRole: 20 }"),
    ).toMatchObject({ status: 1, stderr: "" });
  });
});

test("SARIF fits its schema, and has source lines when the source is given", async () => {
  const require = createRequire(import.meta.url);
  const validate = new Ajv({ schemaId: "auto" })
    .addMetaSchema(require("ajv/lib/refs/json-schema-draft-04.json"))
    .compile(require("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"));
  const cwd = scratchFolder();
  cpSync(recordingPath("managed-arns-detach-turn"), join(cwd, "managed-arns-detach-turn"), {
    recursive: true,
  });
  const locationWith = async (...more) => {
    const log = JSON.parse(
      (
        await iamRadius(
          ["analyze", "managed-arns-detach-turn/plan.json", ...more, "--format", "sarif"],
          { cwd },
        )
      ).stdout,
    );
    expect(validate(log), JSON.stringify(validate.errors)).toBe(true);
    return log.runs[0].results[0].locations[0].physicalLocation;
  };
  expect((await locationWith()).artifactLocation.uri).toBe("managed-arns-detach-turn/plan.json");
  const { artifactLocation, region } = await locationWith("managed-arns-detach-turn/after");
  expect(
    readFileSync(recordingPath(artifactLocation.uri), "utf8").split("\n")[region.startLine - 1],
  ).toMatch(/^resource "aws_iam_role"/);
});

test("SARIF's paths start at the repository's root, and an accepted risk can be left out", async () => {
  const root = scratchFolder();
  const stack = join(root, "infra/prod");
  mkdirSync(join(root, ".git"));
  cpSync(recordingPath("exclusive-migration/tfplan"), join(stack, "tfplan"));
  cpSync(recordingPath("managed-arns-detach-turn/tfplan"), join(stack, "conflict.tfplan"));
  const resultsOf = async (cwd, ...args) => {
    const { stdout } = await iamRadius(["analyze", ...args, "--format", "sarif"], { cwd });
    return JSON.parse(stdout).runs[0].results;
  };
  const uriOf = ([{ locations }]) => locations[0].physicalLocation.artifactLocation.uri;
  expect(uriOf(await resultsOf(root, "infra/prod/conflict.tfplan"))).toBe("infra/prod/main.tf");
  expect(uriOf(await resultsOf(stack, "conflict.tfplan"))).toBe("infra/prod/main.tf");

  const [{ rule, addresses }] = (await reportOf(["tfplan"], { cwd: stack })).findings;
  const risk = { rule, address: addresses[0], reason: "Known", expires: "2999-01-01" };
  writeFileSync(join(stack, ".iam-radius.yaml"), JSON.stringify({ acceptedRisks: [risk] }));
  const rulesOf = async (...flags) =>
    (await resultsOf(stack, "tfplan", ...flags)).map(({ ruleId }) => ruleId);
  expect(await rulesOf()).toContain(rule);
  expect(await rulesOf("--omit-accepted")).not.toContain(rule);
});

test("the HTML holds the report, and no title can end its element", async () => {
  const title = "</script><img src=x> $& $'";
  const { stdout } = await iamRadius(["analyze", UNSAFE, "--format", "html", "--title", title]);
  const [, data] = /id="review-data">(\{.*?)<\/script>/s.exec(stdout);
  expect(JSON.parse(data)).toMatchObject({ title, report: { verdict: "unsafe" } });
});

test("fix lists the patches, and makes one only when asked", async () => {
  const cwd = scratchFolder();
  cpSync(recordingPath("managed-arns-detach-turn/after"), cwd, { recursive: true });
  const rules = async () => (await reportOf(["."], { cwd })).findings.map(({ rule }) => rule);
  expect((await iamRadius(["fix", "."], { cwd })).stdout).toMatch(/^1\. .*\n.*Edits main.tf/);
  expect(await rules()).toContain("ownership-conflict");
  expect(await iamRadius(["fix", ".", "--apply", "9"], { cwd })).toMatchObject({ status: 2 });
  expect((await iamRadius(["fix", ".", "--apply", "1"], { cwd })).stdout).toContain(
    "Edited main.tf",
  );
  expect(await rules()).not.toContain("ownership-conflict");
});

test("fix makes several fixes at once, and frees a template from get-template's output", async () => {
  const cwd = scratchFolder();
  const one = readFileSync(recordingPath("cfn-cycle-inline-policy/template.yaml"), "utf8");
  const two = one + one.slice(one.indexOf("  HostRole:")).replace(/Host|Disk/g, "Other$&");
  const output = JSON.stringify({ TemplateBody: two });
  writeFileSync(join(cwd, "stack.json"), output);
  const fix = () => iamRadius(["fix", "stack.json", "--apply", "1,2"], { cwd });

  expect((await fix()).stdout).toContain("repaired, to stack.template.yaml");
  expect((await reportOf(["stack.template.yaml"], { cwd })).findings).toEqual([]);
  expect(readFileSync(join(cwd, "stack.json"), "utf8")).toBe(output);
  expect(await fix()).toMatchObject({ status: 2, stderr: expect.stringContaining("overwrite") });
});

test("fix refuses two cures of one conflict", async () => {
  const cwd = scratchFolder();
  cpSync(recordingPath("source-managed-arns"), cwd, { recursive: true });
  expect(await iamRadius(["fix", ".", "--apply", "1,2"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("about the same code"),
  });
});

describe("a large plan whose change reaches one role", () => {
  const trusting = (Service) =>
    JSON.stringify({
      Statement: [{ Effect: "Allow", Action: "sts:AssumeRole", Principal: { Service } }],
    });
  const allowing = (Action) =>
    JSON.stringify({ Statement: [{ Effect: "Allow", Action, Resource: "*" }] });
  const roleOf = (name, service = "lambda") => ({
    name,
    arn: `arn:aws:iam::111122223333:role/${name}`,
    assume_role_policy: trusting(`${service}.amazonaws.com`),
  });
  const entry = (type, index, before, after = before) => ({
    address: `${type}.this[${index}]`,
    mode: "managed",
    type,
    name: "this",
    index,
    change: { actions: [before === after ? "no-op" : "update"], before, after },
  });
  const policyOf = (action) => ({ role: "r0", name: "own", policy: allowing(action) });
  const changes = [
    ...Array.from({ length: 2000 }, (_, at) => entry("aws_iam_role", at, roleOf(`r${at}`))),
    entry("aws_iam_role_policy", 0, policyOf("sns:Publish"), policyOf("sqs:SendMessage")),
    // An existing issue that the change does not touch.
    entry("aws_iam_role", 2000, roleOf("wrong", "ec2")),
    entry("aws_lambda_function", 0, { function_name: "broken", role: roleOf("wrong").arn }),
  ];
  const resources = [{ mode: "managed", type: "aws_iam_role", name: "this", expressions: {} }];
  const input = JSON.stringify({
    format_version: "1.2",
    resource_changes: changes,
    configuration: { root_module: { resources } },
  });

  test("has the same answer as with its whole report", async () => {
    const { stdout, status } = await iamRadius(["analyze", "-"], { input });
    expect([stdout, status]).toEqual([renderText(await reportOf(["-"], { input })), 0]);
  });

  test("still shows, and fails for, the existing issues of other roles when asked to", async () => {
    expect((await iamRadius(["analyze", "-", "--all"], { input })).stdout).toContain("broken");
    expect((await iamRadius(["analyze", "-", "--fail-on", "medium"], { input })).status).toBe(1);
  });
});
