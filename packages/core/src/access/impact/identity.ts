import { cached, concatMap, unique } from "../../model/collections";
import { allowing, type Clause, type Rights } from "../diff/clauses";
import type { Permit } from "../diff/permits";
import type { AccessModel } from "../model";
import {
  causesOf,
  documentsOf,
  evidenceFor,
  isUnread,
  isUntouched,
  permissionsAt,
  type Holding,
} from "../principals/holdings";
import { entitiesOf, type Subject } from "../principals/subjects";
import { isWhole } from "../principals/texts";
import { rightsGivenTo } from "../trust/given-rights";
import type { PrincipalImpact, Entry, Side } from "./entries";
import { findGaps } from "./gaps";
import { likenessFinder } from "./likeness";

/** What the changed policies stop giving, and a policy that stays as it is still gives. */
function findKept({ clauses, comparer }: AccessModel, subject: Subject): Permit[] {
  const changed = subject.policies.filter((holding) => !isUntouched(holding));
  const had = permissionsAt(clauses, changed, "before").allows;
  if (had.length === 0 || changed.length === subject.policies.length) return [];
  const standing = subject.least.map(({ denies, limits }, index) => {
    const untouched = subject.routes[index]?.filter(isUntouched) ?? [];
    return { allows: permissionsAt(clauses, untouched, "least").allows, denies, limits };
  });
  return comparer.compare({
    granted: [allowing(had), standing],
    missing: allowing(permissionsAt(clauses, changed, "least").allows),
  });
}

function evidenceOf({ clauses }: AccessModel, subject: Subject, side: Side, { region }: Permit) {
  const find = (among: Holding[], sought: Clause | undefined, when: "before" | "after") =>
    sought ? evidenceFor(clauses, among, sought, when) : [];
  const { holdings, policies } = subject;
  if (side === "kept") return find(policies.filter(isUntouched), region.allowedBy[1], "after");
  const stopping = concatMap(region.stoppedBy, (clause) => {
    const among = holdings.filter(({ isBoundary }) => isBoundary || !clause.allows);
    return find(among, clause, side === "gained" ? "before" : "after");
  });
  return find(policies, region.allowedBy[0], side === "gained" ? "after" : "before").concat(
    stopping,
  );
}

/** Some policy on that side is unread or known in part, so it may give what seems to be missing. */
function mayHideAccess(holdings: Holding[], side: "before" | "after"): boolean {
  return holdings.some(
    (holding) =>
      isUnread(holding, side) ||
      documentsOf(holding, side).some((each) => !isWhole(holding.text, each)),
  );
}

function entriesFor(model: AccessModel, subject: Subject): Entry[] {
  const { before, least, most, holdings } = subject;
  const { comparer } = model;

  const entriesOf = (side: Side, permits: Permit[], raced = false): Entry[] =>
    permits.map((permit) => {
      const citations = evidenceOf(model, subject, side, permit);
      const grants = concatMap(citations, ({ holding }) => holding.path);
      const isOpen =
        side !== "kept" && mayHideAccess(holdings, side === "gained" ? "before" : "after");
      const certain = !raced && !isOpen && grants.every((grant) => grant.certain);
      return { side, permit, raced, flaps: grants.some(({ flaps }) => flaps), certain, citations };
    });

  const orGiven = (rights: Rights, moment: "before" | "least") =>
    rightsGivenTo(model, subject, moment).concat(rights);
  const entries = [
    ...entriesOf("lost", comparer.compare({ granted: [before], missing: orGiven(most, "least") })),
    ...entriesOf(
      "gained",
      comparer.compare({ granted: [least], missing: orGiven(before, "before") }),
    ),
    ...entriesOf("interrupted", findGaps(model, subject)),
    ...entriesOf("kept", findKept(model, subject)),
  ];
  if (least !== most) {
    const mayLose = comparer.compare({ granted: [before, most], missing: least });
    const mayGain = comparer.compare({ granted: [most], missing: [...before, ...least] });
    entries.push(...entriesOf("lost", mayLose, true), ...entriesOf("gained", mayGain, true));
  }
  return entries;
}

/** What each subject's own policies, groups and boundary allow, before against after. */
export function identityImpacts(model: AccessModel, subjects: Subject[]): PrincipalImpact[] {
  const likenessOf = likenessFinder(model);
  const shared = new Map<string, Entry[]>();
  return subjects.map((subject) => {
    const likeness = likenessOf(subject);
    const workOut = () => entriesFor(model, subject);
    const changed = subject.holdings.filter((holding) => !isUntouched(holding));
    const unread = changed.filter((each) => isUnread(each, "before") || isUnread(each, "after"));
    return {
      principals: entitiesOf(subject),
      account: subject.account,
      entries: likeness === undefined ? workOut() : cached(shared, likeness, workOut),
      unreadPolicies: unique(unread.map(({ text }) => text.owner)),
      causes: unique(concatMap(changed, causesOf)),
    };
  });
}
