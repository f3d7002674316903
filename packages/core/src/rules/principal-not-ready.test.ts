import { expect, test } from "vitest";
import { findingOf, reportOf, textOf } from "../../test/recordings";
import { allow, arn, document, plan, review, role } from "../../test/plans";

const RULE = "principal-not-ready";

test("behind a reference it is low, and waiting will work", async () => {
  const report = await reportOf("kms-principal-created-with-key");
  expect(findingOf(report, RULE)).toMatchObject({
    severity: "low",
    explanation: expect.arrayContaining([expect.stringContaining("it will work")]),
  });
  expect(report.apply).toBe("succeeds");
});

test("as text it is high, the apply may fail, and the fix is a wait", async () => {
  const report = await reportOf("kms-principal-as-text-0.12");
  const { severity, fixes } = findingOf(report, RULE);
  expect([severity, report.apply, fixes[0].gap]).toEqual(["high", "may-fail", "unproven"]);
  expect(textOf(fixes[0])).toContain('resource "time_sleep"');
  expect(report.edges.filter(({ note }) => note === "not ready")).toHaveLength(1);
});

test.each([
  ["4.13.0", "high"],
  ["4.14.0", "low"],
])("a key's policy under provider %s is %s", async (providerVersion, severity) => {
  const policy = document({
    ...allow("kms:*"),
    Principal: { AWS: [arn("root"), arn("role/app")] },
  });
  const writer = {
    "aws_kms_key_policy.data": { key_id: "k", policy, after: ["aws_iam_role.app"] },
  };
  const { findings } = await review({ ...plan([], [], [role("app"), writer]), providerVersion });
  expect(findings(RULE)).toMatchObject([{ severity }]);
});
