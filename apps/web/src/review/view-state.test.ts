import { expect, test } from "vitest";
import { readViewState, writeViewState } from "./view-state";

test("a state survives its URL, whatever its ids hold", () => {
  const state = {
    ...readViewState(""),
    select: 'change:module.a["x&y=z#"].role',
    fates: ["lost", "raced"],
    opened: ["a,b", "ü"],
    revision: 2,
    whatIf: { action: "replace", address: 'aws_iam_role.r["edge:1"]' },
  };
  expect(readViewState(writeViewState(state))).toEqual(state);
});

test("a cleared selection differs from none", () => {
  expect(readViewState("select=").select).toBe("");
  expect(readViewState("").select).toBeUndefined();
});

test("what cannot be read counts as absent", () => {
  expect(readViewState("tab=x&fates=x&revision=x&whatIf=burn:address:x")).toEqual(
    readViewState(""),
  );
});
