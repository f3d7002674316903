import { expect, test } from "vitest";
import { iamRadius } from "../../test/command";
import { repositoryWith, userWith } from "../../test/repository";

const CONFIG = ".iam-radius.yaml";
const GUARDRAIL = `guardrails:
  - name: No reading
    never: { principals: ["*"], actions: [s3:GetObject] }
`;
const HARMLESS = { "main.tf": userWith('"AWSDenyAll"') };
const READING = { "main.tf": userWith('"AmazonS3ReadOnlyAccess"') };

async function diff(cwd, ...args) {
  const { stdout, stderr } = await iamRadius(["diff", "main", "--format", "json", ...args], {
    cwd,
  });
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

test("a branch is judged by the guardrails of its base, and by those that it adds", async () => {
  const weakening = repositoryWith({ ...HARMLESS, [CONFIG]: GUARDRAIL });
  weakening.commit({ ...READING, [CONFIG]: GUARDRAIL.replace("GetObject", "PutObject") });
  const adding = repositoryWith(HARMLESS);
  adding.commit({ ...READING, [CONFIG]: GUARDRAIL });
  expect((await diff(weakening.cwd)).verdict).toBe("unsafe");
  expect((await diff(adding.cwd)).verdict).toBe("unsafe");
});

test("a guardrail that the base has gained since counts, and is no edit of the branch", async () => {
  const { cwd, git, commit } = repositoryWith(HARMLESS);
  commit(READING);
  git("switch", "--quiet", "main");
  commit({ [CONFIG]: GUARDRAIL });
  git("switch", "--quiet", "work");
  const report = await diff(cwd);
  expect([report.verdict, report.unanalysed]).toEqual(["unsafe", undefined]);
});

test("the config at the root counts in a folder below it", async () => {
  const { cwd, commit } = repositoryWith({
    "app/main.tf": HARMLESS["main.tf"],
    [CONFIG]: GUARDRAIL,
  });
  commit({ "app/main.tf": READING["main.tf"] });
  expect((await diff(`${cwd}/app`)).verdict).toBe("unsafe");
});

test.each([
  [`# Why\n${GUARDRAIL}`, "safe", undefined],
  [`${GUARDRAIL}trustedAccounts: [999988887777]`, "review", "+ trustedAccounts: 999988887777"],
  ["", "review", "- guardrails: No reading"],
])("the config %j alone is %s", async (config, verdict, entry) => {
  const { cwd, commit } = repositoryWith({ ...HARMLESS, [CONFIG]: GUARDRAIL });
  commit({ [CONFIG]: config });
  const report = await diff(cwd);
  expect([report.verdict, report.unanalysed?.[0].argument]).toEqual([verdict, entry]);
});

test("a file given with --config is used as it is, unless it is empty", async () => {
  const { cwd, commit } = repositoryWith({ ...HARMLESS, [CONFIG]: GUARDRAIL });
  commit({ ...READING, "none.yaml": "{}", "empty.yaml": "# Nothing\n" });
  expect((await diff(cwd, "--config", "none.yaml")).guardrails).toBeUndefined();
  const { status, stderr } = await iamRadius(["diff", "main", "--config", "empty.yaml"], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining("empty.yaml is empty")]);
});

test("unchanged stacks serve the guardrails, and stay out of the report", async () => {
  const { cwd, commit } = repositoryWith({
    [CONFIG]: GUARDRAIL,
    "app/main.tf": HARMLESS["main.tf"],
    "other/main.tf": 'resource "aws_iam_user" "bystander" { name = "bystander" }',
    "remote/main.tf": 'module "m" { source = "acme/roles/aws" }',
  });
  commit({ "app/main.tf": `${HARMLESS["main.tf"]}\n# A comment` });
  const report = await diff(cwd);
  expect(report.verdict).toBe("safe");
  expect(report.guardrails[0].reason).toContain("The code of `module.m` is missing");
  expect(JSON.stringify(report)).not.toContain("bystander");
});

test.each([
  ["adds it", READING, { [CONFIG]: GUARDRAIL }],
  ["edits a README", { ...READING, [CONFIG]: GUARDRAIL }, { "README.md": "Hello" }],
])("a broken guardrail is not held on a branch that only %s", async (_, base, edit) => {
  const { cwd, commit } = repositoryWith(base);
  commit(edit);
  const { verdict, guardrails } = await diff(cwd);
  expect([verdict, guardrails]).toMatchObject(["safe", [{ status: "broken", introduced: false }]]);
});
