import { cached, code, hasWildcard, oncePer } from "@iam-radius/common";
import type { GuardrailTerms, Witness } from "@iam-radius/contract";
import type { Permit } from "@iam-radius/iam";
import {
  allowing,
  ANY_RESOURCE,
  type NormalizedStatement,
  type Permissions,
} from "@iam-radius/iam";
import type { Entity } from "../../model/entity";
import { isManaged } from "../../model/input";
import type { AccessModel } from "../model";
import { isUnconditional } from "../paths/links";
import {
  evidenceFor,
  isUntouched,
  type Scenario,
  type SourcedStatement,
} from "../principals/attached-policies";
import { Principal } from "../principals/principal";
import { ASSUMING } from "../resource-policies/evaluate";
import { AccessQuery } from "../who-can/query";
import { conditionInWords, theEntity } from "../wording";
import { formerAssumers, shutOut, type Assumer } from "./assumers";
import { NEXT_STEPS } from "./next-steps";
import { isConcerned, means, namesItself, requesterOf } from "./principals";
import { overTls } from "./transport";
import { unseenGroups } from "./unseen-access";
import {
  doubtAbout,
  isUnclear,
  permissionsOf,
  questionsOf,
  requestIn,
  unreadResourcePolicies,
  type Check,
  type Doubt,
  type Violation,
} from "./violation";

/** Whether the inputs hold the principal's own policies, and not just some that are attached to it. */
function isShown({ entity, account }: Principal): boolean {
  return account !== undefined || (!!entity.definedBy && isManaged(entity.definedBy.resource));
}

const principalsById = oncePer(
  ({ principals }: AccessModel) =>
    new Map(
      principals.map((principal) => [`${principal.entity.id} ${principal.account}`, principal]),
    ),
);

/**
 * Checks that each principal that the guardrail covers exists, can make all its requests, and can
 * still be assumed.
 */
export class Always implements Check {
  readonly actions: string[];
  private readonly questions: NormalizedStatement[];
  private readonly queries = oncePer((model: AccessModel) =>
    this.questions.map((about) =>
      about.resources.includes(ANY_RESOURCE) ? undefined : new AccessQuery(model, about),
    ),
  );
  private readonly before: Set<Principal>;
  private readonly after: Set<Principal>;

  constructor(
    private readonly first: AccessModel,
    private readonly terms: GuardrailTerms,
  ) {
    this.actions = [...terms.actions, ...ASSUMING];
    this.questions = questionsOf(first, terms);
    this.before = this.meantAt("before");
    this.after = this.meantAt("least");
  }

  introduced(model: AccessModel, moment: Witness["moment"]): Violation[] {
    if (model.world.mode === "audit") return [];
    // A principal that the apply creates cannot have its access before the apply ends.
    const due = [...this.after].filter(
      (was) => moment !== "during" || (this.before.has(was) && !was.predecessor),
    );
    const staying = due.flatMap((was) => {
      const now = principalsById(model).get(`${was.entity.id} ${was.account}`);
      return now ? this.violationsOf(was, model, now, moment === "later" ? "least" : "before") : [];
    });
    return [...(moment === "after" ? this.departures() : []), ...staying];
  }

  standing(): Violation[] {
    return [...this.after]
      .filter((principal) => isShown(principal) && !principal.attachedPolicies.some(isUnclear))
      .flatMap((principal) => {
        const [lack] = this.lacks(this.first, principal, "least");
        return lack ? this.cannot(principal, lack, []) : [];
      });
  }

  doubts(): Doubt[] {
    const { first: model, terms } = this;
    const principals = [...this.after];
    const unclear = principals
      .flatMap(({ attachedPolicies }) => attachedPolicies.filter(isUnclear))
      .map((attached) => doubtAbout(attached, !isUntouched(attached)));
    const resourcePolicies = unreadResourcePolicies(model, [
      ...this.targetsIn(model),
      ...principals.map(({ entity }) => entity),
    ]);
    const unseen = principals
      .filter((principal) => !isShown(principal))
      .map(
        ({ entity }) =>
          `No input manages ${theEntity(entity)}, so its other policies are unseen. ${NEXT_STEPS.unseen}`,
      );
    const absent = terms.principals
      .filter(
        (pattern) =>
          !principals.some((each) => means(model, pattern, requesterOf(each, "least"), "least")),
      )
      .map(
        (pattern) => `No principal in the inputs matches ${code(pattern)}. ${NEXT_STEPS.unmatched}`,
      );
    return [
      ...resourcePolicies,
      ...unclear,
      ...principals.flatMap((principal) => unseenGroups(model, principal)),
      ...[...unseen, ...absent].map((reason) => ({ reason, isTouched: false })),
    ];
  }

  private meantAt(scenario: Scenario): Set<Principal> {
    const { first: model, terms } = this;
    const isMeant = (principal: Principal) =>
      isConcerned(model, terms, requesterOf(principal, scenario), scenario) &&
      !principal.isRepresented &&
      principal.exists(scenario);
    return new Set(model.principals.filter(isMeant));
  }

  /**
   * Deleting one of many principals that a wildcard or a group covers is fine. Deleting a named one,
   * or the last one, is a violation.
   */
  private departures(): Violation[] {
    const { first: model, terms } = this;
    const isMissed = (principal: Principal, pattern: string) => {
      const requester = requesterOf(principal, "before");
      if (!means(model, pattern, requester, "before")) return false;
      const isByName = !hasWildcard(pattern) && namesItself(model, pattern, requester.entity);
      return (
        isByName ||
        ![...this.after].some((each) => means(model, pattern, requesterOf(each, "least"), "least"))
      );
    };
    return [...this.before]
      .filter(
        (principal) =>
          !this.after.has(principal) && terms.principals.some((each) => isMissed(principal, each)),
      )
      .map((principal) => {
        const violation = this.violation(
          principal,
          principal.exists("least") && !principal.predecessor ? "cannot" : "gone",
        );
        return { ...violation, requester: requesterOf(principal, "before") };
      });
  }

  private violationsOf(
    was: Principal,
    model: AccessModel,
    now: Principal,
    since: Scenario,
  ): Violation[] {
    const presence = model.prediction.entities.get(now.entity)?.after ?? "present";
    if (presence !== "present")
      return [{ ...this.violation(was, "gone"), certain: presence === "absent" }];
    const lacks = this.lacks(model, now, "least");
    if (since === "before" && !this.before.has(was)) {
      const isJudged = isShown(was) && !was.attachedPolicies.some(isUnclear);
      return isJudged ? lacks.slice(0, 1).map((lack) => this.cannot(was, lack, [])) : [];
    }
    const lackedBefore = lacks.length > 0 ? this.lacks(this.first, was, since) : [];
    const [loss] =
      lacks.length === 0 || lackedBefore.length === 0
        ? lacks
        : model.comparer.compare({
            granted: [permissionsOf(model, lacks)],
            missing: permissionsOf(model, lackedBefore),
          });
    if (loss) {
      const violation = this.cannot(was, loss, this.citationsFor(was, now, loss));
      const isRaced = now.least !== now.most && this.lacks(model, now, "most").length === 0;
      return [{ ...violation, certain: violation.certain && isShown(was) && !isRaced }];
    }
    const [shut] = was.entity.kind === "role" ? shutOutOf(this.first, was, model, now) : [];
    if (!shut) return [];
    const { entity: other, action, certain } = shut;
    return [
      { ...this.violation(was, "shut"), other, action, resource: was.entity.arn ?? "*", certain },
    ];
  }

  /** The requests that the principal cannot make. On `*`, only its own policies and the organisation's count. */
  private lacks(model: AccessModel, principal: Principal, scenario: Scenario): Permit[] {
    return this.questions.flatMap((about, index) => {
      const lacking = (missing: Permissions) =>
        model.comparer.compare({ granted: [allowing([about])], missing, about });
      const answer = this.queries(model)[index]?.ofPrincipal(principal, scenario);
      if (answer?.ability === "yes") return [];
      const permits = lacking(
        answer ? permissionsOf(model, answer.permits.flatMap(overTls)) : principal[scenario],
      );
      return permits.flatMap(overTls);
    });
  }

  /** The statements that allowed it before the apply, and those that stop it now. */
  private citationsFor(was: Principal, now: Principal, loss: Permit): SourcedStatement[] {
    const { statementTable, comparer } = this.first;
    const { action, resource } = requestIn(loss);
    const about = statementTable.about([action], [resource]);
    const scopes = comparer
      .compare({ granted: [was.before], missing: now.least, about })
      .map(({ scope }) => scope);
    return scopes.flatMap(({ allowedBy, stoppedBy }) => [
      ...allowedBy.flatMap((statement) =>
        evidenceFor(statementTable, was.policies, statement, "before"),
      ),
      ...stoppedBy.flatMap((statement) =>
        evidenceFor(statementTable, now.attachedPolicies, statement, "after"),
      ),
    ]);
  }

  private targetsIn(model: AccessModel): Entity[] {
    return this.queries(model).flatMap((query) => query?.targets.map(({ entity }) => entity) ?? []);
  }

  private cannot(principal: Principal, lack: Permit, citations: SourcedStatement[]): Violation {
    return {
      ...this.violation(principal, "cannot"),
      ...requestIn(lack),
      certain: isUnconditional(lack.scope),
      condition: conditionInWords(lack.scope),
      citations,
    };
  }

  private violation(principal: Principal, how: Violation["how"]): Violation {
    const { first: model, terms } = this;
    return {
      requester: requesterOf(principal, "least"),
      how,
      action: terms.actions[0] ?? "*",
      resource: terms.resources?.[0] ?? "*",
      certain: true,
      path: [],
      citations: [],
      involved: () => [
        principal.entity,
        ...formerAssumers(model, principal),
        ...this.targetsIn(model),
      ],
    };
  }
}

/**
 * Who can no longer assume each role. It is cached, since it is the same for every guardrail that
 * covers the role.
 */
const shutOuts = oncePer<AccessModel, Map<Principal, Assumer[]>>(() => new Map());

function shutOutOf(
  first: AccessModel,
  was: Principal,
  model: AccessModel,
  now: Principal,
): Assumer[] {
  return cached(shutOuts(model), now, () => shutOut(first, was, model, now));
}
