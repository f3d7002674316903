import { expect, test } from "vitest";
import { analyze, reduce } from "../..";
import { file, recordedText } from "../../read/test/files";

async function findingsOf(text) {
  const { findings } = await analyze(await reduce([file("paste", text)]));
  return findings.map(({ rule, certain, fixes }) => ({ rule, certain, hasFix: fixes.length > 0 }));
}

const likely = (rule) => ({ rule, certain: false, hasFix: true });

test.each([
  ["paste-drift-only", "paste.txt", "ownership-conflict"],
  ["paste-kms-error", "paste.txt", "principal-missing"],
  ["managed-arns-detach-turn", "plan.txt", "ownership-conflict"],
  ["managed-arns-attach-turn", "plan.txt", "ownership-conflict"],
])("%s alone names the likely fault", async (recording, name, rule) => {
  expect(await findingsOf(recordedText(recording, name))).toEqual([likely(rule)]);
});

test("an exclusive attachment that shrinks is surely a risk, and likely in a conflict", async () => {
  expect(await findingsOf(recordedText("exclusive-no-code-change", "plan.txt"))).toEqual([
    { rule: "exclusive-attachment", certain: true, hasFix: true },
    likely("ownership-conflict"),
  ]);
});

test.each([
  "tags-only",
  "new-service",
  "service-retired",
  "policy-replaced",
  "role-replaced-referenced-by-id",
])("%s alone raises no alarm", async (recording) => {
  expect(await findingsOf(recordedText(recording, "plan.txt"))).toEqual([]);
});

test.each([
  [
    "Error: deleting IAM Policy (arn:aws:iam::111122223333:policy/a): DeleteConflict: Cannot delete a policy attached to entities.",
    "delete-conflict",
  ],
  [
    "Error: creating IAM Role (a): EntityAlreadyExists: Role with name a already exists.",
    "name-taken",
  ],
  [
    "Error: Resource already managed by Terraform\n\nTerraform is already managing a remote object for\naws_iam_role.a.",
    "duplicate-owner",
  ],
])("an error alone is explained: %s", async (error, rule) => {
  expect(await findingsOf(error)).toEqual([likely(rule)]);
});

test("an invalid principal is a delay only where one is being created", async () => {
  const error =
    "\nError: MalformedPolicyDocumentException: Policy contains a statement with one or more invalid principals.";
  expect(await findingsOf(recordedText("new-service", "plan.txt") + error)).toEqual([
    likely("principal-not-ready"),
  ]);
  expect(await findingsOf(recordedText("tags-only", "plan.txt") + error)).toEqual([
    likely("principal-missing"),
  ]);
});
