import { expect, test } from "vitest";
import {
  allow,
  arn,
  attach,
  awsPolicy,
  deny,
  group,
  inline,
  LAMBDA,
  plan,
  policy,
  review,
  role,
  state,
  trust,
  user,
} from "../../test/plans";

const found = async (input, options) =>
  (await review(input, options)).findings("admin-access-gained");
const gaining = (...statements) =>
  found(plan([role("ci")], [], [inline("role/ci", ...statements)]));
const ADMIN = awsPolicy("AdministratorAccess");

test.each([
  ["everything", [allow("*")]],
  ["all of IAM", [allow("IAM:*")]],
  ["all of IAM in its own account", [allow("iam:*", arn("*"))]],
  ["everything but another service", [{ Effect: "Allow", NotAction: "s3:*", Resource: "*" }]],
  ["everything, with a Deny on one role", [allow("*"), deny("iam:*", arn("role/guard"))]],
])("it fires on %s", async (_, statements) => {
  expect(await gaining(...statements)).toMatchObject([
    { severity: "high", introduced: true, certain: true },
  ]);
});

test.each([
  ["everything on one bucket", [allow("*", "arn:aws:s3:::b")]],
  ["everything on a resource that plan text hides", [{ Effect: "Allow", Action: "*" }]],
  ["everything but IAM", [{ Effect: "Allow", NotAction: "iam:*", Resource: "*" }]],
  ["everything, with IAM denied", [allow("*"), deny("iam:*")]],
])("it is quiet on %s", async (_, statements) => {
  expect(await gaining(...statements)).toEqual([]);
});

test("a condition makes it uncertain", async () => {
  const withMfa = allow("*", "*", { Bool: { "aws:MultiFactorAuthPresent": "true" } });
  expect(await gaining(withMfa)).toMatchObject([{ severity: "high", certain: false }]);
});

test("a boundary holds it back, and its removal lets it through", async () => {
  const standing = [policy("cap", allow("s3:*")), attach("role/ci", ADMIN)];
  const capped = role("ci", [LAMBDA], { permissions_boundary: arn("policy/cap") });
  expect(await found(state(...standing, capped))).toEqual([]);
  expect(
    await found(plan(standing, [capped], [role("ci", [LAMBDA], { permissions_boundary: null })])),
  ).toMatchObject([{ severity: "high", addresses: ["aws_iam_role.ci"] }]);
});

test("the members of a group are one finding", async () => {
  const standing = [user("ana"), user("bo"), group("ops", "ana", "bo")];
  expect(await found(plan(standing, [], [attach("group/ops", ADMIN)]))).toMatchObject([
    { title: "ana and bo gain administrator access." },
  ]);
});

test("a holder in an audit is medium, with its edge", async () => {
  const [finding] = await found(state(role("ci"), attach("role/ci", ADMIN)));
  expect(finding).toMatchObject({ severity: "medium", introduced: false });
  expect(finding.edges).toHaveLength(1);
});

test("each administrator is named with its own account", async () => {
  const set = "arn:aws:sso:::permissionSet/ssoins-1/ps-1";
  const assigned = (principal_id, target_id) => ({
    [`aws_ssoadmin_account_assignment.${principal_id}`]: {
      permission_set_arn: set,
      principal_id,
      target_id,
    },
  });
  const attached = {
    "aws_ssoadmin_managed_policy_attachment.a": {
      permission_set_arn: set,
      managed_policy_arn: awsPolicy("AdministratorAccess"),
    },
  };
  const { findings } = await review(
    plan([attached], [], [assigned("ann", "111111111111"), assigned("bob", "222222222222")]),
  );
  const [{ title, explanation }] = findings("admin-access-gained");
  expect(title).not.toContain("account");
  expect(explanation[0]).toMatch(/^In account 111111111111: .*ann\.$/);
});

test("a role whose trust is narrowed is not said to lose the right to assume itself", async () => {
  const admin = attach("role/ops", awsPolicy("AdministratorAccess"));
  const { loses } = await review(
    plan([admin], [role("ops", [trust({ AWS: arn("root") })])], [role("ops")]),
  );
  expect(loses("ops")).toEqual([]);
});
