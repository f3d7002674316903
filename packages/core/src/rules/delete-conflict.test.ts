import { expect, test } from "vitest";
import { allow, group, inline, plan, review } from "../../test/plans";
import { findingOf, reportOf, textOf } from "../../test/recordings";

const RULE = "delete-conflict";

test("it says what the half-done apply has already taken, and where the apply stops", async () => {
  const report = await reportOf("policy-replaced-while-attached-elsewhere");
  expect(findingOf(report, RULE).explanation.at(-1)).toContain("Nothing is rolled back");
  expect(report.changes.map(({ stops }) => stops?.kind).sort()).toEqual(["refused", "skipped"]);
});

test("attachment_count proves a holder that no input shows", async () => {
  const report = await reportOf("policy-replaced-while-attached-elsewhere", ["plan.json"]);
  expect(report.apply).toBe("fails");
  expect(textOf(findingOf(report, RULE).fixes[0])).toContain("aws iam list-entities-for-policy");
});

test("it gives the command that detaches what is in the way", async () => {
  const [fix] = findingOf(await reportOf("user-destroyed-with-foreign-attachment"), RULE).fixes;
  expect(textOf(fix)).toContain("aws iam detach-user-policy");
});

async function leavingAGroup(stillInCode) {
  const elsewhere = { "aws_iam_user_group_membership.ann": { user: "ann", groups: ["dev"] } };
  const input = plan([elsewhere], [group("dev"), inline("group/dev", allow("s3:GetObject"))], []);
  input.tool = { name: "terraform", version: "1.9.0" };
  if (!stillInCode) for (const resource of input.resources) resource.configured = undefined;
  return textOf((await review(input)).findings("delete-conflict")[0].fixes[1]);
}

test("a group that is left in AWS keeps its policies", async () => {
  expect(await leavingAGroup(false)).toMatch(
    /from = aws_iam_group\.dev[^]*from = aws_iam_group_policy\.dev/,
  );
});

test("a `removed` block is not offered beside a block that the code still has", async () => {
  const fix = await leavingAGroup(true);
  expect(fix).toContain("state rm aws_iam_group_policy.dev");
  expect(fix).not.toContain("removed {");
});
