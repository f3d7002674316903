import { expect, test } from "vitest";
import { findingOf, reportOf, textOf } from "../../test/recordings";

const RULE = "delete-conflict";

test("it says what the half-done apply has already taken, and where the apply stops", async () => {
  const report = await reportOf("policy-replaced-while-attached-elsewhere");
  expect(findingOf(report, RULE).explanation.at(-1)).toContain("Nothing is rolled back");
  expect(report.changes.map(({ stops }) => stops?.kind).sort()).toEqual(["refused", "skipped"]);
});

test("attachment_count proves a holder that no input shows", async () => {
  const report = await reportOf("policy-replaced-while-attached-elsewhere", ["plan.json"]);
  expect(report.apply).toBe("fails");
  expect(textOf(findingOf(report, RULE).fixes[0])).toContain("aws iam list-entities-for-policy");
});

test("it gives the command that detaches what is in the way", async () => {
  const [fix] = findingOf(await reportOf("user-destroyed-with-foreign-attachment"), RULE).fixes;
  expect(textOf(fix)).toContain("aws iam detach-user-policy");
});
