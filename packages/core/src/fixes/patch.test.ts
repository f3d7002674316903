import { describe, expect, test } from "vitest";
import { analyze, reduce } from "..";
import { decode } from "../read/files/decode";
import { parseTemplate } from "../read/template/parse";
import { file, recorded, recordedText, recordingsWith } from "../read/test/files";
import { applyPatch, combined, compatible, targetIn } from "./patch-apply";

const fixesOf = async (files) =>
  (await analyze(await reduce(files))).findings.flatMap(({ fixes }) => fixes);

function patched(files, { patches }) {
  return files.map(({ name, bytes }) =>
    file(
      name,
      patches
        .filter((patch) => patch.file === name)
        .reduce((saved, patch) => applyPatch(saved, patch), bytes),
    ),
  );
}

test.each(["\n", "\r\n"])(
  "both cures of a conflict leave source that has none (%j)",
  async (lineEnd) => {
    const source = [
      file(
        "main.tf",
        `# Größe 🚀\n${recordedText("source-managed-arns", "main.tf")}`.replaceAll("\n", lineEnd),
      ),
    ];
    const fixes = await fixesOf(source);
    expect(fixes.map(({ patches }) => patches?.length)).toEqual([1, 1]);
    for (const fix of fixes) {
      const files = patched(source, fix);
      const report = await analyze(await reduce(files));
      expect(report.findings).toEqual([]);
      expect(report.edges.filter(({ kind }) => kind === "attachment")).toHaveLength(2);
      expect(new Set(decode(files[0].bytes).match(/\r?\n/g))).toEqual(new Set([lineEnd]));
    }
  },
);

test("every patch of the recordings leaves valid source", async () => {
  let count = 0;
  for (const recording of recordingsWith("plan.json")) {
    const source = recorded(recording, "after");
    const fixes = await fixesOf([...recorded(recording, "plan.json", "other.tfstate"), ...source]);
    for (const fix of fixes.filter(({ patches }) => patches)) {
      count++;
      const [input] = await reduce(patched(source, fix));
      expect(input.problems, `${recording}: ${fix.title}`).toEqual([]);
    }
  }
  expect(count).toBeGreaterThan(20);
});

test("there is no patch where one of its edits has no place", async () => {
  const oneLine = recordedText("source-exclusive-fragment", "main.tf").replace(/\n(?=.)/g, " ");
  const fixes = await fixesOf([file("main.tf", oneLine)]);
  expect(fixes.map(({ patches }) => patches)).toEqual([undefined]);
});

test("a fix that a plan offers again is not made twice", async () => {
  const plan = recorded("exclusive-migration", "plan.json");
  const patchOf = async (source) => (await fixesOf([...plan, ...source]))[0];
  const source = recorded("exclusive-migration", "after");
  const fixed = patched(source, await patchOf(source));
  const again = await patchOf(fixed);
  expect(() => patched(fixed, again)).toThrow(/already has the blocks/);
});

test("a file that has changed since is refused", async () => {
  const [fix] = await fixesOf(recorded("source-managed-arns", "main.tf"));
  expect(() => applyPatch(new Uint8Array([1]), fix.patches[0])).toThrow(
    /not the file that was analysed/,
  );
});

const OTHER_ENCODINGS = {
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "Latin-1": (text) => Buffer.from(text, "latin1"),
};
const TEMPLATE = recordedText("cfn-cycle-inline-policy", "template.yaml");
const ACCENTED = {
  "main.tf": `# Größe, été\n${recordedText("source-managed-arns", "main.tf")}# à la fin é`,
  // Both comments move with the statement.
  "template.yaml": TEMPLATE.replace("no other.", "no other, ça va é").replace(
    "ec2:AttachVolume",
    "$& # ñ größer",
  ),
};

describe.each(Object.entries(ACCENTED))("%s", (name, text) => {
  const repaired = async (bytes) => {
    const files = [file(name, bytes)];
    return Buffer.from(patched(files, (await fixesOf(files))[0])[0].bytes);
  };

  test("keeps its accents and its byte order mark", async () => {
    const expected = (await repaired(Buffer.from(text))).toString();
    expect(expected).not.toBe(text);
    expect(expected.match(/[^\0-\x7f]/g)).toHaveLength(text.match(/[^\0-\x7f]/g).length);
    expect(await repaired(Buffer.from(`\ufeff${text}`))).toEqual(Buffer.from(`\ufeff${expected}`));
  });

  test.each(Object.entries(OTHER_ENCODINGS))("is not patched in %s", async (_, save) => {
    await expect(repaired(save(text))).rejects.toThrow(/not UTF-8.*Follow the steps/);
  });
});

test("a template keeps the comments on the lines that its patch removes", async () => {
  const text = TEMPLATE.replace(/PolicyName: .*/, "$& # named in the runbook");
  const files = [file("template.yaml", text)];
  const repaired = patched(files, (await fixesOf(files))[0]);
  expect(decode(repaired[0].bytes)).toContain("# named in the runbook");
  expect(await fixesOf(repaired)).toEqual([]);
});

test("a fix that was pasted by hand, here or in another file, is not made again", async () => {
  const plan = recorded("exclusive-migration", "plan.json");
  const main = recordedText("exclusive-migration", "after/main.tf");
  const pasted =
    "removed {\n  # Ours.\n  lifecycle { destroy = false }\n  from = aws_iam_policy_attachment.logs\n}\n";
  const repair = async (text, ...others) => {
    const source = file("main.tf", text);
    const [{ patches }] = await fixesOf([...plan, source]);
    const neighbours = others.map((other) => Buffer.from(other));
    return applyPatch(source.bytes, patches[0], { neighbours });
  };
  await expect(repair(main + pasted)).rejects.toThrow(/already has the blocks/);
  await expect(repair(main, pasted)).rejects.toThrow(/already has the blocks/);
  expect(decode(await repair(main, pasted.replace(/^/gm, "# ")))).toContain("removed {");
});

test("no patch of the recordings declares a block twice when it is offered again", async () => {
  let refused = 0;
  for (const recording of recordingsWith("plan.json")) {
    const plan = recorded(recording, "plan.json", "other.tfstate");
    const source = recorded(recording, "after");
    const offered = async (files) =>
      (await fixesOf([...plan, ...files])).filter(({ patches }) => patches);
    for (const fix of await offered(source)) {
      const once = patched(source, fix);
      const again = (await offered(once)).find(({ title }) => title === fix.title);
      try {
        for (const { bytes } of again ? patched(once, again) : []) {
          const heads = decode(bytes).match(/^resource .*|^ *(from|to) += .*\..*/gm) ?? [];
          expect(heads, `${recording}: ${fix.title}`).toEqual([...new Set(heads)]);
        }
      } catch (error) {
        if (!/already has the blocks/.test(error.message)) throw error;
        refused++;
      }
    }
  }
  expect(refused).toBeGreaterThan(5);
});

const repairsOf = async (files) =>
  (await analyze(await reduce(files))).findings.flatMap(({ addresses, fixes }) =>
    fixes.map(({ patches }) => ({ addresses, patches })),
  );

test("two cycles are cut in one patch, and two cures of one conflict are not", async () => {
  const second = TEMPLATE.slice(TEMPLATE.indexOf("  HostRole:")).replace(/Host|Disk/g, "Other$&");
  const files = [file("template.yaml", TEMPLATE + second)];
  const cuts = compatible(await repairsOf(files));
  expect(cuts).toHaveLength(2);
  expect(await fixesOf(patched(files, { patches: combined(cuts) }))).toEqual([]);

  const repairs = await repairsOf(recorded("source-managed-arns", "main.tf"));
  expect([repairs.length, compatible(repairs).length]).toEqual([2, 1]);
});

test.each([
  ["yaml", async () => TEMPLATE],
  ["json", async () => (await parseTemplate(TEMPLATE)).template],
])("the output of get-template gives its template, repaired, as %s", async (extension, body) => {
  const output = file("stack.json", { TemplateBody: await body(), StagesAvailable: ["Original"] });
  const [{ patches }] = await fixesOf([output]);
  const { name, bytes } = targetIn(output, patches[0]);
  expect(name).toBe(`stack.template.${extension}`);
  expect(await fixesOf([file(name, applyPatch(bytes, patches[0]))])).toEqual([]);
  expect(targetIn(file("cut.json", '{"format_version": "1'), patches[0])).toBeUndefined();
});

describe("a block that others refer to", () => {
  const POLICY = '"arn:aws:iam::aws:policy/ReadOnlyAccess"';
  const role = (more = "") =>
    `resource "aws_iam_role" "app" {\n  name = "app"\n  assume_role_policy = "{}"\n${more}}\n`;
  const attachment = (name, more = "") =>
    `resource "aws_iam_role_policy_attachment" "${name}" {\n  role = aws_iam_role.app.name\n  policy_arn = ${POLICY}\n${more}}\n`;
  const exclusive = `resource "aws_iam_policy_attachment" "old" {\n  name = "old"\n  roles = [aws_iam_role.app.name]\n  policy_arn = ${POLICY}\n}\n`;
  const waiting = (block) =>
    `resource "aws_sqs_queue" "q" {\n  depends_on = [\n    ${block}, # access\n    aws_iam_role.app,\n  ]\n}\n`;
  const deleting = async (source) =>
    (await fixesOf(source)).find(({ steps }) =>
      steps.some(({ edit }) => edit?.kind === "delete-blocks"),
    );

  test.each([
    [
      "the resources that replace it",
      role() + exclusive,
      "aws_iam_policy_attachment.old",
      /aws_iam_role_policy_attachment\.\w+, # access/,
    ],
    [
      "the role whose list takes it over",
      role("  managed_policy_arns = []\n") + attachment("a"),
      "aws_iam_role_policy_attachment.a",
      /aws_iam_role\.app, # access/,
    ],
    [
      "its duplicate",
      role() + attachment("a") + attachment("b"),
      "aws_iam_role_policy_attachment.b",
      /aws_iam_role_policy_attachment\.a, # access/,
    ],
  ])("`depends_on` moves to %s", async (_, main, block, expected) => {
    const source = [file("main.tf", main), file("queue.tf", waiting(block))];
    const files = patched(source, await deleting(source));
    expect(decode(files[1].bytes)).toMatch(expected);
    expect((await reduce(files))[0].rejections ?? []).toEqual([]);
  });

  test.each([
    [
      "output.id",
      `${role()}${exclusive}output "id" {\n  value = aws_iam_policy_attachment.old.id\n}\n`,
    ],
    ["local.id", `${role()}${exclusive}locals {\n  id = aws_iam_policy_attachment.old.id\n}\n`],
    [
      "aws_iam_role_policy_attachment.a",
      role() +
        attachment("a", "  depends_on = [aws_iam_role_policy_attachment.b]\n") +
        attachment("b"),
    ],
  ])("there is no patch if %s cannot be rewritten, and a step names it", async (address, main) => {
    const { patches, steps } = await deleting([file("main.tf", main)]);
    expect(patches).toBeUndefined();
    expect(steps.map(({ text }) => text).join(" ")).toContain(`In \`${address}\`, refer to`);
  });
});
