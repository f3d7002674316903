import { NODE_KINDS } from "@iam-radius/common";
import type { GuardrailTerms } from "@iam-radius/contract";
import type {
  Condition,
  NormalizedStatement,
  Permissions,
  Permit,
  PolicyDocument,
} from "@iam-radius/iam";
import type { Entity } from "../../model/entity";
import type { AccessModel } from "../model";
import type { Technique } from "../paths/links";
import {
  documentsOf,
  isUnread,
  type AttachedPolicy,
  type SourcedStatement,
} from "../principals/attached-policies";
import { hidesAction } from "../resource-policies/oidc";
import { theEntity } from "../wording";
import { NEXT_STEPS } from "./next-steps";
import type { Outsider, Requester } from "./principals";

/** One principal for whom a guardrail does not hold, at one moment. */
export type Violation = {
  requester: Requester;
  /**
   * The principal `can` or `cannot` make the request, is deleted (`gone`), or can no longer be assumed
   * by someone (`shut`).
   */
  how: "can" | "cannot" | "gone" | "shut";
  action: string;
  resource: string;
  certain: boolean;
  /** The condition that the violation depends on, in words. */
  condition?: string;
  /** Who can no longer assume the role. */
  other?: Entity;
  path: ViolationHop[];
  citations: SourcedStatement[];
  /** All principals and resources whose grants and documents could decide it. */
  involved: () => Entity[];
};

export type ViolationHop = {
  from: Entity;
  outsider?: Outsider;
  to?: Entity;
  technique: Technique;
  citations: SourcedStatement[];
};

/** Something that the inputs do not show, and that could decide a guardrail. */
export type Doubt = { reason: string; isTouched: boolean };

/** Checks one guardrail against the access at any moment. Only the first model's `before` is used. */
export type Check = {
  /** The actions whose statements can matter. */
  actions: string[];
  /**
   * The violations in the model's `after` that did not exist before the apply. For a later apply,
   * those that this one does not leave.
   */
  introduced(model: AccessModel, moment: "during" | "after" | "later"): Violation[];
  /** All violations after the apply, new or existing. */
  standing(): Violation[];
  doubts(): Doubt[];
};

/** One question for each resource, since each may have a policy of its own. */
export function questionsOf(
  { statementTable }: AccessModel,
  { actions, resources = ["*"] }: GuardrailTerms,
): NormalizedStatement[] {
  return resources.map((resource) => statementTable.about(actions, [resource]));
}

/** Permissions that allow exactly these requests, so that the answers of two moments can be compared. */
export function permissionsOf({ statementTable }: AccessModel, permits: Permit[]): Permissions {
  return permits.map(({ actions, resources, scope }) => {
    const statement = (allows: boolean, where: string[], conditions: Condition[] = []) =>
      statementTable.withResources(
        { ...statementTable.about(actions, ["*"]), allows, conditions },
        where,
      );
    return {
      allows: [statement(true, resources, scope.when)],
      denies: [
        ...scope.except.map(({ text }) => statement(false, [text])),
        ...scope.unless.map((tests) => statement(false, ["*"], tests)),
      ],
      limits: scope.within.map(({ text }) => ({
        layer: "identity",
        allows: [statement(true, [text])],
      })),
    };
  });
}

export function requestIn(permit: Permit | undefined) {
  return { action: permit?.actions[0] ?? "*", resource: permit?.resources[0] ?? "*" };
}

/** Whether a policy may say more afterwards than the inputs show. */
export function isUnclear(attached: AttachedPolicy): boolean {
  const hides = ({ hidesStatements, statements }: PolicyDocument) =>
    !!hidesStatements || statements.some(hidesAction);
  return isUnread(attached, "after") || documentsOf(attached, "after").some(hides);
}

export function doubtAbout({ text }: AttachedPolicy, isTouched: boolean): Doubt {
  const whose = NODE_KINDS[text.owner.kind].document === "permissions" ? "" : "the policy of ";
  return {
    reason: `The inputs do not show all of ${whose}${theEntity(text.owner)}, which could decide it. ${NEXT_STEPS.unseenPolicy}`,
    isTouched,
  };
}

/** The policies of these roles and resources that the apply writes with a text that cannot be read. */
export function unreadResourcePolicies(
  { resourcePolicies }: AccessModel,
  targets: Entity[],
): Doubt[] {
  return targets
    .flatMap((target) => resourcePolicies.policiesOn(target))
    .filter(({ text }) => text.becomesUnread)
    .map((attached) => doubtAbout(attached, true));
}
