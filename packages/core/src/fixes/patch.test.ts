import { expect, test } from "vitest";
import { analyze, reduce } from "..";
import { decode } from "../read/files/decode";
import { file, recorded, recordedText, recordingsWith } from "../read/test/files";
import { applyPatch } from "./patch-apply";

const fixesOf = async (files) =>
  (await analyze(await reduce(files))).findings.flatMap(({ fixes }) => fixes);

function patched(files, { patches }) {
  return files.map(({ name, bytes }) =>
    file(name, patches.filter((patch) => patch.file === name).reduce(applyPatch, bytes)),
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
      expect(input.gaps, `${recording}: ${fix.title}`).toEqual([]);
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
