import { expect, test } from "vitest";
import { edited, replacing } from "../../test/edit-plan";
import { findingOf, reportOf } from "../../test/recordings";
import { ACCOUNT, arn, plan, review, role, trust } from "../../test/plans";

const RULE = "stale-principal";
const trusting = (...principals) => role("target", [trust({ AWS: principals })]);

test("a replaced role loses another stack's key, and that stack is named", async () => {
  const report = await reportOf("kms-principal-replaced");
  expect(findingOf(report, RULE)).toMatchObject({
    severity: "high",
    stacks: [expect.stringContaining("other")],
  });
  expect(report.edges.filter(({ note }) => note === "stale")).toMatchObject([{ fate: "lost" }]);
});

test("a policy that the apply really rewrites afterwards is not stale", async () => {
  const edit = plan(
    [role("ci")],
    [trusting(arn("role/ci"))],
    [
      {
        "aws_iam_role.target": {
          ...trusting(arn("role/ci"), arn("root"))["aws_iam_role.target"],
          after: ["aws_iam_role.ci"],
        },
      },
    ],
  );
  expect((await review(replacing(edit, "aws_iam_role.ci"))).findings(RULE)).toEqual([]);
});

test.each([
  ["the same ARN leaves the text as it is, so it goes stale", "/", 1],
  ["a new path changes the text, so it is written again", "/team/", 0],
])("behind a reference, %s", async (_, path, count) => {
  const input = plan([role("ci", undefined, { path: "/" }), trusting(arn("role/ci"))], [], []);
  const [ci, target] = input.resources.map(({ before }) => before);
  const assume_role_policy = { $unknown: [{ address: "aws_iam_role.ci", attribute: "arn" }] };
  const changed = edited(input, {
    "aws_iam_role.ci": {
      actions: ["delete", "create"],
      after: { ...ci, path, arn: { $unknown: [] } },
    },
    "aws_iam_role.target": {
      actions: ["update"],
      after: { ...target, assume_role_policy },
      dependsOn: ["aws_iam_role.ci"],
    },
  });
  expect((await review(changed)).findings(RULE)).toHaveLength(count);
});

test("a bare id that stands in a policy is old debt", async () => {
  const { findings } = await review(plan([trusting("AROAEXAMPLE1234567890")], [], []));
  expect(findings(RULE)).toMatchObject([{ severity: "medium", introduced: false }]);
});

test("removing a set's last assignment breaks the policies that name its role", async () => {
  const setArn = "arn:aws:sso:::permissionSet/ssoins-1/ps-1";
  const assignment = (group) => ({
    [`aws_ssoadmin_account_assignment.${group}`]: {
      permission_set_arn: setArn,
      principal_id: group,
      principal_type: "GROUP",
      target_id: ACCOUNT,
    },
  });
  const standing = [
    { "aws_ssoadmin_permission_set.ops": { name: "Ops", arn: setArn } },
    trusting(arn("role/aws-reserved/sso.amazonaws.com/AWSReservedSSO_Ops_0123456789abcdef")),
  ];
  expect(
    (await review(plan(standing, [assignment("a")], [assignment("b")]))).findings(RULE),
  ).toHaveLength(1);
  expect(
    (await review(plan([...standing, assignment("b")], [assignment("a")], []))).findings(RULE),
  ).toEqual([]);
});
