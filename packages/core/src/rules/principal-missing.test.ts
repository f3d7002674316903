import { expect, test } from "vitest";
import { findingOf, findingsOf, reportOf, textOf } from "../../test/recordings";
import { arn, plan, review, role, trust } from "../../test/plans";

const RULE = "principal-missing";
const naming = (principal, ...standing) =>
  review(plan(standing, [role("app")], [role("app", [trust({ AWS: principal })])]));

test("a snapshot shows that waiting will never help, and the fix compares each ARN", async () => {
  const report = await reportOf("kms-principal-missing");
  const { explanation, fixes } = findingOf(report, RULE);
  expect(report.apply).toBe("fails");
  expect(explanation.at(-1)).toContain("never help");
  expect(textOf(fixes[0])).toContain("aws iam get-role");
});

test("without one, it says which principals could not be checked", async () => {
  const report = await reportOf("kms-principal-missing", ["plan.json"]);
  expect(findingsOf(report, RULE)).toEqual([]);
  expect(report.blindSpots.find(({ id }) => id === "unchecked-principals").message).toContain(
    ":role/",
  );
});

test.each([
  ["a bare id", "AROAEXAMPLE1234567890", "has been deleted"],
  ["a wildcard", arn("role/ci-*"), "no wildcard"],
  ["a group", arn("group/team"), "A group cannot"],
  ["a name that is no ARN", "ci", "is no principal"],
  ["a missing path", arn("role/ci"), arn("role/team/ci")],
])("%s is refused", async (_, principal, words) => {
  const { findings } = await naming(principal, role("ci", undefined, { arn: arn("role/team/ci") }));
  expect(findings(RULE)[0].explanation[0]).toContain(words);
});

test.each([
  arn("root"),
  "111122223333",
  "arn:aws:sts::111122223333:assumed-role/ci/ana",
  "arn:aws:iam::cloudfront:user/CloudFront Origin Access Identity E1",
])("%s is a principal", async (principal) =>
  expect((await naming(principal)).findings(RULE)).toEqual([]),
);

test("a slip of the pen gets the likely name", async () => {
  const snapshot = {
    ...plan([{ "snapshot_role.a": { name: "reader", arn: arn("role/reader") } }], [], []),
    kind: "snapshot",
    label: "account.json",
  };
  const { findings } = await review([
    plan([], [], [role("app", [trust({ AWS: arn("role/raeder") })])]),
    snapshot,
  ]);
  expect(textOf(findings(RULE)[0].fixes[0])).toContain("The likely name is reader");
});
