import { concatMap, type LayerName } from "@iam-radius/common";
import type { Presence } from "@iam-radius/contract";
import type { PolicyDocument } from "../../model/policy-document";
import type { GrantOutcome } from "../../model/prediction";
import type { Instance } from "../../model/stack";
import type { Clause, Clauses, Permissions } from "../diff/clauses";
import { isLimiting } from "../layers";
import type { Citation, PolicyText } from "./texts";

/** A policy that a principal has, and the grants that lead to it. */
export type HeldPolicy = { text: PolicyText; path: GrantOutcome[]; layer: LayerName };

/** After the apply, `least` and `most` differ only where a race decides. */
export type Scenario = "before" | "least" | "most";

export function presenceOf(path: GrantOutcome[], side: "before" | "after"): Presence {
  if (side === "before") return path.every(({ before }) => before) ? "present" : "absent";
  if (path.every(({ after }) => after === "present")) return "present";
  return path.some(({ after }) => after === "absent") ? "absent" : "either";
}

export const isSteady = ({ fate, flaps }: GrantOutcome) => fate === "kept" && !flaps;

export function isUntouched({ text, path }: HeldPolicy): boolean {
  return !text.isChanged && path.every(isSteady);
}

export function causesOf({ text, path }: HeldPolicy): Instance[] {
  return [...path.flatMap(({ causes }) => causes), ...text.causes];
}

/** Empty if the holding is not there, or its text cannot be read. */
export function documentsOf(
  { text, path }: HeldPolicy,
  side: "before" | "after",
): PolicyDocument[] {
  if (presenceOf(path, side) === "absent") return [];
  if (side === "after") return text.after;
  return text.before ? [text.before] : [];
}

/** The holding is there, and some of what it says cannot be read. */
export function isUnread(held: HeldPolicy, side: "before" | "after"): boolean {
  if (presenceOf(held.path, side) === "absent") return false;
  return documentsOf(held, side).length === 0 || (side === "after" && held.text.becomesUnread);
}

/** A race is settled in the principal's favour for `most`, and against it for `least`. */
export function permissionsAt(
  clauses: Clauses,
  heldPolicies: HeldPolicy[],
  scenario: Scenario,
): Permissions {
  const side = scenario === "before" ? "before" : "after";
  const permissions: Permissions = { allows: [], denies: [], limits: [] };
  for (const held of heldPolicies) {
    const versions = documentsOf(held, side).map((document) => clauses.of(document));
    if (versions.length === 0) continue;
    const isThere = presenceOf(held.path, side) === "present";
    const isSure = (clause: Clause) =>
      (isThere || (isLimiting(held) && clause.allows)) &&
      (versions.length === 1 || versions.every((version) => version.includes(clause)));
    const allows = isLimiting(held) ? [] : permissions.allows;
    for (const clause of concatMap(versions, (version) => version)) {
      const helps = clause.allows === (scenario === "most");
      if (helps || isSure(clause)) (clause.allows ? allows : permissions.denies).push(clause);
    }
    if (isLimiting(held) && (isThere || scenario === "least"))
      permissions.limits.push({ layer: held.layer, allows });
  }
  return permissions;
}

export type Evidence = Citation & { held: HeldPolicy };

/** Where the principal has the clause from. */
export function evidenceFor(
  clauses: Clauses,
  heldPolicies: HeldPolicy[],
  clause: Clause,
  side: "before" | "after",
): Evidence[] {
  const evidence: Evidence[] = [];
  for (const held of heldPolicies) {
    for (const document of documentsOf(held, side)) {
      const index = clauses.of(document).indexOf(clause);
      const statement = index < 0 ? undefined : document.statements[index];
      if (statement) evidence.push({ held, text: held.text, statement });
    }
  }
  return evidence;
}
