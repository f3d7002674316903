import { expect, test } from "vitest";
import { allow, plan, policy, role, state } from "../../test/plans";
import { checkAgainst } from "./check";
import { publication } from "./publish";

const roles = (prefix) => [1, 2, 3].map((number) => role(`${prefix}-${number}`));
const SHARED = policy("shared", allow("sqs:SendMessage"));
const EDIT = plan([SHARED, ...roles("own")], [], [policy("shared", allow("sqs:ReceiveMessage"))]);

async function checkedAgainst(...parts) {
  const { input, nameIndex } = await publication("published", [state(...parts)], {});
  return checkAgainst([{ nameIndex, open: () => input }], [EDIT], {});
}

test("a plan's own published state is left out, whatever its name", async () => {
  const { slice, report } = await checkedAgainst(SHARED, ...roles("own"));
  expect([slice, report.findings]).toEqual([[], []]);
});

test("another stack stays a rival, although all that the review keeps of it is in the plan too", async () => {
  const { report } = await checkedAgainst(SHARED, ...roles("other"));
  expect(report.inputs.map(({ stack }) => stack)).toContain("published");
  expect(report.findings.map(({ rule }) => rule)).toContain("duplicate-owner");
});
