import { expect, test } from "vitest";
import {
  allow,
  arn,
  attach,
  awsPolicy,
  document,
  LAMBDA,
  plan,
  review,
  role,
} from "../../test/plans";
import { findingOf, findingsOf, reportOf, textOf } from "../../test/recordings";

const RULE = "lost-on-replace";

test("it offers to avoid the replacement, or to trigger on the role's unique id", async () => {
  const { severity, fixes } = findingOf(await reportOf("role-replaced-same-name"), RULE);
  expect(severity).toBe("critical");
  expect(textOf(fixes[0])).toContain("ignore_changes = [path]");
  expect(textOf(fixes[1])).toMatch(/replace_triggered_by = \[aws_iam_role\.\w+\.unique_id\]/);
});

test.each(["role-renamed", "role-replaced-referenced-by-id", "service-retired"])(
  "%s shows its losses",
  async (name) => {
    expect(findingsOf(await reportOf(name), RULE)).toEqual([]);
  },
);

test("a role whose block gets a new label is moved, since the old block is gone", async () => {
  const relabelled = { "aws_iam_role.new": role("app")["aws_iam_role.app"] };
  const listed = { managed_policy_arns: [awsPolicy("ReadOnlyAccess")] };
  const { findings } = await review(
    plan(
      [attach("role/app", awsPolicy("ReadOnlyAccess"))],
      [role("app", [LAMBDA], listed)],
      [relabelled],
    ),
  );
  expect(findings("lost-on-replace")[0].fixes.map(textOf)).toEqual([
    expect.stringContaining("state mv aws_iam_role.app aws_iam_role.new"),
  ]);
});

test("a repository that is made again under its name has lost its policy", async () => {
  const pull = document({ ...allow("ecr:BatchGetImage"), Principal: { AWS: arn("role/app") } });
  const input = plan(
    [
      { "aws_ecr_repository.images": { name: "images" } },
      { "aws_ecr_repository_policy.images": { repository: "images", policy: pull } },
    ],
    [],
    [],
  );
  Object.assign(input.resources[0], { actions: ["delete", "create"], after: { name: "images" } });
  const [finding] = (await review(input)).findings("lost-on-replace");
  expect(finding.title).toMatch(/^images comes back without its policy/);
  expect(textOf(finding.fixes[1])).toContain("-replace=aws_ecr_repository_policy.images");
  expect(finding.fixes[1].alternative).toBeUndefined();
});
