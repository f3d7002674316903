import { expect, test } from "vitest";
import { replacing } from "../../test/edit-plan";
import { findingOf, reportOf, textOf } from "../../test/recordings";
import { plan, review, role } from "../../test/plans";

const RULE = "name-taken";
const found = async (input) => {
  const { report } = await review(input);
  return { apply: report.apply, ...findingOf(report, RULE) };
};

test("what is in the account can be imported", async () => {
  expect(textOf(findingOf(await reportOf("name-already-taken"), RULE).fixes[0])).toMatch(
    /import \{/,
  );
});

test("a relabelled role may meet itself, and is moved", async () => {
  const { apply, certain, fixes } = await found(
    plan([], [role("app")], [{ "aws_iam_role.new": role("app")["aws_iam_role.app"] }]),
  );
  expect([apply, certain]).toEqual(["may-fail", false]);
  expect(textOf(fixes[0])).toContain("state mv aws_iam_role.app aws_iam_role.new");
});

test("names that differ in case alone clash in every order", async () => {
  expect(await found(plan([], [], [role("App"), role("app")]))).toMatchObject({
    apply: "fails",
    certain: true,
  });
});

test("create_before_destroy under a fixed name fails", async () => {
  const input = replacing(plan([role("app")], [], []), "aws_iam_role.app", {
    actions: ["create", "delete"],
  });
  expect(await found(input)).toMatchObject({
    apply: "fails",
    explanation: [expect.anything(), expect.stringContaining("create_before_destroy")],
  });
});
