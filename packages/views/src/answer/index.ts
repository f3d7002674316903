// What the terminal and the comment say of a report. They differ only in layout, and in how much fits.

import { capitalised, code, counted, unique } from "@iam-radius/common";
import {
  guardrailRemarks,
  guardrailStatus,
  type GuardrailResult,
  type Report,
} from "@iam-radius/contract";
import { auditOverview, mostWorthFixing } from "./audit";
import { issuesOf, touchedAmong, type Issue } from "./findings";
import { namesIn } from "./names";
import { notCheckedIn } from "./not-checked";
import { Places } from "./places";
import { policyDiffsOf } from "./policy-diffs";
import { rowsOf, whoOf, type Row } from "./rows";

export const MOST_AUDIT_ISSUES = 10;
const MOST_PHRASES = 3;

export type RowText = { sign: Row["sign"]; who: string; access: string[]; where: string };

const APPLY = { succeeds: "", "may-fail": "The apply may fail.", fails: "The apply will fail." };

function originOf({ derived, stacks }: Report): string {
  if (!derived) return "";
  const isPart = stacks !== undefined && derived.length < stacks.length;
  return `From the code${isPart ? ` for ${counted(derived.length, "stack")}` : ""}, without a plan.`;
}

function guardrailInWords(result: GuardrailResult): string {
  return [
    `Guardrail “${result.name}”: ${guardrailStatus(result)}.`,
    ...guardrailRemarks(result).slice(0, 2),
  ].join(" ");
}

/** With `all`, it also holds what the change does not touch. */
export function answerOf(report: Report, all = false) {
  const { mode, findings, guardrails = [] } = report;
  const [{ inText }, places] = [namesIn(report), new Places()];
  const rows = rowsOf(report);
  const stacks = unique(rows.flatMap((row) => row.stacks));
  const folder = places.sharedFolder(stacks);
  const where = (some: string[]) =>
    report.stacks || some.length > 1
      ? places.inWords(some, stacks.length > 1 ? folder : undefined)
      : "";
  const issues =
    mode === "audit"
      ? mostWorthFixing(report)
      : issuesOf(
          report,
          findings.filter(({ introduced }) => introduced),
        );
  const lead = findings.find(({ title }) => title === report.headline);
  const leadIssue = lead && issues.find(({ ids }) => ids.includes(lead.id));
  const existing =
    mode === "audit"
      ? []
      : all
        ? findings.filter(({ introduced }) => !introduced)
        : touchedAmong(report);
  const isReported = ({ name }: GuardrailResult) =>
    issues.some(({ guardrail }) => guardrail === name);
  const isHeld = ({ status, mistakes }: GuardrailResult) =>
    status === "held" && mistakes.length === 0;
  const [only, other] = report.derived ?? [];
  const isNamed = (name?: string) => name !== undefined && !/^(\.|\*|\*\.\w+)$/.test(name);
  const place =
    stacks.length > 1
      ? isNamed(folder) && code(folder ?? "")
      : !other && rows.length > 0 && isNamed(only) && places.inWords([only ?? ""]);
  const held = guardrails.filter(isHeld);

  return {
    headline: leadIssue?.title ?? inText(report.headline),
    /** The issue whose title is the headline. */
    leadIssue,
    apply: mode === "plan" && leadIssue?.rule !== "plan-fails" ? APPLY[report.apply] : "",
    rows,
    rowText: (row: Row, isFull: boolean): RowText => {
      const shown =
        isFull || row.phrases.length <= MOST_PHRASES + 1
          ? row.phrases
          : row.phrases.slice(0, MOST_PHRASES);
      const more = row.phrases.length - shown.length;
      const access = shown.map((phrase) => capitalised(isFull ? phrase.full : phrase.text()));
      return {
        sign: row.sign,
        who: capitalised(whoOf(report, row, isFull ? 100 : undefined)),
        access: more > 0 ? [...access, `And ${more} more`] : access,
        where: where(row.stacks),
      };
    },
    where,
    issues,
    existing: issuesOf(report, existing),
    overview: mode === "audit" ? auditOverview(report) : [],
    guardrails: guardrails
      .filter((each) => !isHeld(each) && (!isReported(each) || each.mistakes.length > 0))
      .map((each) => inText(guardrailInWords(each))),
    held: held.map(guardrailInWords),
    diffs: policyDiffsOf(report),
    notChecked: notCheckedIn(report),
    notes: unique([...report.notes, ...report.drift].map(({ message }) => inText(message))),
    footer: [
      place && `In ${place}.`,
      held.length > 0 && `${counted(held.length, "guardrail")} held.`,
      originOf(report),
    ]
      .filter(Boolean)
      .join(" "),
  };
}

export type Answer = ReturnType<typeof answerOf>;

/** The first items that fit in the budget, and at least one. */
export function fitting<Item>(
  items: Item[],
  costOf: (item: Item) => number,
  budget: number,
): Item[] {
  let left = budget;
  const count = items.findIndex((item, at) => (left -= costOf(item)) < 0 && at > 0);
  return count < 0 ? items : items.slice(0, count);
}

/** The most important rows that fit. Each sign keeps its first row, so that many losses never hide a gain. */
export function leadingRows(rows: Row[], costOf: (row: Row) => number, budget: number): Row[] {
  const firsts = unique(rows.map(({ sign }) => sign)).flatMap(
    (sign) => rows.find((row) => row.sign === sign) ?? [],
  );
  const shown = new Set([...firsts, ...fitting(unique([...firsts, ...rows]), costOf, budget)]);
  return rows.filter((row) => shown.has(row));
}

export type { Issue };
