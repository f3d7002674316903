import { expect, test } from "vitest";
import { reportOfFiles } from "../../../test/files";
import { file, recordedText } from "../test/files";

const text = recordedText("exclusive-migration", "plan.txt");
const lines = text.split("\n");
const edgesOf = async (log) => (await reportOfFiles(file("log", log))).edges;

test.each([
  ["Docker", (line, at) => `#14 ${(at / 7).toFixed(3)} ${line}`],
  ["Compose, among another service", (line) => `tf-1   | ${line}\ndb-1   | ready }`],
  ["Buildkite", (line, at) => `\x1b_bk;t=${1_700_000_000_000 + at}\x07${line}`],
  [
    "a home-made logger",
    (line, at) => `[infra/prod] (${String(at).padStart(3)}) "plan" >> ${line}`.trimEnd(),
  ],
])("the prefix of %s makes no difference", async (_, prefixed) => {
  expect(await edgesOf(lines.map(prefixed).join("\n"))).toEqual(await edgesOf(text));
});

test("the count is quoted only where the text has one", async () => {
  const cut = await reportOfFiles(file("log", text.replace(/^Plan: .*/m, "")));
  const whole = await reportOfFiles(file("log", text));
  expect([cut.planned, whole.planned.destroy]).toEqual([undefined, 1]);
});

test.each(["<account-id>", "ACCOUNT_ID", "1234XXXX", "************"])(
  "%s is a masked account",
  async (id) => {
    const policy = {
      Statement: [
        {
          Effect: "Allow",
          Action: "sts:AssumeRole",
          Principal: { AWS: `arn:aws:iam::${id}:root` },
        },
      ],
    };
    const paste = `+ resource "aws_iam_role" "a" {\n+ assume_role_policy = ${JSON.stringify(JSON.stringify(policy))}\n}`;
    expect((await reportOfFiles(file("paste", paste))).findings).toEqual([]);
  },
);
