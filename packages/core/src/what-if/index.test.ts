import { expect, test } from "vitest";
import { allow, attach, lambda, LAMBDA, policy, role, state } from "../../test/plans";
import { findingOf, inputsOf, reportOf } from "../../test/recordings";
import { fatesOf } from "../../test/truth";
import { whatIf } from ".";

const STATES = ["terraform.tfstate", "other.tfstate"];
const count = (report, fate) => report.edges.filter((edge) => edge.fate === fate).length;

test("destroying an exclusive attachment in a state reaches the holders of other stacks", async () => {
  const inputs = await inputsOf("exclusive-migration", ...STATES);
  const report = await whatIf(
    inputs,
    {},
    { action: "destroy", address: "aws_iam_policy_attachment.logs" },
  );
  expect(count(report, "lost")).toBe(31);
  expect(findingOf(report, "collateral-detach").edges).toHaveLength(30);
});

test.each(["terraform.tfstate", "plan.json", "tfplan"])(
  "replacing a role in %s ends as the real replacement did",
  async (file) => {
    const inputs = await inputsOf("role-replaced-same-name", file);
    const address = inputs[0].resources.find(({ type }) => type === "aws_iam_role").address;
    const report = await whatIf(inputs, {}, { action: "replace", address });
    expect(fatesOf(report)).toEqual(fatesOf(await reportOf("role-replaced-same-name")));
    expect(report.verdict).toBe("unsafe");
  },
);

test("a role with a generated name is replaced under a new one, and what refers to it follows", async () => {
  const waiting = (part) =>
    Object.fromEntries(
      Object.entries(part).map(([address, values]) => [
        address,
        { ...values, after: ["aws_iam_role.app-1"] },
      ]),
    );
  const input = state(
    role("app-1", [LAMBDA], { name_prefix: "app-" }),
    policy("logs", allow("logs:PutLogEvents")),
    waiting(attach("role/app-1", "logs")),
    waiting(lambda("api", "app-1")),
  );
  input.resources[0].createBeforeDestroy = true;
  const report = await whatIf([input], {}, { action: "replace", address: "aws_iam_role.app-1" });
  expect(report.apply).toBe("succeeds");
  expect(report.edges.map(({ kind, fate }) => `${kind} ${fate}`).sort()).toEqual([
    "attachment gained",
    "attachment lost",
    "runs-as gained",
    "runs-as lost",
  ]);
  expect(report.impact.flatMap(({ lost }) => lost)).toEqual([]);
});

test("an edge stands for the resources that declare it, and the plan's own changes are left out", async () => {
  const inputs = await inputsOf("count-to-for-each");
  const [{ id }] = (await reportOf("count-to-for-each")).edges;
  const report = await whatIf(inputs, {}, { action: "destroy", edge: id });
  expect(report.edges.filter(({ fate }) => fate !== "kept")).toMatchObject([{ id, fate: "lost" }]);
});

test("what a plan only makes is destroyed with its attachments, as if the plan were applied", async () => {
  const inputs = await inputsOf("new-service");
  const address = inputs[0].resources.find(({ type }) => type === "aws_iam_policy").address;
  const report = await whatIf(inputs, {}, { action: "destroy", address });
  expect([count(report, "lost"), count(report, "kept"), report.apply]).toEqual([1, 2, "succeeds"]);
});

test("what no resource declares cannot be destroyed", async () => {
  const inputs = await inputsOf("tags-only");
  await expect(
    whatIf(inputs, {}, { action: "destroy", address: "aws_iam_role.none" }),
  ).rejects.toThrow(/Add the state/);
});
