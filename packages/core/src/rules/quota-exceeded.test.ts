import { expect, test } from "vitest";
import { allow, attach, inline, plan, policy, review, role } from "../../test/plans";

const attachments = (count) =>
  Array.from({ length: count }, (_, index) => attach("role/app", `p${index}`));
const long = (length) => allow("s3:GetObject", `arn:aws:s3:::${"b".repeat(length)}`);

async function severities(before, after, options?) {
  const { findings } = await review(plan([role("app")], before, after), options);
  return findings("quota-exceeded").map(({ severity }) => severity);
}

test.each([
  [20, []],
  [21, ["medium"]],
  [25, ["medium"]],
  [26, ["high"]],
])("%i policies on a role give %j", async (count, expected) => {
  expect(await severities([], attachments(count))).toEqual(expected);
});

test("a configured quota is certain either way", async () => {
  expect(await severities([], attachments(11), { quotas: { policiesPerRole: 10 } })).toEqual([
    "high",
  ]);
  expect(await severities([], attachments(11), { quotas: { policiesPerRole: 20 } })).toEqual([]);
});

test("what AWS already holds is within the limit", async () => {
  expect(await severities(attachments(14), attachments(13))).toEqual([]);
});

test("a document past its fixed size stops the apply", async () => {
  expect(await severities([], [inline("role/app", long(10_240))])).toEqual(["high"]);
  expect((await review(plan([], [], [policy("p", long(6144))]))).report.apply).toBe("fails");
  expect(await severities([], [policy("p", long(6000))])).toEqual([]);
});

test.each([
  [20, [{ severity: "medium", certain: false }]],
  [19, []],
])("a swap of one of %i policies needs room if nothing orders it", async (count, expected) => {
  const attached = (name) => attach("role/app", name);
  const staying = Array.from({ length: count - 1 }, (_, n) => attached(`p${n}`));
  const { findings } = await review(
    plan([role("app"), ...staying], [attached("old")], [attached("new")]),
  );
  expect(findings("quota-exceeded")).toMatchObject(expected);
});
