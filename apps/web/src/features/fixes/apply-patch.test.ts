import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { applyPatch } from "./apply-patch";

const TEXT = "é: 1\r\nb: 2\r\n";
const edits = [
  { start: 9, end: 10, text: "two" },
  { start: 3, end: 4, text: "one" },
];
const patchFor = (bytes) => ({
  file: "t.yaml",
  hash: createHash("sha256").update(bytes).digest("hex"),
  edits,
});

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
])("edits land in the same places in %s", async (_, bytes) => {
  const files = [new File(["other"], "t.yaml"), new File([bytes], "renamed.yaml")];
  expect((await applyPatch(patchFor(bytes), files)).after).toBe("é: one\r\nb: two\r\n");
});

test("a file that has changed since is not patched", async () => {
  expect(await applyPatch(patchFor(TEXT), [new File([`#${TEXT}`], "t.yaml")])).toBeUndefined();
});
