import {
  concatMap,
  groupBy,
  isDefined,
  oncePer,
  reachable,
  senseOf,
  unique,
} from "@iam-radius/common";
import type {
  AccessSource,
  DocumentDiff,
  Impact,
  Report,
  ReportEdge,
  ReportNode,
  StatementDiff,
} from "@iam-radius/contract";
import { namesIn, type Names } from "./names";

/** The parts of a report that its rows are written from. They are known before its verdict is. */
export type Changes = Pick<
  Report,
  "nodes" | "edges" | "impact" | "documents" | "findings" | "constructPaths" | "apply" | "changes"
>;

export type Sign = "gained" | "lost" | "interrupted" | "changed";

/** Whom a row is about. Without a `name`, the noun says it all: "anyone on the internet". */
export type Subject = {
  id?: string;
  noun: string;
  name?: string;
  note?: string;
  change?: "new" | "deleted" | "renamed";
};

/** One change of access, at three lengths. */
export type Phrase = {
  sign: Sign;
  /** For a row. Few rows are shown, so it is written on demand. */
  text: () => string;
  /** With no list cut short. */
  full: string;
  /** What follows one subject, or several, in the headline. Absent if it is too slight to lead. */
  predicate?: () => [one: string, many: string];
  weight: number;
};

/** One change for one subject in one stack. Alike entries are merged into rows. */
export type Entry = { subject: Subject; phrase: Phrase; stack?: string; workloads?: string[] };

export type Source = { document: DocumentDiff; statement: StatementDiff };

/** Look-ups into a report. */
class Context {
  readonly names: Names;
  private readonly documents: Map<string, DocumentDiff>;
  private readonly moves: Map<string, ReportEdge[]>;
  private readonly statementTargets: Map<string, string>;
  /** A stack may change the policy of something that it does not manage, such as a bucket. */
  private readonly changingStacks: Map<string | undefined, string | undefined>;
  private runners?: Map<string, ReportEdge[]>;
  /** The policies that are attached to someone, before or after. */
  readonly attached = new Set<string>();
  /** The policies that the change attaches or detaches. */
  readonly moved = new Set<string>();
  /** The principals that have a permissions boundary. */
  readonly bounded = new Set<string>();
  /** The old and the new node of each rename. */
  readonly renamed: Set<string>;

  constructor(readonly report: Changes) {
    const { edges, nodes, documents } = report;
    this.names = namesIn(report);
    this.documents = new Map(documents.map((document) => [document.id, document]));
    this.moves = groupBy(
      edges.filter(({ fate }) => fate !== "kept"),
      ({ from }) => from,
    );
    this.statementTargets = new Map(
      edges.filter(({ kind }) => kind === "contribution").map(({ from, to }) => [to, from]),
    );
    this.changingStacks = new Map(report.changes.map(({ centre, stack }) => [centre, stack]));
    this.renamed = new Set(
      concatMap(nodes, ({ id, successor }) => (successor ? [id, successor] : undefined)),
    );
    for (const { kind, from, to, fate } of edges) {
      if (kind === "boundary") this.bounded.add(from);
      if (kind === "attachment" && fate !== "kept") this.moved.add(to);
      this.attached.add(to);
    }
  }

  node(id: string): ReportNode | undefined {
    return this.names.nodes.get(id);
  }

  /** The edges from a node that the change adds or removes. */
  movesOf(id: string): ReportEdge[] {
    return this.moves.get(id) ?? [];
  }

  sourcesOf(sources: AccessSource[]): Source[] {
    return concatMap(sources, (source) => {
      const document = this.documents.get(source.document);
      const statement = document?.statements[source.statement];
      return document && statement ? [{ document, statement }] : [];
    });
  }

  /**
   * The workloads of each principal in a row of `impact`. The row lists them for all its principals,
   * which is too many once these are told apart by their stacks.
   */
  workloadFinder({ principals, workloads, dependents }: Impact): (id: string) => string[] {
    const stacks = unique(principals.map((id) => this.node(id)?.stack));
    if (stacks.length < 2 || dependents) return () => workloads;
    this.runners ??= groupBy(
      this.report.edges.filter((edge) => senseOf(edge) === "runs"),
      ({ to }) => to,
    );
    const runnersOf = (id: string) => this.runners?.get(id)?.map(({ from }) => from);
    return (principal) =>
      [...reachable([principal], runnersOf)].filter((id) => this.node(id)?.kind === "workload");
  }

  /** The policies, roles or resources that have a document. A Lambda permission's is its function. */
  readonly targetsOf = oncePer(({ owners }: DocumentDiff): ReportNode[] =>
    concatMap(owners, ({ node }) => {
      const [own, target] = [this.node(node), this.node(this.statementTargets.get(node) ?? node)];
      const stack = own?.stack ?? target?.stack ?? this.changingStacks.get(target?.id);
      return target && [stack === target.stack ? target : { ...target, stack }];
    }),
  );

  readonly stacksOf = oncePer((document: DocumentDiff): string[] =>
    unique(
      this.targetsOf(document)
        .map(({ stack }) => stack)
        .filter(isDefined),
    ),
  );
}

export type { Context };
export const contextOf = oncePer((report: Changes) => new Context(report));
