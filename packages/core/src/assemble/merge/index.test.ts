import { expect, test } from "vitest";
import { reduce } from "../../read/reduce";
import { at, file, recorded, recordedText, recordingsWith } from "../../read/test/files";
import { mergeInputs } from ".";

async function stacksOf(files, options = {}) {
  const stacks = mergeInputs(await reduce(files), options);
  return stacks.map(
    ({ role, files: own }) =>
      `${role}: ${own.map(({ input, unused }) => (unused ? `(${input.label})` : input.label)).join(" ")}`,
  );
}

const stateOf = (recording, change = {}) => ({
  ...JSON.parse(recordedText(recording, "terraform.tfstate")),
  ...change,
});

test.each(recordingsWith("other.tfstate"))(
  "%s: the own state is told from the other, in any order",
  async (recording) => {
    for (const plan of ["plan.json", "plan.txt", "tfplan"]) {
      const files = recorded(
        recording,
        plan,
        "terraform.tfstate",
        "other.tfstate",
        "account.json",
        "after",
      );
      const expected = [
        `subject: ${plan} terraform.tfstate after`,
        "context: other.tfstate",
        "context: account.json",
      ];
      expect(await stacksOf(files)).toEqual(expected);
      expect(await stacksOf(files.toReversed())).toEqual(expected);
    }
  },
);

test("the same addresses and names in another account are another stack, unless the user says so", async () => {
  const prod = recordedText("tags-only", "terraform.tfstate").replaceAll(
    "123456789012",
    "444455556666",
  );
  const files = [...recorded("tags-only", "plan.json"), file("prod", prod)];
  expect(await stacksOf(files)).toEqual(["subject: plan.json", "context: prod"]);
  expect(
    await stacksOf(files, { files: { "plan.json": { stack: "a" }, prod: { stack: "a" } } }),
  ).toEqual(["subject: plan.json prod"]);
});

test("of two states of one lineage the newer wins, unless they are compared", async () => {
  const files = [
    file("a", stateOf("tags-only", { serial: 1 })),
    file("b", stateOf("tags-only", { serial: 2 })),
  ];
  expect(await stacksOf(files)).toEqual(["subject: b (a)"]);
  expect(await stacksOf(files, { files: { a: { before: true } } })).toEqual([
    "subject: b",
    "earlier: a",
  ]);
});

test.each(["tags-only", "new-service"])(
  "the forms of the plan of %s count once",
  async (recording) => {
    expect(await stacksOf(recorded(recording, "plan.json", "plan.txt", "tfplan"))).toEqual([
      "subject: tfplan (plan.json) (plan.txt)",
    ]);
  },
);

test("a stack's name is short, unless that would clash", async () => {
  const labels = ["x/services.tfstate", "prod/terraform.tfstate", "a/db.tfstate", "b/db.tfstate"];
  const inputs = await reduce(labels.map((label) => file(label, { version: 4, lineage: label })));
  expect(mergeInputs(inputs, {}).map(({ name }) => name)).toEqual([
    "a/db.tfstate",
    "b/db.tfstate",
    "prod",
    "services",
  ]);
});

test("two different plans of one stack are refused", async () => {
  const other = JSON.parse(recordedText("tags-only", "plan.json"));
  other.resource_changes[0].change.actions = ["delete"];
  await expect(
    stacksOf([...recorded("tags-only", "plan.json"), file("other", other)]),
  ).rejects.toThrow(/different plans of one stack/);
});

test("the pages of a snapshot make a whole one", async () => {
  const { RoleDetailList, Policies } = JSON.parse(recordedText("tags-only", "account.json"));
  const pages = [
    file("1", { RoleDetailList, IsTruncated: true }),
    file("2", { RoleDetailList: [], Policies }),
  ];
  const [stack, ...others] = mergeInputs(await reduce(pages), {});
  expect([stack.role, stack.input.complete, others]).toEqual(["subject", true, []]);
  expect(stack.input.resources.map(({ type }) => type)).toEqual(
    expect.arrayContaining(["snapshot_role", "snapshot_policy"]),
  );
});

test.each([
  ["trust-opened", "aws_iam_role.worker", "assume_role_policy"],
  ["kms-account-statement-dropped", "aws_kms_key.data", "policy"],
])(
  "%s: the state fills in what the text hides of a document",
  async (recording, address, attribute) => {
    const planned = async (...names) =>
      JSON.parse(
        at(mergeInputs(await reduce(recorded(recording, ...names)), {})[0].input, address).after[
          attribute
        ],
      );
    expect(await planned("plan.txt", "terraform.tfstate")).toEqual(await planned("plan.json"));
  },
);
