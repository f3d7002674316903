import { expect, test } from "vitest";
import { findingOf, inputsOf, reportOf, textOf } from "../../test/recordings";
import { analyze } from "../analyze";

const RULE = "ownership-conflict";

test("it offers both cures, and the owner's cure forgets the attachment", async () => {
  const [separate, ownerOnly] = findingOf(await reportOf("managed-arns-detach-turn"), RULE).fixes;
  expect(textOf(separate)).toMatch(
    /Delete `managed_policy_arns`[^]*resource "aws_iam_role_policy_attachment"/,
  );
  expect(textOf(ownerOnly)).toMatch(/managed_policy_arns = \[[^]*removed \{[^]*destroy = false/);
});

test("a module that is called twice is one finding, and is cured inside the module", async () => {
  const [{ steps }] = findingOf(await reportOf("exclusive-in-reused-module"), RULE).fixes;
  expect(steps.find(({ hcl }) => hcl)).toMatchObject({
    hcl: expect.stringContaining("role       = aws_iam_role.this.name"),
    edit: { module: expect.stringMatching(/^module\./) },
  });
  expect(textOf({ steps })).not.toContain("import");
});

test("a module from a registry gets no edit", async () => {
  const [plan] = await inputsOf("exclusive-in-reused-module");
  const modules = { "module.billing": "remote", "module.orders": "remote" };
  const [fix] = findingOf(await analyze([{ ...plan, modules }]), RULE).fixes;
  expect(fix.gap).toBe("unproven");
  expect(fix.steps.filter(({ edit }) => edit)).toEqual([]);
});

test("in an audit it has its full severity, and is not introduced", async () => {
  const report = await reportOf("exclusive-migration", ["terraform.tfstate", "other.tfstate"]);
  expect(findingOf(report, RULE)).toMatchObject({ severity: "high", introduced: false });
});
