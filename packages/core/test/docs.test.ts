import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RULES } from "../src/rules";

const at = (path) => new URL(`../../../${path}`, import.meta.url);
const ids = RULES.map(({ id }) => id);

test.each(ids)("%s has a file, a test and a page of its name", (id) => {
  expect(existsSync(at(`packages/core/src/rules/${id}.ts`))).toBe(true);
  expect(existsSync(at(`packages/core/src/rules/${id}.test.ts`))).toBe(true);
  const page = readFileSync(at(`docs/rules/${id}.md`), "utf8");
  expect(page.match(/^#+ .*/gm)).toEqual(
    expect.arrayContaining([
      `# ${id}`,
      "## What happens",
      "## Why",
      "## The fix",
      "## When to ignore it",
    ]),
  );
  expect(readFileSync(at("docs/rules/README.md"), "utf8")).toContain(`(${id}.md)`);
});

test("no page is of a rule that does not exist", () => {
  const pages = readdirSync(at("docs/rules")).map((name) => name.replace(/\.md$/, ""));
  expect(pages.toSorted()).toEqual(["README", ...ids].toSorted());
});
