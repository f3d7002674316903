import { expect, test } from "vitest";
import { allow, arn, attach, awsPolicy, inline, plan, review, role, trust } from "../../test/plans";

const github = (sub) => [
  trust(
    { Federated: arn("oidc-provider/token.actions.githubusercontent.com") },
    { StringLike: { "token.actions.githubusercontent.com:sub": `repo:acme/shop:${sub}` } },
    "sts:AssumeRoleWithWebIdentity",
  ),
];
const SECRETS = inline("role/app", allow("secretsmanager:GetSecretValue"));

async function severities(standing, before, after, options = {}) {
  const { findings } = await review(plan(standing, before, after), options);
  return findings("sensitive-access-gained").map(({ severity }) => severity);
}

test.each([
  [allow("organizations:*"), ["medium"]],
  [allow("s3:GetObject", "arn:aws:s3:::*/*"), ["medium"]],
  [allow("ssm:GetParameter", "arn:aws:ssm:*:*:parameter/*"), ["medium"]],
  [
    allow("cloudtrail:StopLogging", "*", { StringEquals: { "aws:RequestedRegion": "eu-west-1" } }),
    ["medium"],
  ],
  [allow("s3:GetObject", "arn:aws:s3:::logs/*"), []],
  [allow("secretsmanager:GetSecretValue", "arn:aws:secretsmanager:*:*:secret:app-*"), []],
  [
    allow("kms:Decrypt", "*", {
      StringEquals: { "kms:ViaService": "sqs.eu-west-1.amazonaws.com" },
    }),
    [],
  ],
  [allow(["s3:GetObject", "sqs:SendMessage"], "arn:aws:sqs:*:*:*"), []],
  [allow(["ecr:GetAuthorizationToken", "ecr:BatchGetImage"]), []],
])("a service's role that gains %j", async (statement, expected) => {
  expect(await severities([role("app")], [], [inline("role/app", statement)])).toEqual(expected);
});

test.each([
  ["pull_request", "high"],
  ["*", "high"],
  ["ref:refs/heads/*", "high"],
  ["ref:refs/heads/main", "medium"],
  ["environment:prod", "medium"],
])("a role for the subject %s is %s", async (sub, severity) => {
  expect(await severities([role("app", github(sub))], [], [SECRETS])).toEqual([severity]);
});

test("unreviewed code counts through another role, and when it is the way in that is new", async () => {
  const chain = [role("ci", github("pull_request")), role("app", [trust({ AWS: arn("role/ci") })])];
  expect(await severities(chain, [], [SECRETS])).toEqual(["high"]);
  const [main, any] = ["ref:refs/heads/main", "*"].map((sub) => [role("app", github(sub))]);
  expect(await severities([SECRETS], main, any)).toEqual(["high"]);
  expect(await severities([SECRETS], any, main)).toEqual([]);
});

test("a trusted account is no outsider", async () => {
  const vendor = [role("app", [trust({ AWS: "444455556666" })])];
  expect(await severities(vendor, [], [SECRETS])).toEqual(["high"]);
  expect(await severities(vendor, [], [SECRETS], { trustedAccounts: ["444455556666"] })).toEqual([
    "medium",
  ]);
});

test("AWS's policy for a service's role is low, and a general one is not", async () => {
  const holding = (name) => severities([role("app")], [], [attach("role/app", awsPolicy(name))]);
  expect(await holding("AmazonSSMManagedInstanceCore")).toEqual(["low"]);
  expect(await holding("AmazonS3ReadOnlyAccess")).toEqual(["medium"]);
  expect(await holding("AdministratorAccess")).toEqual([]);
});

test("it leads the headline", async () => {
  const { report } = await review(plan([role("app")], [], [SECRETS]));
  expect(report.headline).toBe("app can now read secrets across the account.");
});
