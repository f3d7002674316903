import { expect, test } from "vitest";
import { arn, lambda, plan, review, role, trust } from "../../test/plans";

const trusting = (service) => role("app", [trust({ Service: service })]);
const task = { "aws_ecs_task_definition.app": { family: "app", task_role_arn: arn("role/app") } };

async function outcomeOf(input) {
  const { report, findings } = await review(input);
  return [report.apply, ...findings("workload-cannot-assume").map(({ severity }) => severity)];
}

test("Lambda refuses a role that does not trust it, and the function is not made", async () => {
  const input = plan([trusting("edgelambda.amazonaws.com")], [], [lambda("f", "app")]);
  expect(await outcomeOf(input)).toEqual(["fails", "high"]);
  expect((await review(input)).report.edges).toEqual([]);
});

test("for a task the apply succeeds", async () => {
  expect(await outcomeOf(plan([trusting("ecs.amazonaws.com")], [], [task]))).toEqual([
    "succeeds",
    "high",
  ]);
});

test("an edit of the trust policy cuts off what runs", async () => {
  const input = plan([lambda("f", "app")], [role("app")], [trusting("ec2.amazonaws.com")]);
  expect(await outcomeOf(input)).toEqual(["succeeds", "high"]);
});

test("an untouched mismatch is a standing risk", async () => {
  expect(await outcomeOf(plan([role("app"), task], [], []))).toEqual(["succeeds", "medium"]);
});

test("a trust policy that the same apply mends, or that is unseen, raises nothing", async () => {
  const mended = plan([], [trusting("ec2.amazonaws.com")], [role("app"), lambda("f", "app")]);
  expect(await outcomeOf(mended)).toEqual(["succeeds"]);
  expect(await outcomeOf(plan([], [], [task]))).toEqual(["succeeds"]);
});
