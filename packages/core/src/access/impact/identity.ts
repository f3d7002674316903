import { unique } from "../../model/collections";
import { allowing, type Clause } from "../diff/clauses";
import type { Permit } from "../diff/permits";
import type { AccessModel } from "../model";
import {
  causesOf,
  documentsOf,
  evidenceFor,
  isUnread,
  isUntouched,
  permissionsAt,
  type Evidence,
  type Holding,
} from "../principals/holdings";
import { entitiesOf, type Subject } from "../principals/subjects";
import type { PrincipalImpact, Entry, Side } from "./entries";
import { findGaps } from "./gaps";

/** What the changed policies stop giving, and a policy that stays as it is still gives. */
function findKept({ clauses, comparer }: AccessModel, { routes, least }: Subject): Permit[] {
  const changed = routes.flat().filter((holding) => !holding.isBoundary && !isUntouched(holding));
  const standing = least.map((way, index) => ({
    ...way,
    allows: permissionsAt(clauses, routes[index]?.filter(isUntouched) ?? [], "least").allows,
  }));
  return comparer.compare({
    granted: [allowing(permissionsAt(clauses, changed, "before").allows), standing],
    missing: allowing(permissionsAt(clauses, changed, "least").allows),
  });
}

function evidenceOf(model: AccessModel, holdings: Holding[], side: Side, { region }: Permit) {
  const find = (among: Holding[], sought: Clause[], when: "before" | "after"): Evidence[] =>
    sought.flatMap((clause) => evidenceFor(model.clauses, among, clause, when));
  const granting = holdings.filter(({ isBoundary }) => !isBoundary);
  if (side === "kept")
    return find(granting.filter(isUntouched), region.allowedBy.slice(1), "after");
  const [had, lacked] =
    side === "gained" ? (["after", "before"] as const) : (["before", "after"] as const);
  return [
    ...find(granting, region.allowedBy.slice(0, 1), had),
    ...region.stoppedBy.flatMap((clause) =>
      find(
        holdings.filter(({ isBoundary }) => isBoundary || !clause.allows),
        [clause],
        lacked,
      ),
    ),
  ];
}

/** Some policy on that side is unread or known in part, so it may give what seems to be missing. */
function mayHideAccess(holdings: Holding[], side: "before" | "after"): boolean {
  return holdings.some(
    (holding) =>
      isUnread(holding, side) || documentsOf(holding, side).some(({ state }) => state !== "known"),
  );
}

/** What a subject's own policies, groups and boundary allow, before against after. */
export function identityImpact(model: AccessModel, subject: Subject): PrincipalImpact {
  const { before, least, most } = subject;
  const { comparer } = model;
  const holdings = subject.routes.flat();
  const changed = holdings.filter((holding) => !isUntouched(holding));

  const entriesOf = (side: Side, permits: Permit[], raced = false): Entry[] =>
    permits.map((permit) => {
      const citations = evidenceOf(model, holdings, side, permit);
      const grants = citations.flatMap(({ holding }) => holding.path);
      const isOpen =
        side !== "kept" && mayHideAccess(holdings, side === "gained" ? "before" : "after");
      const certain = !raced && !isOpen && grants.every((grant) => grant.certain);
      return { side, permit, raced, flaps: grants.some(({ flaps }) => flaps), certain, citations };
    });

  const entries = [
    ...entriesOf("lost", comparer.compare({ granted: [before], missing: most })),
    ...entriesOf("gained", comparer.compare({ granted: [least], missing: before })),
    ...entriesOf("interrupted", findGaps(model, subject)),
    ...entriesOf("kept", changed.length < holdings.length ? findKept(model, subject) : []),
  ];
  if (least !== most) {
    const mayLose = comparer.compare({ granted: [before, most], missing: least });
    const mayGain = comparer.compare({ granted: [most], missing: [...before, ...least] });
    entries.push(...entriesOf("lost", mayLose, true), ...entriesOf("gained", mayGain, true));
  }
  const unread = changed.filter((each) => isUnread(each, "before") || isUnread(each, "after"));
  return {
    principals: entitiesOf(subject),
    account: subject.account,
    entries,
    unreadPolicies: unique(unread.map(({ text }) => text.owner)),
    causes: unique(changed.flatMap(causesOf)),
  };
}
