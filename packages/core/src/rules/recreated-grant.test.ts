import { expect, test } from "vitest";
import { findingOf, findingsOf, reportOf, textOf } from "../../test/recordings";
import { allow, document, plan, review } from "../../test/plans";

const RULE = "recreated-grant";
const fixOf = async (name) => findingOf(await reportOf(name), RULE).fixes[0];

test("a change of keys gets a moved block for each instance", async () => {
  expect(textOf(await fixOf("count-to-for-each")).match(/moved \{/g)).toHaveLength(3);
});

test("shifted indexes get commands, which park the instance that really goes", async () => {
  const fix = await fixOf("count-index-shift");
  expect(fix.alternative).toBeUndefined();
  expect(textOf(fix).match(/state mv .*/g)).toEqual([
    expect.stringMatching(/\[0\]' .*_parked\[0\]'$/),
    expect.stringMatching(/\[1\]' .*\[0\]'$/),
    expect.stringMatching(/\[2\]' .*\[1\]'$/),
  ]);
});

test("at one address the cause is removed", async () => {
  expect(textOf(await fixOf("attachment-replaced-create-first"))).toContain("without `-replace`");
});

test("an assignment under the wrong key is moved, not imported", async () => {
  const text = textOf(await fixOf("sso-imported-without-key"));
  expect(text).toContain("terraform state mv");
  expect(text).not.toContain("import");
});

test("a gap that closes in every order is no finding", async () => {
  expect(findingsOf(await reportOf("attachment-replaced"), RULE)).toEqual([]);
});

test("a relabelled bucket policy races too", async () => {
  const values = {
    bucket: "logs",
    policy: document({ ...allow("s3:GetObject"), Principal: { AWS: "111122223333" } }),
  };
  const { report } = await review(
    plan([], [{ "aws_s3_bucket_policy.old": values }], [{ "aws_s3_bucket_policy.new": values }]),
  );
  expect(report.edges).toMatchObject([{ kind: "resource-policy", fate: "raced" }]);
  expect(textOf(findingOf(report, RULE).fixes[0])).toContain(
    "state mv aws_s3_bucket_policy.old aws_s3_bucket_policy.new",
  );
});
