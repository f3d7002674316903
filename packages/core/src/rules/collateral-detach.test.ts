import { expect, test } from "vitest";
import { edited } from "../../test/edit-plan";
import { awsPolicy, LAMBDA, plan, review, role } from "../../test/plans";
import { findingOf, findingsOf, inputsOf, reportOf, textOf } from "../../test/recordings";
import { analyze } from "../analyze";

const RULE = "collateral-detach";
const OWNER = "aws_iam_policy_attachment.logs";

async function fixFor(change) {
  const [plan] = await inputsOf("exclusive-after-refresh");
  return findingOf(await analyze([{ ...plan, ...change }]), RULE).fixes[0];
}

test("it fires once for 30 roles, names their stack, and shares its fix with the race", async () => {
  const report = await reportOf("exclusive-migration", ["plan.json", "other.tfstate"]);
  const finding = findingOf(report, RULE);
  expect(finding).toMatchObject({
    severity: "critical",
    edges: { length: 30 },
    stacks: [expect.stringContaining("other")],
  });
  expect(report.headline).toContain("away from 30 roles");
  expect(finding.fixes[0]).toEqual(findingOf(report, "recreated-grant").fixes[0]);
  expect(textOf(finding.fixes[1]).match(/^aws iam attach-role-policy/gm)).toHaveLength(30);
});

test.each([
  [{ name: "terraform", version: "1.7.0" }, /removed \{[^]*destroy = false/],
  [{ name: "terraform", version: "1.6.6" }, /terraform state pull[^]*terraform state rm/],
  [{ name: "opentofu", version: "1.9.1" }, /tofu state pull[^]*tofu state rm/],
  [{ name: "opentofu", version: "1.10.0" }, /removed \{[^]*destroy = false/],
  [undefined, /terraform state rm/],
])("the fix for %o is one that it can run", async (tool, expected) => {
  expect(textOf(await fixFor({ tool }))).toMatch(expected);
});

test("a holder that the owner's own code referred to is a deliberate removal", async () => {
  const [plan] = await inputsOf("exclusive-alone");
  const owner = plan.resources.find(({ type }) => type === "aws_iam_policy_attachment");
  const destroyed = edited(plan, { [owner.address]: { actions: ["delete"], after: undefined } });
  expect(findingsOf(await analyze([destroyed]), RULE)).toEqual([]);
});

test("`removed` is not offered where it would forget other instances too", async () => {
  const [plan] = await inputsOf("exclusive-after-refresh");
  const owner = plan.resources.find(({ address }) => address === OWNER);
  const other = {
    ...owner.before,
    policy_arn: "arn:aws:iam::aws:policy/SecurityAudit",
    roles: ["billing"],
  };
  const resources = [
    ...plan.resources.filter((each) => each !== owner),
    { ...owner, address: `${OWNER}["it's"]` },
    { ...owner, address: `${OWNER}["kept"]`, actions: ["no-op"], before: other, stored: undefined },
  ];
  const fix = await fixFor({ resources });
  expect(fix.alternative).toBeUndefined();
  expect(textOf(fix)).toContain(`state rm 'aws_iam_policy_attachment.logs["it'\\''s"]'`);
});

test("an imported role has declared nothing, so what its list drops is collateral", async () => {
  const listing = (...names) =>
    role("app", [LAMBDA], { managed_policy_arns: names.map(awsPolicy) });
  const input = plan([], [listing("ReadOnlyAccess", "Billing")], [listing("ReadOnlyAccess")]);
  expect((await review(input)).findings("collateral-detach")).toEqual([]);
  input.resources[0].importing = true;
  expect((await review(input)).findings("collateral-detach")).toMatchObject([
    { title: "app loses Billing, which this stack never declared." },
  ]);
});
