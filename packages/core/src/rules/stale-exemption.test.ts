import { expect, test } from "vitest";
import { arn, plan, review, role } from "../../test/plans";
import { allBut, bucket, bucketPolicy, refuses } from "../../test/reach";

const sparing = (...names) => bucketPolicy("data", refuses("s3:GetObject", allBut(...names)));

function renamed(before, after = before) {
  const input = plan(
    [bucket("data")],
    [before, role("old")],
    [after, role("old", undefined, { name: "new", arn: arn("role/new") })],
  );
  const resources = input.resources.map((each) =>
    each.type === "aws_iam_role" ? { ...each, actions: ["delete", "create"] } : each,
  );
  return review({ ...input, resources });
}

test("it fires where a Deny goes on naming the old name", async () => {
  expect((await renamed(sparing("old"))).findings("stale-exemption")).toHaveLength(1);
  expect((await renamed(sparing("old"), sparing("new"))).findings("stale-exemption")).toEqual([]);
  expect((await renamed(sparing("*"))).findings("stale-exemption")).toEqual([]);
});

test("a deleted principal counts only if it is spared by its own name", async () => {
  const deleted = async (pattern) =>
    (await review(plan([bucket("data"), sparing(pattern)], [role("ci-1")], []))).findings(
      "stale-exemption",
    );
  expect(await deleted("ci-1")).toHaveLength(1);
  expect(await deleted("ci-*")).toEqual([]);
});
