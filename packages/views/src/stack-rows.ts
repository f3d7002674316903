import { groupBy } from "@iam-radius/common";
import type { Report } from "@iam-radius/contract";
import type { Sample } from "./page";
import { selectionOfFinding } from "./rows";
import type { Selection } from "./selection";

const MOST_ROWS = 200;

type StackRow = Omit<NonNullable<Report["stacks"]>[number], "findings"> & { selection?: Selection };

/** Each stack under review, the worst first. A row leads to its worst finding, or else its first change. */
export function stackRows({ stacks = [], findings, changes, mode }: Report): Sample<StackRow> {
  const news = findings.filter(({ introduced }) => introduced || mode === "audit");
  const findingOf = new Map(news.map((finding) => [finding.id, finding]));
  const changesOf = groupBy(changes, ({ stack }) => stack);
  const rows = stacks.slice(0, MOST_ROWS).map(({ findings: ids, ...stack }): StackRow => {
    const worst = ids.map((id) => findingOf.get(id)).find(Boolean);
    const change = changesOf.get(stack.name)?.[0];
    return { ...stack, selection: selectionOfFinding(worst) ?? (change && `change:${change.id}`) };
  });
  return { total: stacks.length, rows };
}
