import {
  cached,
  concatMap,
  endsWithPlaceholder,
  hasPlaceholder,
  isDefined,
  placeholdersIn,
  sortedUnique,
} from "@iam-radius/common";
import type { PolicyDocument, Statement } from "@iam-radius/iam";
import { couldBe, textCouldBe } from "@iam-radius/iam";
import { withoutKeys } from "../../model/address";
import type { Entity } from "../../model/entity";
import type { Prediction } from "../../model/prediction";
import type { Instance } from "../../model/stack";

/** The document of a policy, role or resource, on both sides of the apply. */
export type PolicyText = {
  owner: Entity;
  /** Absent if it does not exist yet, or cannot be read. */
  before?: PolicyDocument;
  /**
   * There are several if resources overwrite each other. A new text that cannot be read is taken to be
   * the old one.
   */
  after: PolicyDocument[];
  isChanged: boolean;
  /** The apply writes a text that is unknown or malformed, and the old one stands in for some of it. */
  becomesUnread: boolean;
  causes: Instance[];
};

/** A statement and the document that it is in. */
export type Citation = { text: PolicyText; statement: Statement };

/** Whether all its statements are known, so that what it does not list is surely not allowed. */
export function isWhole({ state, isSymbolic, hidesStatements }: PolicyDocument): boolean {
  return state === "known" || (!!isSymbolic && !hidesStatements);
}

function isReadable(document: PolicyDocument | undefined): document is PolicyDocument {
  return document?.state === "known" || document?.state === "partial";
}

const only = (statement: Statement): PolicyDocument => ({
  state: "known",
  statements: [statement],
});

/** An ARN that is unknown in part, such as its account, is taken to be the old one that it fits. */
function withOldResources(statement: Statement, before: PolicyDocument): Statement {
  const { resources } = statement;
  const olds = before.statements.flatMap((old) => (old.known ? (old.resources?.values ?? []) : []));
  const fitting = (text: string) =>
    text.startsWith("arn:") && hasPlaceholder(text) && !endsWithPlaceholder(text)
      ? olds.find((old) => textCouldBe(text, old))
      : undefined;
  const fitted = resources?.values.map(fitting) ?? [];
  if (!resources || !fitted.some(isDefined)) return statement;
  const values = resources.values.map((text, at) => fitted[at] ?? text);
  return { ...statement, resources: { ...resources, values: sortedUnique(values) } };
}

const nameInAccount = (account: string | undefined, name = "") =>
  `${account}/${name.toLowerCase()}`;

/** A document in the inputs wins over the snapshot of AWS managed policies. */
export class PolicyTexts {
  private readonly texts = new Map<Entity, PolicyText>();
  private created: Set<string> | undefined;
  private byName: Map<string, Entity> | undefined;

  constructor(
    private readonly prediction: Prediction,
    private readonly managed: Map<Entity, PolicyDocument>,
  ) {}

  of(owner: Entity): PolicyText {
    return cached(this.texts, owner, () => this.read(owner));
  }

  /** Every document of the inputs, before and after, with AWS's own that they use. */
  get documents(): Set<PolicyDocument> {
    const written = concatMap(this.prediction.documents.values(), (each) =>
      [each.before, each.after, ...each.alternatives].filter(isDefined),
    );
    return new Set([...written, ...this.managed.values()]);
  }

  /** A permission set names a customer's policy, and each account has its own text for that name. */
  inAccount(policy: Entity, account: string): PolicyText {
    if (policy.kind !== "policy" || policy.account) return this.of(policy);
    this.byName ??= new Map(
      [...this.prediction.documents.keys()]
        .filter(({ kind }) => kind === "policy")
        .map((known) => [nameInAccount(known.account?.id, known.name), known]),
    );
    return this.of(this.byName.get(nameInAccount(account, policy.name)) ?? policy);
  }

  /**
   * A partly unknown statement that could be an old one is taken to be that one, unless it refers to
   * something that this apply creates, which the old one cannot have named.
   */
  private filledIn(document: PolicyDocument, before?: PolicyDocument): PolicyDocument {
    if (document.state !== "partial" || !before) return document;
    const statements = document.statements.flatMap((statement) => {
      if (statement.known || this.refersToNew(statement)) return [statement];
      const olds = before.statements.filter(
        (old) => old.known && couldBe(only(statement), only(old)),
      );
      return olds.length > 0
        ? olds.map((old) => ({ ...old, index: statement.index }))
        : [withOldResources(statement, before)];
    });
    const isAsWritten = statements.every((each, index) => each === document.statements[index]);
    return isAsWritten ? document : { ...document, statements };
  }

  private refersToNew(statement: Statement): boolean {
    const created = (this.created ??= new Set(
      this.prediction.operations
        .filter(({ kind }) => kind === "create")
        .map(({ instance }) => withoutKeys(instance.address)),
    ));
    const { resources, principals, conditions } = statement;
    const texts = [
      ...(resources?.values ?? []),
      ...(principals?.values.map(({ value }) => value) ?? []),
      ...conditions.flatMap(({ key, values }) => [key, ...values]),
    ];
    return placeholdersIn(texts.join()).some((reference) => {
      const address = withoutKeys(reference);
      return created.has(address) || created.has(address.replace(/\.\w+$/, ""));
    });
  }

  private read(owner: Entity): PolicyText {
    const outcome = this.prediction.documents.get(owner);
    const snapshot = this.managed.get(owner);
    if (!outcome?.changed || snapshot) {
      const document = [outcome?.before, outcome?.after, snapshot].find(isReadable);
      const after = [document].filter(isDefined);
      return { owner, before: document, after, isChanged: false, becomesUnread: false, causes: [] };
    }
    const before = isReadable(outcome.before) ? outcome.before : undefined;
    const written = [outcome.after, ...outcome.alternatives].filter(isDefined);
    const assumed = written.map((each) => {
      if (!isReadable(each)) return before;
      return each.isSymbolic ? each : this.filledIn(each, before);
    });
    return {
      owner,
      before,
      after: assumed.filter(isDefined),
      isChanged: true,
      becomesUnread: assumed.some((each, index) => each !== written[index]),
      causes: outcome.causes,
    };
  }
}
