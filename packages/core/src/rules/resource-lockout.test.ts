import { expect, test } from "vitest";
import { ACCOUNT, allow, attach, awsPolicy, inline, plan, review, role } from "../../test/plans";
import { allBut, bucket, bucketPolicy, refuses } from "../../test/reach";

const ADMIN = [role("admin"), attach("role/admin", awsPolicy("AdministratorAccess"))];
const APP = [role("app"), inline("role/app", allow("s3:GetObject"))];

async function titles(statement, ...standing) {
  const { findings } = await review(
    plan([bucket("data"), ...standing], [], [bucketPolicy("data", statement)]),
  );
  return findings("resource-lockout").map(({ title }) => title);
}

test("it fires where nobody whom the Deny spares may change the policy", async () => {
  expect(await titles(refuses("s3:*"))).toHaveLength(1);
  expect(await titles(refuses("s3:*", allBut("app")), ...APP)).toHaveLength(1);
  expect(await titles(refuses("s3:*", allBut("app", "admin")), ...APP, ...ADMIN)).toEqual([]);
});

test.each([
  refuses("s3:GetObject"),
  refuses("s3:PutBucketPolicy"),
  refuses("s3:*", { Bool: { "aws:SecureTransport": "false" } }),
  refuses("s3:*", allBut("of-another-stack")),
  refuses("s3:*", { StringNotEquals: { "aws:PrincipalAccount": ACCOUNT } }),
])("it is quiet on %j", async (statement) => {
  expect(await titles(statement)).toEqual([]);
});

test("it fires where only the role that applies is shut out", async () => {
  const runner = {
    "data.aws_caller_identity.me": { arn: `arn:aws:sts::${ACCOUNT}:assumed-role/ci/run` },
  };
  expect(await titles(refuses("s3:*", allBut("admin")), ...ADMIN, role("ci"), runner)).toEqual([
    expect.stringMatching(/^ci, which runs this apply/),
  ]);
});
