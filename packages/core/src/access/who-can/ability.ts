import { isDefined, unique } from "@iam-radius/common";
import type { Ability } from "@iam-radius/contract";
import type { Entity } from "../../model/entity";
import { allowing, type Clause, type Rights } from "../diff/clauses";
import type { AccessModel } from "../model";
import { isUnconditional } from "../paths/links";
import { evidenceFor, isUnread, type Scenario } from "../principals/held-policies";
import { accountIdOf, type Subject } from "../principals/subjects";
import type { Citation } from "../principals/texts";
import { callerOf } from "../trust/callers";
import { isGated, rightsOn } from "../trust/gates";

/** `target` is the role, key or other resource of the question, where its policy is in the inputs. */
export type Inquiry = { model: AccessModel; about: Clause; target?: Entity };
type Grounds = { ability: Ability; citations: Citation[] };

/** The variables that stand for the caller itself are known. */
function withCaller({ clauses }: AccessModel, subject: Subject, clause: Clause): Clause {
  if (!clause.resources.some(({ isOpen }) => isOpen)) return clause;
  const { kind, name } = subject.entity;
  const spell = (text: string) =>
    text
      .replace(/\$\{aws:username\}/gi, (variable) => (kind === "user" && name) || variable)
      .replace(/\$\{aws:PrincipalAccount\}/gi, (variable) => accountIdOf(subject) ?? variable);
  return clauses.withResources(
    clause,
    clause.resources.map(({ text }) => spell(text)),
  );
}

export function abilityOf(
  { model, about }: Inquiry,
  rights: Rights,
): { ability: Ability; allowedBy: Clause[] } {
  const permits = model.comparer.compare({ granted: [rights], missing: [], about });
  const rest = model.comparer.compare({ granted: [allowing([about])], missing: rights, about });
  const isSure = permits.some(
    ({ region }) =>
      isUnconditional(region) && ![...region.within, ...region.except].some(({ isOpen }) => isOpen),
  );
  const some: Ability = rest.length === 0 ? "yes" : isSure ? "partly" : "conditional";
  const allowedBy = unique(permits.flatMap(({ region }) => region.allowedBy));
  return { ability: permits.length === 0 ? "no" : some, allowedBy };
}

export function abilityAt(inquiry: Inquiry, subject: Subject, scenario: Scenario): Grounds {
  const { model, target } = inquiry;
  const side = scenario === "before" ? "before" : "after";
  const originals = new Map<Clause, Clause>();
  const resolve = (clause: Clause) => {
    const resolved = withCaller(model, subject, clause);
    originals.set(resolved, clause);
    return resolved;
  };
  const own = subject[scenario].map(({ allows, denies, limits }) => ({
    allows: allows.map(resolve),
    denies: denies.map(resolve),
    limits: limits.map((limit) => ({ ...limit, allows: limit.allows.map(resolve) })),
  }));
  const heldPolicies = subject.policies;
  const citeOwn = (clauses: Clause[]) =>
    clauses.flatMap((each) =>
      evidenceFor(model.clauses, heldPolicies, originals.get(each) ?? each, side),
    );
  const orUnknown = (ability: Ability) =>
    ability === "no" && heldPolicies.some((held) => isUnread(held, side)) ? "unknown" : ability;

  const byOwn = abilityOf(inquiry, own);
  const text = target && model.texts.of(target);
  const document = side === "before" ? text?.before : text?.after[0];
  if (!target || !text || !document) {
    return { ability: orUnknown(byOwn.ability), citations: citeOwn(byOwn.allowedBy) };
  }
  const caller = callerOf(subject, scenario);
  const admission = model.gates.admit(target, document, caller);
  const { ability, allowedBy } = abilityOf(inquiry, rightsOn(target, admission, caller, own));
  const statements = allowedBy.map((clause) => admission.statements.get(clause)).filter(isDefined);
  const isShut = isGated(target) && admission.direct.length + admission.viaAccount.length === 0;
  const citations = [
    ...citeOwn(byOwn.allowedBy),
    ...statements.map((statement) => ({ text, statement })),
  ];
  return {
    ability: isShut ? "no" : orUnknown(ability),
    citations: ability === "no" ? [] : citations,
  };
}
