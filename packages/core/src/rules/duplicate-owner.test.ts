import { expect, test } from "vitest";
import { findingOf, findingsOf, reportOf, textOf } from "../../test/recordings";
import { allow, attach, awsPolicy, document, plan, review, role } from "../../test/plans";

const RULE = "duplicate-owner";
const bucketPolicy = (label, action) => ({
  [`aws_s3_bucket_policy.${label}`]: {
    bucket: "logs",
    policy: document({ ...allow(action), Principal: { AWS: "111122223333" } }),
  },
});

test("deleting one of two declarations is high, and names the other stack", async () => {
  expect(findingOf(await reportOf("duplicate-in-other-stack"), RULE)).toMatchObject({
    severity: "high",
    stacks: [expect.stringContaining("other")],
  });
});

test("two that merely agree are low", async () => {
  expect(
    findingOf(await reportOf("duplicate-attachment-removed", ["terraform.tfstate"]), RULE).severity,
  ).toBe("low");
});

test("an exclusive list beside the attachment that it names is no duplicate", async () => {
  const list = {
    "aws_iam_role_policy_attachments_exclusive.app": {
      role_name: "app",
      policy_arns: [awsPolicy("SecurityAudit")],
    },
  };
  const { report } = await review(
    plan([role("app"), attach("role/app", awsPolicy("SecurityAudit")), list], [], []),
  );
  expect(findingsOf(report, RULE)).toEqual([]);
});

test("colliding inline names can be renamed or merged, and a set's one document only merged", async () => {
  const titles = async (name) =>
    findingOf(await reportOf(name), RULE).fixes.map(({ title }) => title);
  expect(await titles("inline-name-collision")).toEqual([
    "Give one of them its own name",
    "Merge the two documents",
  ]);
  expect(await titles("sso-two-inline-policies")).toEqual(["Merge the two documents"]);
});

test("a second writer of a bucket's policy overwrites the first, and its destroy wipes both", async () => {
  const [first, second] = [
    bucketPolicy("first", "s3:GetObject"),
    bucketPolicy("second", "s3:PutObject"),
  ];
  const added = findingOf((await review(plan([first], [], [second]))).report, RULE);
  expect(added.severity).toBe("high");
  expect(textOf(added.fixes[0])).toMatch(/s3:GetObject[^]*s3:PutObject/);
  expect((await review(plan([first], [second], []))).report.headline).toContain(
    "logs loses its policy",
  );
});

test("among several stacks, a finding names the one at fault apart from those it hits", async () => {
  const { stack, stacks } = findingOf(
    await reportOf("duplicate-in-other-stack"),
    "duplicate-owner",
  );
  expect([stack, stacks]).toEqual(["plan.json", ["other"]]);
});
