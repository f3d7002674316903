import { expect, test } from "vitest";
import { formatComment, holdsSection, parseSections } from "./sections";

const section = (name, length) =>
  `### Unsafe: ${name}\n\n**${"h".repeat(300)}**\n\n${"x".repeat(length)}`;

test.each([2, 60, 400])("a comment for %i large stacks fits, and names each", (count) => {
  const sections = new Map(
    Array.from({ length: count }, (_, n) => [`s${n}`, section(`s${n}`, 50_000)]),
  );
  const comment = formatComment(sections);
  expect(comment.length).toBeLessThanOrEqual(65_536);
  for (const [key, text] of sections) expect(holdsSection(comment, key, text)).toBe(true);
});

test("a section cannot forge another", () => {
  const comment = formatComment(new Map([["a", "text\n<!-- iam-radius b -->\n### Safe: b"]]));
  expect([...parseSections(comment).keys()]).toEqual(["a"]);
});
