import { cached, isDefined, NODE_KINDS, sortedBy, sortedUnique } from "@iam-radius/common";
import type { AccessSource, DocumentDiff } from "@iam-radius/contract";
import type { PolicyDocument, Statement } from "@iam-radius/iam";
import { allowing, statementKey } from "@iam-radius/iam";
import type { AccessModel } from "../model";
import type { Citation, PolicyText } from "../principals/texts";
import type { LineSide } from "./lines";
import { diffStatement, pairStatements, type StatementPair } from "./statement-diff";

/** One document of the report. Policies with the same old and new text share it. */
type Page = {
  first: PolicyText;
  owners: Set<PolicyText>;
  pairs: StatementPair[];
  sources: Map<Statement, AccessSource>;
  /** Someone loses or gains access through it, so its two texts cannot be equivalent. */
  hasEffect: boolean;
};

function kindOf({ owner }: PolicyText): DocumentDiff["kind"] {
  return NODE_KINDS[owner.kind].document ?? "permissions";
}

function addPair(page: Page, pair: StatementPair): AccessSource {
  const source = { document: page.first.owner.id, statement: page.pairs.length };
  page.pairs.push(pair);
  for (const side of [pair.before, pair.after].filter(isDefined)) page.sources.set(side, source);
  return source;
}

/** Collects each rewritten document, and of the others only the statements that are cited. */
export class PolicyDiffs {
  private readonly numbers = new Map<PolicyDocument | undefined, number>();
  private readonly pages = new Map<string, Page>();
  private readonly pageByText = new Map<PolicyText, Page>();

  constructor(private readonly model: AccessModel) {
    const changed = [...model.prediction.documents.values()].filter((each) => each.changed);
    for (const { of } of sortedBy(changed, ({ of }) => of.id)) this.pageOf(model.texts.of(of));
  }

  /** Equal citations give the same object. */
  cite({ text, statement }: Citation, side: LineSide): AccessSource {
    const page = this.pageOf(text);
    page.hasEffect ||= side === "lost" || side === "gained";
    const isOld = text.before?.statements.includes(statement) ?? false;
    return (
      page.sources.get(statement) ??
      addPair(page, { before: isOld ? statement : undefined, after: statement, isSame: isOld })
    );
  }

  toDiffs(): DocumentDiff[] {
    return sortedBy(this.pages.values(), ({ first }) => first.owner.id).map((page) => ({
      id: page.first.owner.id,
      kind: kindOf(page.first),
      owners: sortedBy(page.owners, ({ owner }) => owner.id).map(({ owner, causes }) => ({
        node: owner.id,
        changes: sortedUnique(causes.map(({ address }) => address)),
      })),
      change: this.changeOf(page),
      statements: page.pairs.map(diffStatement),
    }));
  }

  private readonly meaningOf = (statement: Statement): string =>
    statement.principals
      ? statementKey(statement)
      : `${this.model.statementTable.ofStatement(statement).id}`;

  private pageOf(text: PolicyText): Page {
    return cached(this.pageByText, text, () => {
      const numbers = [text.before, ...text.after].map((document) =>
        cached(this.numbers, document, () => this.numbers.size),
      );
      const key = [kindOf(text), text.isChanged, text.becomesUnread, ...numbers].join();
      const page = cached(this.pages, key, () => {
        const fresh: Page = {
          first: text,
          owners: new Set(),
          pairs: [],
          sources: new Map(),
          hasEffect: false,
        };
        const [before, after] = [text.before?.statements ?? [], text.after[0]?.statements ?? []];
        if (text.isChanged)
          for (const pair of pairStatements(before, after, this.meaningOf)) addPair(fresh, pair);
        return fresh;
      });
      page.owners.add(text);
      return page;
    });
  }

  private changeOf({ first: text, pairs, hasEffect }: Page): DocumentDiff["change"] {
    if (!text.isChanged) return "none";
    if (text.becomesUnread && pairs.every(({ isSame }) => isSame)) return "unknown";
    const { before, after } = text;
    const isEquivalent =
      kindOf(text) === "permissions" &&
      !hasEffect &&
      !text.becomesUnread &&
      before &&
      after.length > 0 &&
      after.every((each) => this.includes(before, each) && this.includes(each, before));
    return isEquivalent ? "equivalent" : "rewritten";
  }

  /** Whether the first allows all that the second allows, and denies all that it denies. */
  private includes(wide: PolicyDocument, narrow: PolicyDocument): boolean {
    const { statementTable, comparer } = this.model;
    return [true, false].every((allows) => {
      const matchedBy = (document: PolicyDocument) =>
        allowing(statementTable.of(document).filter((statement) => statement.allows === allows));
      return (
        comparer.compare({ granted: [matchedBy(narrow)], missing: matchedBy(wide) }).length === 0
      );
    });
  }
}
