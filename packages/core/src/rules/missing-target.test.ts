import { expect, test } from "vitest";
import { edited } from "../../test/edit-plan";
import { attach, plan, review, role } from "../../test/plans";

const RULE = "missing-target";
const made = plan([], [], [role("app"), attach("role/app", "logs")]);
const ATTACHMENT = "aws_iam_role_policy_attachment.app_logs";

test("an attachment that names a new role as text may come too early", async () => {
  const { report, findings } = await review(made);
  expect(report.apply).toBe("may-fail");
  expect(findings(RULE)).toMatchObject([{ severity: "medium", certain: false }]);
});

test.each([
  ["a reference", { dependsOn: ["aws_iam_role.app"] }],
  ["a local, which may hide one", { opaque: true }],
])("%s orders them", async (_, change) => {
  expect((await review(edited(made, { [ATTACHMENT]: change }))).report).toMatchObject({
    apply: "succeeds",
    findings: [],
  });
});

test("an exclusive list cannot make an inline policy", async () => {
  const list = {
    "aws_iam_role_policies_exclusive.app": { role_name: "app", policy_names: ["ghost"] },
  };
  const { report, findings } = await review(
    plan([role("app", undefined, { inline_policy: null })], [], [list]),
  );
  expect([report.apply, findings(RULE)[0].severity]).toEqual(["fails", "high"]);
});
