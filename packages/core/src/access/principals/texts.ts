import { cached, isDefined } from "../../model/collections";
import type { Entity } from "../../model/entity";
import type { PolicyDocument, Statement } from "../../model/policy-document";
import type { Prediction } from "../../model/prediction";
import type { Instance } from "../../model/stack";

/** The document of a policy, role or resource, on both sides of the apply. */
export type PolicyText = {
  owner: Entity;
  /** Absent if it does not exist yet, or cannot be read. */
  before?: PolicyDocument;
  /** Several where writers race. A new text that cannot be read is taken to be the old one. */
  after: PolicyDocument[];
  isChanged: boolean;
  /** The apply writes a text that is unknown or malformed. */
  becomesUnread: boolean;
  causes: Instance[];
};

/** A statement and where it stands. */
export type Citation = { text: PolicyText; statement: Statement };

export function isReadable(document: PolicyDocument | undefined): document is PolicyDocument {
  return document?.state === "known" || document?.state === "partial";
}

const nameInAccount = (account: string | undefined, name = "") =>
  `${account}/${name.toLowerCase()}`;

/** A document in the inputs wins over the snapshot of AWS managed policies. */
export class PolicyTexts {
  private readonly texts = new Map<Entity, PolicyText>();
  private byName: Map<string, Entity> | undefined;

  constructor(
    private readonly prediction: Prediction,
    private readonly managed: Map<Entity, PolicyDocument>,
  ) {}

  of(owner: Entity): PolicyText {
    return cached(this.texts, owner, () => this.read(owner));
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
    return {
      owner,
      before,
      after: written.map((each) => (isReadable(each) ? each : before)).filter(isDefined),
      isChanged: true,
      becomesUnread: !written.every(isReadable),
      causes: outcome.causes,
    };
  }
}
