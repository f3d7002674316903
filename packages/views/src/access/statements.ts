import type { DocumentDiff, StatementDiff } from "@iam-radius/contract";
import type { ReportIndex } from "../report-index";
import type { Selection } from "../selection";

export type NodeLink = { selection: Selection; name: string };

type StatementValue = { text: string; status: "kept" | "removed" | "added" };

export type StatementView = Pick<StatementDiff, "status" | "effect"> & {
  /** Its `Sid`, or its place. */
  name: string;
  fields: { name: string; values: StatementValue[]; more: number }[];
};

export type DocumentView = {
  id: string;
  kind: DocumentDiff["kind"];
  change: DocumentDiff["change"];
  owner: NodeLink;
  /** Other policies with the same old and new text. */
  others: number;
  statements: StatementView[];
  unchanged: number;
};

/** Some AWS managed policies have thousands of actions in one statement. */
const MOST = { kept: 8, changed: 60, statements: 40 };

export function linkTo(index: ReportIndex, id: string): NodeLink {
  return { selection: `node:${id}`, name: index.nameOf(id) };
}

/** Of the values that stay, those for which `isWanted` holds come first. */
export function statementView(
  { status, effect, sid, position, fields }: StatementDiff,
  isWanted: (text: string) => boolean = () => true,
  isWhole = false,
): StatementView {
  return {
    status,
    effect,
    name: sid ?? String(position),
    fields: fields.map(({ name, kept = [], removed = [], added = [] }) => {
      const some = (texts: string[], as: StatementValue["status"], most: number) =>
        [...texts.filter(isWanted), ...texts.filter((text) => !isWanted(text))]
          .slice(0, isWhole ? undefined : most)
          .map((text) => ({ text, status: as }));
      const values = [
        ...some(removed, "removed", MOST.changed),
        ...some(added, "added", MOST.changed),
        ...some(kept, "kept", MOST.kept),
      ];
      return { name, values, more: kept.length + removed.length + added.length - values.length };
    }),
  };
}

export function documentView(
  index: ReportIndex,
  document: DocumentDiff,
  owner: string,
): DocumentView {
  const changed = document.statements.filter(({ status }) => status !== "kept");
  return {
    id: document.id,
    kind: document.kind,
    change: document.change,
    owner: linkTo(index, owner),
    others: document.owners.length - 1,
    statements: changed.slice(0, MOST.statements).map((statement) => statementView(statement)),
    unchanged: document.statements.length - changed.length,
  };
}
