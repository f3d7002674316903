// Where a principal may have access that the inputs do not show.
import {
  code,
  concatMap,
  hasPlaceholder,
  oncePer,
  senseOf,
  solePlaceholder,
  startsWithPlaceholder,
} from "@iam-radius/common";
import type { NormalizedStatement } from "@iam-radius/iam";
import type { Entity } from "../../model/entity";
import { lookedUpBy } from "../../model/looked-up";
import { nodeOfPrincipal } from "../../predict/named-principals";
import { hasUnseenPolicies } from "../impact/doubts";
import type { AccessModel } from "../model";
import { ASSUME } from "../paths/assume";
import {
  exists,
  isSteady,
  isUntouched,
  type SourcedStatement,
} from "../principals/attached-policies";
import { accountIdOf, type Principal } from "../principals/principal";
import { principalsAllowed } from "../principals/shortlist";
import { accountOf } from "../resource-policies/named-principals";
import { theEntity } from "../wording";
import { NEXT_STEPS } from "./next-steps";
import { doubtAbout, isUnclear, type Doubt } from "./violation";

/** `isInOtherRole`: the access would be that of a role which it assumes, so its own Denies do not limit it. */
export type UnseenAccess = Doubt & { principal: Principal; isInOtherRole?: true };

function unreadPolicies(principal: Principal): Doubt[] {
  return principal.policies
    .filter(isUnclear)
    .map((attached) => doubtAbout(attached, !isUntouched(attached)));
}

/** The groups and permission sets that it belongs to, and whose policies no input shows. */
export function unseenGroups({ prediction }: AccessModel, { entity }: Principal): Doubt[] {
  return prediction
    .grantsAt(entity)
    .filter(({ grant, after }) => grant.from === entity && after !== "absent")
    .filter(({ grant }) => senseOf(grant) === "joins" && hasUnseenPolicies(grant.to))
    .map((outcome) => ({
      reason: `The inputs do not show the policies of ${theEntity(outcome.grant.to)}, which could decide it. ${NEXT_STEPS.unseen}`,
      isTouched: !isSteady(outcome),
    }));
}

/** The roles that the change lets it assume, where the inputs lack them or cannot place them in an account. */
function unseenRoles(model: AccessModel, principal: Principal): UnseenAccess[] {
  if (!principal.isTouched) return [];
  const about = model.statementTable.about([ASSUME.action], ["*"]);
  const gained = model.comparer.compare({
    granted: [principal.most],
    missing: principal.before,
    about,
  });
  const isPlaced = (role: Entity) =>
    accountOf(role) === accountIdOf(principal) ||
    !!(role.account?.id && principal.entity.account?.id);
  const isShown = (role: Entity) => !!role.definedBy && !hasUnseenPolicies(role) && isPlaced(role);
  return gained
    .flatMap(({ resources }) => resources)
    .filter(
      (arn) =>
        (arn.includes(":role/") || startsWithPlaceholder(arn)) &&
        !model.namedPrincipals.matching([arn]).some(isShown),
    )
    .map((arn) => ({
      principal,
      reason: `The inputs do not show what ${code(arn)} may do, and ${theEntity(principal.entity)} may now assume it. ${NEXT_STEPS.unseen}`,
      isTouched: true,
      isInOtherRole: true,
    }));
}

/** What the change touches comes first. */
export const unseenAccessIn = oncePer((model: AccessModel): UnseenAccess[] => {
  const ofPolicies = concatMap(model.principals, (principal) =>
    [...unreadPolicies(principal), ...unseenGroups(model, principal)].map((doubt) => ({
      ...doubt,
      principal,
    })),
  );
  const ofRoles = concatMap(principalsAllowed(model, [ASSUME.action]), (principal) =>
    unseenRoles(model, principal),
  );
  return [...ofPolicies, ...ofRoles].sort((a, b) => Number(b.isTouched) - Number(a.isTouched));
});

/** The principals that the policy of a role or a resource allows, and that only the apply can name. */
export function unknownPrincipalsAt(
  model: AccessModel,
  target: Entity,
  about: NormalizedStatement,
): Doubt[] {
  const unknownIn = (statements: SourcedStatement[]) =>
    statements
      .filter(({ statement }) => statement.effect === "Allow")
      .filter(({ statement }) =>
        model.statementTable.actionsOf(statement.actions).mayOverlap(about.actions),
      )
      .flatMap(({ statement, text }) =>
        (statement.principals?.values ?? []).filter(
          (principal) =>
            principal.type === "AWS" &&
            hasPlaceholder(principal.value) &&
            !isOwnRoot(target, principal.value) &&
            (lookedUpBy(principal.value) !== undefined ||
              !nodeOfPrincipal(model.world.directory, text.owner, principal)),
        ),
      )
      .map(({ value }) => value);
  if (!exists(model.prediction, target, "most")) return [];
  const old = unknownIn(model.resourcePolicies.at(target, "before").statements);
  return unknownIn(model.resourcePolicies.at(target, "most").statements).map((value) => ({
    reason: `The inputs do not show who ${code(value)} is, whom ${theEntity(target)} lets in. ${NEXT_STEPS.unknownValue}`,
    isTouched: !old.includes(value),
  }));
}

/** The account's own id is often read from a data source, and is then unknown too. */
function isOwnRoot({ account }: Entity, principal: string): boolean {
  const isOwnId = principal.includes(account?.standIn ?? "aws_caller_identity");
  return isOwnId && (principal.endsWith(":root") || solePlaceholder(principal) !== undefined);
}
