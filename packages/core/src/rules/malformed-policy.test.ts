import { expect, test } from "vitest";
import { allow, attach, plan, policy, review, role, state } from "../../test/plans";

const found = async (input, options) => (await review(input, options)).findings("malformed-policy");
const holder = [role("a"), attach("role/a", "p")];
const broken = policy("p", { Effect: "allow", Action: "s3:*", Resource: "*" });

test("a document that AWS will refuse is a finding, and no loss", async () => {
  const { report, findings, loses } = await review(
    plan(holder, [policy("p", allow("s3:*"))], [broken]),
  );
  expect(findings("malformed-policy")).toMatchObject([
    { severity: "high", addresses: ["aws_iam_policy.p"] },
  ]);
  expect(findings("malformed-policy")[0].explanation[0]).toMatch(
    /statement 1, Effect is not Allow or Deny/,
  );
  expect([report.apply, loses("a")]).toEqual(["fails", []]);
});

test("one that merely stands in a state is low", async () => {
  expect(await found(state(...holder, broken))).toMatchObject([{ severity: "low" }]);
});
