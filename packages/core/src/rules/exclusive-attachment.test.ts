import { expect, test } from "vitest";
import { findingOf, findingsOf, reportOf, textOf } from "../../test/recordings";

const RULE = "exclusive-attachment";

test("with no victim it is medium, and its migration destroys nothing", async () => {
  const { severity, fixes } = findingOf(await reportOf("exclusive-alone"), RULE);
  expect([severity, fixes[0].gap]).toEqual(["medium", "none"]);
  expect(textOf(fixes[0])).toMatch(
    /aws_iam_role_policy_attachment[^]*removed \{[^]*destroy = false/,
  );
});

test("once there is a victim, the worse rule speaks alone", async () => {
  expect(findingsOf(await reportOf("exclusive-no-code-change"), RULE)).toEqual([]);
});
