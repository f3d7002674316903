import { cached, concatMap, type LayerName } from "@iam-radius/common";
import type { Presence } from "@iam-radius/contract";
import type {
  Limit,
  NormalizedStatement,
  PolicyDocument,
  PolicySet,
  StatementTable,
} from "@iam-radius/iam";
import { ANY_RESOURCE, isLimiting, LAYERS } from "@iam-radius/iam";
import type { Entity } from "../../model/entity";
import type { GrantOutcome, Prediction, Side } from "../../model/prediction";
import type { Instance } from "../../model/stack";
import type { Citation, PolicyText } from "./texts";

/** A policy that a principal has, and the grants that lead to it. */
export type AttachedPolicy = {
  text: PolicyText;
  path: GrantOutcome[];
  layer: LayerName;
  /** The policies at one level of an organisation form one limit together. */
  level?: Entity;
  /** It is assumed and no input shows it, so nothing cites it. */
  isImplied?: true;
  /** Set if the meaning of its statements depends on the principal that it is attached to. */
  perPrincipal?: {
    key: string;
    isChanged: boolean;
    normalizedIn(document: PolicyDocument, side: Side): (NormalizedStatement | undefined)[];
  };
};

/** `least` and `most` are the worst and best case after the apply. They differ only if order matters. */
export type Scenario = "before" | "least" | "most";

export const sideOf = (scenario: Scenario): Side => (scenario === "before" ? "before" : "after");

export function exists(prediction: Prediction, entity: Entity, scenario: Scenario): boolean {
  const outcome = prediction.entities.get(entity);
  if (!outcome) return true;
  return scenario === "before" ? outcome.before : outcome.after !== "absent";
}

export function presenceOf(path: GrantOutcome[], side: Side): Presence {
  if (side === "before") return path.every(({ before }) => before) ? "present" : "absent";
  if (path.every(({ after }) => after === "present")) return "present";
  return path.some(({ after }) => after === "absent") ? "absent" : "either";
}

export const isSteady = ({ fate, flaps }: GrantOutcome) => fate === "kept" && !flaps;

export function isUntouched({ text, path, perPrincipal }: AttachedPolicy): boolean {
  return !text.isChanged && !perPrincipal?.isChanged && path.every(isSteady);
}

export function causesOf({ text, path }: AttachedPolicy): Instance[] {
  return concatMap(path, ({ causes }) => causes).concat(text.causes);
}

/** Empty if the policy is not attached in that scenario, or its text cannot be read. */
export function documentsOf({ text, path }: AttachedPolicy, side: Side): PolicyDocument[] {
  if (presenceOf(path, side) === "absent") return [];
  if (side === "after") return text.after;
  return text.before ? [text.before] : [];
}

/** Whether the principal has the policy, but the inputs do not show its text or its new text. */
export function isUnread(attached: AttachedPolicy, side: Side): boolean {
  if (presenceOf(attached.path, side) === "absent") return false;
  return (
    documentsOf(attached, side).length === 0 || (side === "after" && attached.text.becomesUnread)
  );
}

/**
 * Where the result depends on order, `most` takes the order that gives the principal the most, and
 * `least` the least.
 */
export function permissionsAt(
  statementTable: StatementTable,
  attachedPolicies: AttachedPolicy[],
  scenario: Scenario,
): PolicySet {
  const side = sideOf(scenario);
  const permissions: PolicySet = { allows: [], denies: [], limits: [] };
  let limits: Map<object, Limit> | undefined;
  for (const attached of attachedPolicies) {
    const { layer, level, path } = attached;
    const versions = documentsOf(attached, side).map((document) =>
      normalizedIn(statementTable, attached, document, side),
    );
    // An unread policy may allow anything at its level.
    if (level && isUnread(attached, side)) versions.push([statementTable.everything]);
    if (versions.length === 0) continue;
    const isThere = presenceOf(path, side) === "present";
    const isLimit = LAYERS[layer].effect === "limits";
    // A boundary that depends on order limits as a whole or not at all.
    const isSure = (statement: NormalizedStatement) =>
      (isThere || (isLimit && !level && statement.allows)) &&
      (versions.length === 1 || versions.every((version) => version.includes(statement)));
    const counts = isLimit && (isThere || scenario === "least");
    const limit = counts
      ? cached((limits ??= new Map<object, Limit>()), level ?? attached, () => ({
          layer,
          allows: [],
        }))
      : undefined;
    const allows = isLimiting(attached) ? limit?.allows : permissions.allows;
    for (const statement of concatMap(versions, (version) => version)) {
      if (statement && (statement.allows === (scenario === "most") || isSure(statement)))
        (statement.allows ? allows : permissions.denies)?.push(statement);
    }
  }
  const isOpenLevel = ({ layer, allows }: Limit) =>
    layer === "organization" && allows.some(allowsEverything);
  for (const limit of limits?.values() ?? [])
    if (!isOpenLevel(limit)) permissions.limits.push(limit);
  return permissions;
}

function allowsEverything({
  actions,
  resources,
  excludesResources,
  conditions,
}: NormalizedStatement): boolean {
  return (
    actions.isOpenEnded &&
    !actions.negated &&
    !excludesResources &&
    resources.includes(ANY_RESOURCE) &&
    conditions.length === 0
  );
}

/** One for each statement. A statement that does not apply to this principal has none. */
function normalizedIn(
  statementTable: StatementTable,
  { perPrincipal }: AttachedPolicy,
  document: PolicyDocument,
  side: Side,
): (NormalizedStatement | undefined)[] {
  return perPrincipal ? perPrincipal.normalizedIn(document, side) : statementTable.of(document);
}

export type SourcedStatement = Citation & { attached: AttachedPolicy };

/** The policy and the grants through which the principal has the statement. */
export function evidenceFor(
  statementTable: StatementTable,
  attachedPolicies: AttachedPolicy[],
  normalized: NormalizedStatement,
  side: Side,
): SourcedStatement[] {
  const evidence: SourcedStatement[] = [];
  for (const attached of attachedPolicies) {
    for (const document of documentsOf(attached, side)) {
      const index = attached.isImplied
        ? -1
        : normalizedIn(statementTable, attached, document, side).indexOf(normalized);
      const statement = index < 0 ? undefined : document.statements[index];
      if (statement) evidence.push({ attached, text: attached.text, statement });
    }
  }
  return evidence;
}
