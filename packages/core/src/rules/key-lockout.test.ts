import { expect, test } from "vitest";
import { findingOf, reportOf } from "../../test/recordings";
import { allow, arn, deny, document, plan, review, role } from "../../test/plans";

const RULE = "key-lockout";
const statement = (principal, base = allow("kms:*")) => ({
  ...base,
  Principal: { AWS: principal },
});
const key = (...statements) => ({
  "aws_kms_key.data": { key_id: "k", policy: document(...statements) },
});
const severities = async (...sides) =>
  (await review(plan(...sides))).findings(RULE).map(({ severity }) => severity);
const [ACCOUNT, ADMIN] = [statement(arn("root")), statement(arn("role/admin"))];

test.each([
  ["kms-key-lockout", "critical"],
  ["kms-account-statement-dropped", "high"],
])("%s is %s, also from its plan text alone", async (name, severity) => {
  for (const file of ["plan.json", "plan.txt"]) {
    expect(findingOf(await reportOf(name, [file]), RULE).severity).toBe(severity);
  }
});

test("a new key without the account's statement is medium, and with it nothing", async () => {
  expect(await severities([], [], [key(ADMIN)])).toEqual(["medium"]);
  expect(await severities([], [], [key(ADMIN, ACCOUNT)])).toEqual([]);
});

test("deleting a key's only manager locks it, and so does a Deny for everyone", async () => {
  expect(await severities([key(ADMIN)], [role("admin")], [])).toEqual(["critical"]);
  expect(
    await severities([], [key(ACCOUNT)], [key(ACCOUNT, statement("*", deny("kms:Put*")))]),
  ).toEqual(["critical"]);
});
