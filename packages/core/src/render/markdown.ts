import { code, counted, listed } from "@iam-radius/common";
import {
  acceptanceLines,
  CONFIG_FILE,
  type Checked,
  type Finding,
  type Fix,
  type Report,
  type TouchedStack,
  type Verdict,
} from "@iam-radius/contract";
import { isSevere } from "../rules";
import { checkedText } from "./checked";
import { mermaidGraph } from "./markdown-graph";
import { clipped, escaped, fenced, folded, sentence } from "./markdown-text";

/** A GitHub comment holds 65,536 characters. */
const DEFAULT_LENGTH = 60_000;
/** Kept free for the line that says what was left out. */
const RESERVE = 100;
const MOST_FINDINGS = 5;
const MOST_LINES = 8;

const VERDICTS: Record<Verdict, string> = {
  unsafe: "🔴 Unsafe",
  unknown: "🟠 Unknown",
  review: "🟡 Review",
  safe: "🟢 Safe",
};

export type MarkdownOptions = {
  /** What to call the change, such as its stack. */
  title?: string;
  /** The address of the review. */
  link?: string;
  touchedStacks?: TouchedStack[];
  /** The published stacks that a server checked the plan against. */
  checked?: Checked;
  /** In UTF-16 units, and at least 2,000. */
  maxLength?: number;
};

/** A comment for a pull request. Its first two paragraphs can stand alone. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const { maxLength = DEFAULT_LENGTH, touchedStacks = [] } = options;
  const [heading, summary] = opening(report, options);
  const blocks = [heading, summary];
  let room = maxLength - heading.length - summary.length - RESERVE;
  const add = (block: string | undefined): boolean => {
    if (block === undefined || block.length + 2 > room) return false;
    room -= block.length + 2;
    blocks.push(block);
    return true;
  };

  add(mermaidGraph(report));
  add(otherStacks(touchedStacks));
  // A fix is given whole or not at all: half a script is dangerous.
  const shown = report.findings
    .slice(0, MOST_FINDINGS)
    .filter(
      (finding) =>
        add([findingText(finding), ...remedies(finding)].join("\n\n")) || add(findingText(finding)),
    );
  const left = report.findings.length - shown.length;
  if (left > 0) blocks.push(`The full report has ${counted(left, "more finding")}.`);
  add(
    foldedList(
      "change",
      report.changes.map(({ address, summary }) => `${code(address)}: ${summary}`),
    ),
  );
  add(
    foldedList(
      "blind spot",
      report.blindSpots.map(({ message }) => message),
    ),
  );
  return `${blocks.join("\n\n")}\n`;
}

function opening(
  { verdict, headline, apply }: Report,
  { title, link, checked }: MarkdownOptions,
): [string, string] {
  const failure = {
    succeeds: "",
    "may-fail": "The apply may fail.",
    fails: "The apply will fail.",
  }[apply];
  const open = link && `[Open the review](<${link}>)`;
  return [
    `### ${VERDICTS[verdict]}: ${title ? escaped(clipped(title, 100)) : "IAM access"}`,
    [
      `**${sentence(headline, 300).trim()}**`,
      failure,
      checked && sentence(checkedText(checked)),
      open,
    ]
      .filter(Boolean)
      .join(" "),
  ];
}

function otherStacks(stacks: TouchedStack[]): string | undefined {
  const hit = stacks.filter(({ applyAgain }) => applyAgain);
  if (hit.length === 0) return undefined;
  const lines = hit.map(
    ({ name, publishedAt }) => `${code(name)}, as published on ${publishedAt.slice(0, 10)}`,
  );
  return `It takes grants from ${counted(hit.length, "other stack")}, to be applied again afterwards:\n\n${bullets(lines, 20)}`;
}

function findingText({
  severity,
  rule,
  title,
  explanation,
  certain,
  at,
  stacks,
  accepted,
}: Finding): string {
  const marks = [code(rule), at && code(`${at.file}:${at.line}`), !certain && "not certain"].filter(
    Boolean,
  );
  const lines = [
    ...explanation.slice(0, MOST_LINES),
    ...(stacks.length > 0 ? [`Stacks to tell: ${listed(stacks.map(code), 10)}`] : []),
    ...(accepted ? [`Accepted until ${accepted.expires}: ${accepted.reason}`] : []),
  ];
  return [
    `**${severity.toUpperCase()}** ${sentence(marks.join(" · "))}<br>${sentence(title)}`,
    bullets(lines, lines.length),
  ].join("\n\n");
}

function remedies(finding: Finding): string[] {
  if (finding.accepted) return [];
  const fixes = finding.fixes.slice(0, 1).map((fix) => folded("How to fix it", fixText(fix)));
  const acceptance = [`In ${code(CONFIG_FILE)}:`, fenced("yaml", acceptanceLines(finding))];
  return isSevere(finding) ? [...fixes, folded("Accept this risk", acceptance)] : fixes;
}

function fixText({ title, gap, steps }: Fix): string[] {
  return [
    `**${sentence(title)}** (gap in access: ${gap})`,
    ...steps.flatMap(({ text, hcl, shell, json }, index) => [
      `${index + 1}\\. ${sentence(text, Infinity)}`,
      ...Object.entries({ hcl, shell, json }).flatMap(([language, source]) =>
        source ? [fenced(language, source)] : [],
      ),
    ]),
  ];
}

function bullets(lines: string[], most: number): string {
  const more = lines.length > most ? [`and ${lines.length - most} more`] : [];
  return [...lines.slice(0, most), ...more].map((line) => `- ${sentence(line)}`).join("\n");
}

function foldedList(noun: string, lines: string[]): string | undefined {
  return lines.length > 0
    ? folded(counted(lines.length, noun), [bullets(lines, MOST_LINES)])
    : undefined;
}
