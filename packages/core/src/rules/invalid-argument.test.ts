import { expect, test } from "vitest";
import { allow, arn, attach, awsPolicy, plan, policy, review, role } from "../../test/plans";

const adding = (...parts) =>
  review(plan([role("app"), policy("p", allow("sns:Publish"))], [], parts));

test.each([
  [
    { "aws_iam_role_policy_attachment.a": { role: arn("role/app"), policy_arn: arn("policy/p") } },
    "name of app",
  ],
  [
    attach("role/app", awsPolicy("AWSLambdaBasicExecutionRole")),
    "service-role/AWSLambdaBasicExecutionRole",
  ],
  [attach("role/app", awsPolicy("service-role/ReadOnlyAccess")), "policy/ReadOnlyAccess"],
  [attach("role/app", arn("policy/team/p")), "policy/p"],
])("%j is refused, and gives nothing", async (resource, words) => {
  const { report, findings, gains } = await adding(resource);
  expect(findings("invalid-argument")[0].explanation[0]).toContain(words);
  expect([report.apply, gains("app")]).toEqual(["fails", []]);
});

test.each(["service-role/AWSLambdaBasicExecutionRole", "ReadOnlyAccess", "APolicyOfTomorrow"])(
  "%s is attached",
  async (name) => {
    expect((await adding(attach("role/app", awsPolicy(name)))).report.apply).toBe("succeeds");
  },
);
