import { expect, test } from "vitest";
import { edited } from "../../test/edit-plan";
import { findingOf, inputsOf, reportOf, textOf } from "../../test/recordings";
import { analyze } from "../analyze";

const RULE = "assignment-replaced";

test("an edited group gets for_each, with a move for the old and an import for the new", async () => {
  const report = await reportOf("sso-group-edited");
  expect(textOf(findingOf(report, RULE).fixes[0])).toMatch(
    /for_each = \{[^]*moved \{[^]*terraform import/,
  );
  expect(report.notes[0].message).toContain("AWSReservedSSO_");
});

test("one that is imported and replaced at once had the wrong id", async () => {
  const [plan] = await inputsOf("sso-group-edited");
  const { address } = plan.resources.find(({ type }) => type === "aws_ssoadmin_account_assignment");
  const { severity, fixes } = findingOf(
    await analyze([edited(plan, { [address]: { importing: true } })]),
    RULE,
  );
  expect(severity).toBe("high");
  expect(textOf(fixes[0])).toMatch(
    /Set the `id` of its `import` block to `.*,GROUP,\d{12},AWS_ACCOUNT,/,
  );
});
