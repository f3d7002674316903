import { expect, test } from "vitest";
import { ACCOUNT, allow, attach, awsPolicy, deny, plan, review, role } from "../../test/plans";
import { account, allBut, control, limit, organization, unit } from "../../test/reach";

const TREE = [organization(ACCOUNT), unit("live"), account("prod", "ou-live")];
const FULL = limit("ou-live", "FullAWSAccess");
const lockouts = async (...sides) =>
  (await review(plan(TREE, ...sides))).findings("organization-lockout");

test("a level with no Allow is critical, and AWS may refuse to detach its last policy", async () => {
  const { report } = await review(plan(TREE, [FULL], []));
  expect([report.findings[0].severity, report.apply]).toEqual(["critical", "may-fail"]);
});

test("swapping one Allow for another has a gap, unless the new one is there first", async () => {
  const list = control("list", "scp", allow(["iam:*", "s3:*"]));
  expect(await lockouts([list, FULL], [list, limit("ou-live", "list")])).toMatchObject([
    { severity: "high", certain: false },
  ]);
  expect(
    await lockouts([list, FULL, limit("ou-live", "list")], [list, limit("ou-live", "list")]),
  ).toEqual([]);
});

test.each([
  [deny("*"), 1],
  [deny("iam:*"), 1],
  [deny("iam:*", "*", allBut("rescue")), 0],
  [deny(["iam:CreateUser", "organizations:LeaveOrganization"]), 0],
])("an account is left with no administrator by %j: %i", async (statement, count) => {
  const own = control("own", "scp", statement);
  expect(await lockouts([own], [own, limit("ou-live", "own")])).toHaveLength(count);
});

test("an everyday Deny takes nobody's administrator access", async () => {
  const admin = [
    role("admin"),
    attach("role/admin", awsPolicy("AdministratorAccess")),
    control("own", "scp", deny("iam:CreateUser")),
  ];
  const { report } = await review(plan([...TREE, ...admin], [], [limit("ou-live", "own")]));
  expect(report.findings.filter(({ introduced }) => introduced)).toEqual([]);
});

test("an account that is closed is said to be", async () => {
  const [[address, values]] = Object.entries(account("old", "ou-live"));
  const closing = { [address]: { ...values, id: "444455556666", close_on_deletion: true } };
  expect(await lockouts([closing], [])).toMatchObject([
    { title: "This apply closes old, and nobody can use it afterwards." },
  ]);
});
