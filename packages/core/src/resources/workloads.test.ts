import { expect, test } from "vitest";
import { arn, plan, review } from "../../test/plans";

const NEW_ROLE = { "aws_iam_role.new": { name: "new", arn: { $unknown: [] } } };

async function edgesAfterEdit(address, argument, old) {
  const holder = (value) => ({
    [address]: { name: "app", [argument]: value, after: ["aws_iam_role.new"] },
  });
  const itsArn = { $unknown: [{ address: "aws_iam_role.new", attribute: "arn" }] };
  const reference = address.includes("profile") ? "new" : itsArn;
  const { report, nameOf } = await review(plan([], [holder(old)], [NEW_ROLE, holder(reference)]));
  return report.edges.map(({ to, fate, certain }) => [nameOf(to), fate, certain]);
}

test.each([
  ["aws_lambda_function.app", arn("role/old")],
  ["aws_iam_instance_profile.app", "old"],
])(
  "%s that moves to a role of this apply loses the one outside the stack",
  async (address, old) => {
    expect(await edgesAfterEdit(address, "role", old)).toEqual([
      ["new", "gained", true],
      ["old", "lost", true],
    ]);
  },
);

test("an unknown list of roles may still hold the one outside the stack", async () => {
  expect(await edgesAfterEdit("aws_redshift_cluster.app", "iam_roles", [arn("role/old")])).toEqual([
    ["new", "gained", false],
    ["old", "kept", false],
  ]);
});
