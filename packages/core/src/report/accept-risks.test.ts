import { expect, test } from "vitest";
import { acceptRisks } from "./accept-risks";

const finding = (rule, address) => ({
  id: `${rule}-1`,
  rule,
  severity: "high",
  title: `About ${rule}`,
  addresses: [address],
});
const findings = [
  finding("open-trust", 'aws_iam_role.a["x"]'),
  finding("name-taken", "aws_iam_role.b"),
];
const report = {
  mode: "plan",
  verdict: "unsafe",
  headline: "About open-trust",
  findings,
  notes: [],
};
const risk = (rule, address) => ({ rule, address, reason: "Known", expires: "2030-06-30" });
const both = [risk("open-trust", "aws_iam_role.a"), risk("name-taken", "aws_iam_role.b")];

test("a risk is accepted through its last day, and never makes a plan safe", () => {
  expect(acceptRisks(report, both, "2030-06-30").verdict).toBe("review");
  expect(acceptRisks(report, both, "2030-07-01")).toMatchObject({
    verdict: "unsafe",
    notes: { length: 2 },
  });
});

test("the headline moves to the worst finding that is left", () => {
  expect(acceptRisks(report, [both[0]], "2030-01-01")).toMatchObject({
    verdict: "unsafe",
    headline: "About name-taken",
  });
});

test("both the rule and the address must match", () => {
  const near = [risk("open-trust", "aws_iam_role.b"), risk("open-trust", 'aws_iam_role.a["y"]')];
  expect(acceptRisks(report, near, "2030-01-01")).toEqual(report);
});

test("a change that cannot be judged stays so", () => {
  expect(acceptRisks({ ...report, unjudged: "Cut off" }, both, "2030-01-01")).toMatchObject({
    verdict: "unknown",
    headline: "Cut off",
  });
});
