import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { analyze, reduce } from "..";
import { renderMarkdown } from "./markdown";
import { fenced, sentence } from "./markdown-text";

const bytes = readFileSync(
  new URL("../../../../recordings/exclusive-migration/plan.json", import.meta.url),
);
const report = await analyze(await reduce([{ name: "plan.json", bytes }]));
const link = "https://iam.example.com/r/1#token";

test("the comment has the verdict, the link, a folded graph and the fix", () => {
  const markdown = renderMarkdown(report, { title: "billing", link });
  expect(markdown).toMatch(
    /^### 🔴 Unsafe: billing\n\n\*\*.*30 roles.*\(<https:\/\/iam.example.com\/r\/1#token>\)/,
  );
  expect(markdown).toContain('n0["30 roles"] -.->|"lost"| n1["shared-logs"]');
  expect(markdown).toMatch(/```hcl\nremoved \{/);
});

test.each([2000, 5000, 32_768, undefined])(
  "a huge report fits %s characters, with nothing left open",
  (maxLength) => {
    const long = "*".repeat(100_000);
    const fix = { title: long, gap: "none", steps: [{ text: "Run", shell: long }] };
    const finding = {
      ...report.findings[0],
      title: long,
      explanation: Array(500).fill(long),
      fixes: [fix],
    };
    const huge = {
      ...report,
      headline: long,
      findings: [...report.findings, ...Array(3000).fill(finding)],
    };

    const markdown = renderMarkdown(huge, { title: long, link, maxLength });
    expect(markdown.length).toBeLessThanOrEqual(maxLength ?? 65_536);
    expect(markdown).toContain(link);
    expect(markdown).toMatch(/more findings/);
    expect(markdown.split("```").length % 2).toBe(1);
    expect(markdown.split("<details>").length).toBe(markdown.split("</details>").length);
  },
);

test("names stay text", () => {
  expect(sentence("<img> [a](b) @team #12\n# `a<b` `")).toBe(
    "\\<img\\> \\[a\\](b) @&#8288;team \\#&#8288;12 \\# `a<b` \\`",
  );
  expect(fenced("hcl", "a\n```\nb")).toBe("````hcl\na\n```\nb\n````");
  const nodes = report.nodes.map((node) => ({ ...node, name: '"] --> x["\n```' }));
  expect(renderMarkdown({ ...report, nodes })).toContain(
    'n1["#34;#93; --#62; x#91;#34; #96;#96;#96;"]',
  );
});
