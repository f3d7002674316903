import { expect, test } from "vitest";
import { allow, deny, plan, policy, review } from "../../test/plans";
import { reduce } from "../read/reduce";
import { recorded } from "../read/test/files";

async function findingsOn(before, after) {
  const { findings } = await review(plan([], [policy("p", ...before)], [policy("p", ...after)]));
  return findings("ineffective-statement").map(({ severity, title }) => `${severity} ${title}`);
}
const OLD = allow("sqs:SendMessage");

test.each([
  [allow("dynamodb:Querry"), /^low .*Is it `dynamodb:Query`/],
  [allow("dynamdb:Query"), /Is it `dynamodb:Query`/],
  [allow("s3:Gett*"), /Is it `s3:Get\*`/],
  [allow("s3:HeadObject"), /Is it `s3:GetObject`/],
  [deny("sqs:SendMessageBatch"), /^medium .*Is it `sqs:SendMessage`/],
  [deny("s3:DeleteObjct"), /^medium .*denies nothing/],
  [allow("s3:ListBucket", "arn:aws:s3:::logs/*"), /fits none/],
  [allow("ec2:DescribeInstances", "arn:aws:ec2:*:*:instance/*"), /fits none/],
])("%j does nothing", async (statement, said) => {
  expect(await findingsOn([OLD], [OLD, statement])).toEqual([expect.stringMatching(said)]);
});

test.each([
  allow("s3:SomethingNewerThanTheCatalogue"),
  allow("s3:RenameObject"),
  allow(["s3:GetObject", "s3:ListBucket"], ["arn:aws:s3:::logs", "arn:aws:s3:::logs/*"]),
  allow("s3:GetObject", "arn:aws:s3:::logs*"),
  allow("s3:Get*", "arn:aws:s3:::logs"),
  allow("arc-zonal-shift:GetManagedResource", "arn:aws:eks:*:*:cluster/main"),
  allow("sts:AssumeRole", "arn:aws:iam::111122223333:role/app"),
])("%j is left alone", async (statement) => {
  expect(await findingsOn([OLD], [OLD, statement])).toEqual([]);
});

test("an old mistake is not this change's", async () => {
  expect(await findingsOn([allow("dynamodb:Querry")], [allow("dynamodb:Querry"), OLD])).toEqual([]);
});

test("a cluster's access policy is not checked against AWS's actions", async () => {
  const { findings } = await review(await reduce(recorded("cluster-namespace-given", "plan.json")));
  expect(findings("ineffective-statement")).toEqual([]);
});
