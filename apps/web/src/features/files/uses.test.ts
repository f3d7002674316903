import { expect, test } from "vitest";
import { shortLabel, takenFor } from "./uses";

const described = (...files) => {
  const all = files.map(([label, stack, use = "this-stack"]) => ({ label, stack, use }));
  return all.map((input) => `${shortLabel(input, all)}: ${takenFor(input, all)}`);
};

test("published stacks keep their whole names, and none is this one", () => {
  expect(described(["prod/billing", "prod/billing"], ["prod/web", "prod/web"])).toEqual([
    "prod/billing: one of 2 stacks",
    "prod/web: one of 2 stacks",
  ]);
});

test("a file keeps its folder only where another has its name", () => {
  expect(
    described(["a/plan.json", "a"], ["a/x.tfstate", "a"], ["b/x.tfstate", "b", "other-stack"]),
  ).toEqual(["plan.json: this stack", "a/x.tfstate: this stack", "b/x.tfstate: another stack"]);
});
