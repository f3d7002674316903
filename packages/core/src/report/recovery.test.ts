import { expect, test } from "vitest";
import { inputsOf, textOf } from "../../test/recordings";
import { analyze } from "../analyze";

/** The account after the exclusive attachment has taken the policy from the other stack's roles. */
function damaged(snapshot) {
  const resources = snapshot.resources.map((each) =>
    each.address.includes(":role/service-")
      ? { ...each, before: { ...each.before, managed_policy_arns: [] } }
      : each,
  );
  return { ...snapshot, label: "now.json", resources };
}

test("a snapshot beside states lists what is declared but gone, and the owner to fix first", async () => {
  const [snapshot, ...states] = await inputsOf(
    "exclusive-migration",
    "account.json",
    "terraform.tfstate",
    "other.tfstate",
  );
  const { recovery, headline } = await analyze([damaged(snapshot), ...states]);
  expect(headline).toMatch(/^30 declared grants are gone/);
  expect(recovery.missing).toMatchObject([
    { stack: expect.stringContaining("other"), edges: { length: 30 } },
  ]);
  expect(recovery.fixFirst).toMatchObject([{ address: "aws_iam_policy_attachment.logs" }]);
  expect(textOf(recovery.fix).match(/^aws iam attach-role-policy/gm)).toHaveLength(30);
});

test("two snapshots give what changed between them", async () => {
  const [snapshot] = await inputsOf("exclusive-migration", "account.json");
  const report = await analyze([snapshot, damaged(snapshot)], {
    files: { "account.json": { before: true } },
  });
  expect(report).toMatchObject({ mode: "comparison", verdict: "review" });
  expect(report.edges.filter(({ fate }) => fate === "lost")).toHaveLength(30);
  expect(textOf(report.recovery.fix)).toContain("--role-name service-30");
});

test("two states give what was lost and gained, and equal ones are safe", async () => {
  const [state] = await inputsOf("count-to-for-each", "terraform.tfstate");
  const fewer = {
    ...state,
    label: "fewer",
    resources: state.resources.filter(({ address }) => !address.endsWith("[0]")),
  };
  const fates = async (before, after) => {
    const { edges, verdict } = await analyze([before, after], {
      files: { [before.label]: { before: true } },
    });
    return [verdict, ...edges.map(({ fate }) => fate).sort()];
  };
  expect(await fates(state, fewer)).toEqual(["review", "kept", "kept", "lost"]);
  expect(await fates(fewer, state)).toEqual(["review", "gained", "kept", "kept"]);
  expect(await fates(state, { ...state, label: "same" })).toEqual(["safe", "kept", "kept", "kept"]);
});
