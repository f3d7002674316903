import { expect, test } from "vitest";
import { reportOf } from "../../test/recordings";
import { allow, plan, policy, review } from "../../test/plans";

const changing = (type) => plan([], [], [{ [`${type}.this`]: {} }]);

test("a plan with no IAM says so", async () => {
  expect((await review(changing("aws_vpc"))).report).toMatchObject({
    verdict: "safe",
    headline: "There is no IAM in this plan.",
  });
});

test("a document that is only reordered is safe, and the report says so", async () => {
  const [first, second] = [allow(["s3:GetObject", "s3:ListBucket"]), allow("sns:Publish")];
  const reordered = policy("p", second, allow(["s3:ListBucket", "S3:GetObject", "s3:ListBucket"]));
  const { report } = await review(plan([], [policy("p", first, second)], [reordered]));
  expect(report.verdict).toBe("safe");
  expect(report.notes[0].message).toContain("means the same");
});

test("the digest and the findings' ids are the same for each form of one plan", async () => {
  const [json, binary, other] = await Promise.all([
    reportOf("exclusive-migration", ["plan.json"]),
    reportOf("exclusive-migration", ["tfplan"]),
    reportOf("exclusive-after-refresh"),
  ]);
  expect(binary.digest).toBe(json.digest);
  expect(binary.findings.map(({ id }) => id)).toEqual(json.findings.map(({ id }) => id));
  expect(other.digest).not.toBe(json.digest);
});

test("drift shows strangers, and not a role's list catching up with its own stack", async () => {
  expect((await reportOf("exclusive-migration")).drift).toMatchObject([{ title: "30 new grants" }]);
  expect((await reportOf("tags-only")).drift).toEqual([]);
});
