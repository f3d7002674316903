import type { Presence } from "@iam-radius/contract";
import { concatMap } from "../../model/collections";
import type { PolicyDocument } from "../../model/policy-document";
import type { GrantOutcome } from "../../model/prediction";
import type { Instance } from "../../model/stack";
import type { Clause, Clauses, Permissions } from "../diff/clauses";
import type { Citation, PolicyText } from "./texts";

/** A policy that a principal has, and the grants that lead to it. */
export type Holding = { text: PolicyText; path: GrantOutcome[]; isBoundary: boolean };

/** After the apply, `least` and `most` differ only where a race decides. */
export type Moment = "before" | "least" | "most";

export function presenceOf(path: GrantOutcome[], side: "before" | "after"): Presence {
  if (side === "before") return path.every(({ before }) => before) ? "present" : "absent";
  if (path.every(({ after }) => after === "present")) return "present";
  return path.some(({ after }) => after === "absent") ? "absent" : "either";
}

export const isSteady = ({ fate, flaps }: GrantOutcome) => fate === "kept" && !flaps;

export function isUntouched({ text, path }: Holding): boolean {
  return !text.isChanged && path.every(isSteady);
}

export function causesOf({ text, path }: Holding): Instance[] {
  return [...path.flatMap(({ causes }) => causes), ...text.causes];
}

/** Empty if the holding is not there, or its text cannot be read. */
export function documentsOf({ text, path }: Holding, side: "before" | "after"): PolicyDocument[] {
  if (presenceOf(path, side) === "absent") return [];
  if (side === "after") return text.after;
  return text.before ? [text.before] : [];
}

/** The holding is there, and some of what it says cannot be read. */
export function isUnread(holding: Holding, side: "before" | "after"): boolean {
  if (presenceOf(holding.path, side) === "absent") return false;
  return (
    documentsOf(holding, side).length === 0 || (side === "after" && holding.text.becomesUnread)
  );
}

/** A race is settled in the principal's favour for `most`, and against it for `least`. */
export function permissionsAt(clauses: Clauses, holdings: Holding[], moment: Moment): Permissions {
  const side = moment === "before" ? "before" : "after";
  const permissions: Permissions = { allows: [], denies: [], limits: [] };
  for (const holding of holdings) {
    const versions = documentsOf(holding, side).map((document) => clauses.of(document));
    if (versions.length === 0) continue;
    const isThere = presenceOf(holding.path, side) === "present";
    const isSure = (clause: Clause) =>
      (isThere || (holding.isBoundary && clause.allows)) &&
      (versions.length === 1 || versions.every((version) => version.includes(clause)));
    const allows = holding.isBoundary ? [] : permissions.allows;
    for (const clause of concatMap(versions, (version) => version)) {
      const helps = clause.allows === (moment === "most");
      if (helps || isSure(clause)) (clause.allows ? allows : permissions.denies).push(clause);
    }
    if (holding.isBoundary && (isThere || moment === "least")) permissions.limits.push(allows);
  }
  return permissions;
}

export type Evidence = Citation & { holding: Holding };

/** Where the principal has the clause from. */
export function evidenceFor(
  clauses: Clauses,
  holdings: Holding[],
  clause: Clause,
  side: "before" | "after",
): Evidence[] {
  const evidence: Evidence[] = [];
  for (const holding of holdings) {
    for (const document of documentsOf(holding, side)) {
      const index = clauses.of(document).indexOf(clause);
      const statement = index < 0 ? undefined : document.statements[index];
      if (statement) evidence.push({ holding, text: holding.text, statement });
    }
  }
  return evidence;
}
