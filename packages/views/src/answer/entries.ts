// Decides how each change of access is told: by the principal that it reaches, or by its cause.

import { append, code, concatMap, hasPlaceholder, oncePer } from "@iam-radius/common";
import type { DocumentDiff, Impact, ReportNode, StatementDiff } from "@iam-radius/contract";
import { accessEntries, principalsOf, type AccessSide, type Line } from "./access-entries";
import { brokenLinkEntries } from "./broken-links";
import { contextOf, type Changes, type Context, type Entry, type Source } from "./entry";
import { phraseOf } from "./phrases";
import {
  conditionPhrase,
  denyPhrase,
  statementEntries,
  subjectsOf,
  trustEntries,
} from "./statement-entries";
import { changesCondition, changesOnlyCondition, isOf, sideOf, valuesOf } from "./statements";
import { linkInWords, LINKS, subjectOf } from "./subjects";

const SIDES: AccessSide[] = ["lost", "gained", "interrupted"];

/** A row of `impact` whose lines are told by a statement. */
type Reached = { row: Impact; side: AccessSide };

/** The statement that describes a line better than the line itself does, if there is one. */
function causeOf(context: Context, { side, access, sources }: Line): Source | undefined {
  if (side === "interrupted" || access.raced) return undefined;
  const isAllowEdited = sources.some(
    ({ statement }) => statement.effect === "Allow" && statement.status !== "kept",
  );
  return sources.find(({ document, statement }) => {
    const isEdited = statement.status !== "kept";
    const targets = context.targetsOf(document);
    if (targets.length === 0) return false;
    if (document.kind === "trust" && statement.effect === "Allow")
      return isEdited && !targets.some(({ id }) => context.renamed.has(id));
    if (targets[0]?.type === "endpoint") return isEdited;
    if (changesOnlyCondition(statement) || (changesCondition(statement) && access.conditionChange))
      return true;
    const isConditionalDeny =
      statement.effect === "Deny" && statement.fields.some(isOf("Condition"));
    return (
      isConditionalDeny &&
      !isAllowEdited &&
      (document.kind === "permissions" ? statement.status !== "changed" : isEdited)
    );
  });
}

function causeEntries(
  context: Context,
  { document, statement }: Source,
  reached: Reached[],
): Entry[] {
  const targets = context.targetsOf(document);
  if (document.kind !== "permissions")
    return concatMap(targets, (target) => {
      const placed = { statement, target };
      if (statement.effect === "Deny" || target.type === "endpoint")
        return statementEntries(context, placed);
      if (document.kind === "trust") return trustEntries(context, placed);
      const phrase = conditionPhrase(context, placed);
      return subjectsOf(context, placed).map((subject) => ({
        subject,
        phrase,
        stack: target.stack,
      }));
    });
  const [target] = targets;
  if (!target) return [];
  const phraseOn = (isAdded: boolean) =>
    changesCondition(statement)
      ? conditionPhrase(context, { statement, target })
      : denyPhrase(context, target, {
          isAdded,
          side: sideOf(statement, isAdded ? "added" : "removed"),
        });
  const [onLoss, onGain] = [phraseOn(true), phraseOn(false)];
  return concatMap(reached, ({ row, side }) => {
    const workloadsOf = context.workloadFinder(row);
    return principalsOf(context, row).map((node) => ({
      subject: subjectOf(context, node, row.account),
      phrase: side === "lost" ? onLoss : onGain,
      stack: node.stack ?? target.stack,
      workloads: workloadsOf(node.id),
    }));
  });
}

/** Statements that the engine has no principal for, though they do or will give someone access. */
function uncitedEntries(
  context: Context,
  document: DocumentDiff,
  statement: StatementDiff,
  target: ReportNode,
): Entry[] {
  const placed = { statement, target };
  if (context.renamed.has(target.id) || document.change !== "rewritten") return [];
  if (document.kind === "permissions")
    return context.attached.has(target.id) ? [] : statementEntries(context, placed);
  if (target.type === "endpoint") return statementEntries(context, placed);
  const principals = [
    ...valuesOf(statement, "Principal", "added"),
    ...valuesOf(statement, "Principal", "removed"),
    ...valuesOf(statement, "Principal", "kept"),
  ];
  const isUnknown = principals.some(
    (value) => hasPlaceholder(value) && !(value.endsWith(":root") && target.change === "created"),
  );
  if (document.kind === "trust" && statement.effect === "Allow")
    return target.change === "created" || (isUnknown && target.change !== "deleted")
      ? trustEntries(context, placed)
      : [];
  return isUnknown && statement.effect === "Allow" ? statementEntries(context, placed) : [];
}

/** Attachments, memberships and whole principals that come or go without changing anyone's known access. */
function linkEntries(context: Context, described: Set<string | undefined>): Entry[] {
  const { names, report } = context;
  const entry = (node: ReportNode, text: string, weight: number): Entry => ({
    subject: { ...subjectOf(context, node), note: node.change === "created" ? "new" : undefined },
    phrase: phraseOf({ sign: "changed", weight }, () => text),
    stack: node.stack,
  });
  return concatMap(report.nodes, (node) => {
    const { id, kind, change, successor } = node;
    const isIdentity = kind === "role" || kind === "user" || kind === "group";
    if (successor && isIdentity)
      return [entry(node, `replaced by ${code(names.of(successor))}, with a new ARN`, 90)];
    if (described.has(id) || context.renamed.has(id)) return undefined;
    if (change === "deleted") return isIdentity ? [entry(node, "deleted", 40)] : undefined;
    const links = context.movesOf(id).filter(
      (edge) =>
        LINKS[edge.kind] &&
        // The row of a role names its new workloads, and that of a launch template stands for its groups.
        !(
          change === "created" &&
          edge.kind === "runs-as" &&
          (described.has(edge.to) || context.node(edge.to)?.kind === "workload")
        ) &&
        !(change === "created" && ["block", "profile", "audience"].includes(edge.kind)),
    );
    if (links.length === 0)
      return change === "created" && isIdentity
        ? [entry(node, "no permissions in the inputs", 20)]
        : undefined;
    return links.map((edge) => {
      const remark =
        { raced: " (depends on order)", interrupted: " (brief outage)" }[String(edge.fate)] ?? "";
      return entry(node, linkInWords(context, edge) + remark, edge.kind === "block" ? 130 : 45);
    });
  });
}

export type Entries = {
  entries: Entry[];
  /** The changed documents whose edits no entry shows. */
  unshown: Set<DocumentDiff>;
};

export const entriesOf = oncePer((report: Changes): Entries => {
  const context = contextOf(report);
  const cited = new Set<StatementDiff>();
  const causes = new Map<StatementDiff, Source>();
  const reached = new Map<StatementDiff, Reached[]>();
  const ofPrincipals = concatMap(report.impact, (row) => {
    const lines = concatMap(SIDES, (side) =>
      row[side]?.map((access) => ({ side, access, sources: context.sourcesOf(access.sources) })),
    );
    const own = lines.filter((line) => {
      for (const { statement } of line.sources) cited.add(statement);
      const cause = causeOf(context, line);
      if (!cause) return true;
      causes.set(cause.statement, cause);
      const last = reached.get(cause.statement)?.at(-1);
      if (last?.row !== row || last.side !== line.side)
        append(reached, cause.statement, { row, side: line.side });
      return false;
    });
    return accessEntries(context, row, own);
  });
  const ofCauses = concatMap(causes.values(), (cause) =>
    causeEntries(context, cause, reached.get(cause.statement) ?? []),
  );

  const unshown = new Set<DocumentDiff>();
  const ofDocuments = concatMap(report.documents, (document) => {
    const edited = document.statements.filter(({ status }) => status !== "kept");
    const targets = context.targetsOf(document);
    const own = concatMap(
      edited.filter((each) => !cited.has(each)),
      (statement) =>
        concatMap(targets, (target) => uncitedEntries(context, document, statement, target)),
    );
    const isWhole = targets.every(({ change }) => change === "created" || change === "deleted");
    if (
      document.change !== "none" &&
      !isWhole &&
      own.length === 0 &&
      !edited.some((each) => cited.has(each))
    )
      unshown.add(document);
    return own;
  });

  const entries = [...ofPrincipals, ...ofCauses, ...ofDocuments];
  const described = new Set([
    ...entries.map(({ subject }) => subject.id),
    ...concatMap(reached.values(), (all) =>
      concatMap(all, ({ row }) =>
        row.principals.filter((id) => context.node(id)?.kind === "workload"),
      ),
    ),
  ]);
  return {
    entries: [...brokenLinkEntries(context), ...entries, ...linkEntries(context, described)],
    unshown,
  };
});
