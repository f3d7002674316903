import { expect, test } from "vitest";
import {
  allow,
  arn,
  attach,
  awsPolicy,
  inline,
  plan,
  policy,
  review,
  role,
} from "../../test/plans";
import { reportOf } from "../../test/recordings";
import { reduce } from "../read/reduce";

const found = async (input, options) =>
  (await review(input, options)).findings("admin-access-lost");
const ADMIN = awsPolicy("AdministratorAccess");
const detaching = plan([role("ops")], [attach("role/ops", ADMIN)], []);

function snapshotOf(...administrators) {
  const RoleDetailList = administrators.map((name) => ({
    RoleName: name,
    Arn: arn(`role/${name}`),
    Path: "/",
    RolePolicyList: [],
    AttachedManagedPolicies: [{ PolicyName: "AdministratorAccess", PolicyArn: ADMIN }],
  }));
  const snapshot = { RoleDetailList, UserDetailList: [], GroupDetailList: [], Policies: [] };
  return reduce([{ name: "account.json", bytes: Buffer.from(JSON.stringify(snapshot)) }]);
}

test("a plain delete is medium", async () => {
  expect(await found(detaching)).toMatchObject([
    { severity: "medium", title: "ops loses administrator access." },
  ]);
});

test("an edit that takes it away is high", async () => {
  const standing = [role("ops"), attach("role/ops", "all")];
  const edit = plan(standing, [policy("all", allow("*"))], [policy("all", allow("s3:*"))]);
  expect(await found(edit)).toMatchObject([
    { severity: "high", addresses: ["aws_iam_policy.all"] },
  ]);
});

test("a race is high, and uncertain", async () => {
  const again = { "aws_iam_role_policy_attachment.again": { role: "ops", policy_arn: ADMIN } };
  expect(await found(plan([role("ops")], [attach("role/ops", ADMIN)], [again]))).toMatchObject([
    { severity: "high", certain: false },
  ]);
});

test("it is critical only when a snapshot shows no administrator left", async () => {
  expect(await found([detaching, ...(await snapshotOf("ops"))])).toMatchObject([
    { severity: "critical" },
  ]);
  expect(await found([detaching, ...(await snapshotOf("ops", "spare"))])).toMatchObject([
    { severity: "medium" },
  ]);
});

test("it is quiet while another policy gives the same", async () => {
  expect(
    await found(
      plan([role("ops"), inline("role/ops", allow("*"))], [attach("role/ops", ADMIN)], []),
    ),
  ).toEqual([]);
});

test("where one group takes another's place, the headline tells the loss", async () => {
  expect((await reportOf("sso-group-edited")).headline).toMatch(
    /^Group …55555555 loses administrator/,
  );
});
