import { counted } from "@iam-radius/common";
import type { Finding, Fix, FixStep, Report, Severity, Verdict } from "@iam-radius/contract";
import { renderImpact, renderPolicyDiffs } from "./access-text";
import { indent, painter, wrap, type Colour, type Paint } from "./text-layout";

const MOST_CHANGES = 20;
const MOST_SCRIPT_LINES = 40;

const COLOURS: Record<Verdict | Severity, Colour> = {
  unsafe: "red",
  critical: "red",
  high: "red",
  review: "yellow",
  medium: "yellow",
  unknown: "yellow",
  low: "dim",
  safe: "green",
};
const GAPS: Record<Fix["gap"], string> = {
  none: "no gap in access",
  short: "a short gap in access",
  unproven: "not proven against AWS",
};

function renderStep({ text, hcl, shell, json }: FixStep, index: number, paint: Paint): string[] {
  const code = [hcl, shell, json].flatMap((each) => each?.split("\n") ?? []);
  const more = code.length - MOST_SCRIPT_LINES;
  const shown =
    more > 0 && shell
      ? [...code.slice(0, MOST_SCRIPT_LINES), `# ${more} more lines are in --format json`]
      : code;
  const block = shown.map((line) => paint("cyan", line));
  return [
    ...wrap(text, `${index + 1}. `, 4),
    ...(code.length > 0 ? ["", ...indent(block, 5), ""] : []),
  ];
}

function renderFix(fix: Fix, paint: Paint): string[] {
  const steps = fix.steps.flatMap((step, index) => renderStep(step, index, paint));
  return [`${paint("bold", `Fix: ${fix.title}`)} (${GAPS[fix.gap]})`, ...indent(steps, 2)];
}

function renderFinding(finding: Finding, shownFixes: Map<string, string>, paint: Paint): string[] {
  const { severity, rule, at, stack, stacks, accepted } = finding;
  const marks = [
    !finding.certain && "not certain",
    stack && `in ${stack}`,
    at && `${at.file}:${at.line}`,
  ].filter(Boolean);
  const fixes = finding.fixes.flatMap((fix) => {
    const key = JSON.stringify(fix.steps);
    const earlier = shownFixes.get(key);
    shownFixes.set(key, earlier ?? rule);
    if (earlier) return [`Fix: ${fix.title}, as under ${earlier}.`];
    const isUrgent = severity === "critical" || severity === "high";
    return isUrgent && !accepted
      ? renderFix(fix, paint)
      : [`Fix: ${fix.title} (steps in --format json)`];
  });
  const body = [
    ...wrap(finding.title, "", 2).map((line) => paint("bold", line)),
    ...finding.explanation.flatMap((sentence) => wrap(sentence, "- ", 2)),
    ...(stacks.length > 0 ? wrap(`Stacks to tell: ${stacks.join(", ")}`, "", 2) : []),
    ...(accepted ? wrap(`Accepted until ${accepted.expires}: ${accepted.reason}`, "", 2) : []),
    ...fixes,
  ];
  const head = [paint(COLOURS[severity], severity.toUpperCase()), rule, ...marks].join("  ");
  return [head, ...indent(body, 2), ""];
}

function renderChanges({ changes }: Report, paint: Paint): string[] {
  const lines = changes
    .slice(0, MOST_CHANGES)
    .flatMap(({ action, address, summary, stops }) => [
      `${paint("dim", action.padEnd(8))}${paint("plain", address)}`,
      ...indent(wrap([summary, stops?.reason].join(" "), "", 8), 8),
    ]);
  const more = changes.length - MOST_CHANGES;
  return more > 0 ? [...lines, `and ${counted(more, "more change")}`] : lines;
}

function renderHead(report: Report, paint: Paint): string[] {
  const { verdict, planned, apply } = report;
  const says =
    planned &&
    `The plan says ${planned.add} to add, ${planned.change} to change, ${planned.destroy} to destroy.`;
  const stops = { succeeds: "", "may-fail": "The apply may fail.", fails: "The apply will fail." };
  const remarks = [says, report.mode === "plan" && stops[apply]].filter(Boolean).join(" ");
  return [
    `${paint(COLOURS[verdict], verdict.toUpperCase())}  ${paint("bold", report.headline)}`,
    ...(remarks ? [paint("dim", remarks)] : []),
    "",
  ];
}

/** The report for a terminal: the answer first, then the evidence. */
export function renderText(report: Report, { color = false }: { color?: boolean } = {}): string {
  const paint = painter(color);
  const section = (title: string, lines: string[]) =>
    lines.length > 0
      ? [paint("bold", title), ...indent(lines, 2), ...(lines.at(-1) ? [""] : [])]
      : [];
  const bullets = (sentences: string[]) => sentences.flatMap((each) => wrap(each, "- ", 2));
  const shownFixes = new Map<string, string>();
  const findings = (introduced: boolean) =>
    report.findings
      .filter((finding) => finding.introduced === introduced)
      .flatMap((finding) => renderFinding(finding, shownFixes, paint));
  const blindSpots = report.blindSpots.flatMap(({ message, settledBy }) => [
    ...wrap(message, "- ", 2),
    ...(settledBy?.command ? [`  To settle it: ${paint("cyan", settledBy.command)}`] : []),
  ]);
  const inputs = report.inputs.map(
    ({ label, format, use, note }) =>
      `${label}: ${format}, ${use.replace("-", " ")}.${note ? ` ${note}` : ""}`,
  );
  return [
    ...renderHead(report, paint),
    ...section("Findings", findings(true)),
    ...section("Standing risks", findings(false)),
    ...section("The way back", report.recovery ? renderFix(report.recovery.fix, paint) : []),
    ...section("Access", renderImpact(report, paint)),
    ...section("Policies", renderPolicyDiffs(report, paint)),
    ...section("Changes", renderChanges(report, paint)),
    ...section("Changed outside this stack", bullets(report.drift.map(({ message }) => message))),
    ...section("Notes", bullets(report.notes.map(({ message }) => message))),
    ...section("Blind spots", blindSpots),
    ...section("Read from", bullets(inputs)),
  ].join("\n");
}
