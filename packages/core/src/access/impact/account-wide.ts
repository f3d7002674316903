import { displayName, type Entity } from "../../model/entity";
import type { Statement } from "../../model/policy-document";
import { MANY_DEPENDENTS } from "../blind-spots";
import type { Clause } from "../diff/clauses";
import type { AccessModel } from "../model";
import type { Links } from "../paths/links";
import { namesArn } from "../patterns/resource";
import { subjectsAllowed } from "../principals/shortlist";
import type { Subject } from "../principals/subjects";

/** Each administrator depends on every role and key that trusts the account, so the pairs are bounded. */
const PAIRS = { inAll: 5000, leastPerTarget: 3 };

/** Finds who may depend on a statement that names a whole account: those whose own policies reach the target. */
export class AccountWideCallers {
  private readonly most: number;
  private keyUsers?: Subject[];

  constructor(
    private readonly model: AccessModel,
    private readonly assumes: Links[],
    targetCount: number,
  ) {
    this.most = Math.max(PAIRS.leastPerTarget, PAIRS.inAll / targetCount);
  }

  /** `statements` are those of the role's or the key's policy that change. */
  of(target: Entity, statements: Statement[]): Subject[] {
    const isAccountWide = statements.some((statement) => {
      const { isAnyone, accounts } = this.model.gates.audienceOf(target, statement);
      return isAnyone || accounts.size > 0;
    });
    if (!isAccountWide) return [];
    const callers = new Set<Subject>();
    for (const subject of target.kind === "role" ? this.assumers(target) : this.usersOf(target)) {
      if (callers.size >= this.most && !callers.has(subject)) {
        this.model.world.blindSpots.note(MANY_DEPENDENTS, displayName(target), target);
        break;
      }
      // A role that may assume any role is not thereby a caller of itself.
      if (!subject.isRepresented && subject.entity !== target) callers.add(subject);
    }
    return [...callers];
  }

  private *assumers(target: Entity): Generator<Subject> {
    const role = this.model.subjectOf.get(target);
    for (const graph of this.assumes) {
      for (const link of role ? graph.into(role) : []) yield* link.actors.keys();
    }
  }

  private *usersOf(key: Entity): Generator<Subject> {
    const arns = this.model.arns.of(key);
    const reaches = ({ actions, resources, excludesResources }: Clause) =>
      actions.shareOf("kms") !== "none" &&
      (excludesResources ||
        resources.some((pattern) => arns.some((arn) => namesArn(pattern, arn))));
    for (const subject of (this.keyUsers ??= subjectsAllowed(this.model, ["kms:*"]))) {
      if ([...subject.before, ...subject.most].some(({ allows }) => allows.some(reaches)))
        yield subject;
    }
  }
}
