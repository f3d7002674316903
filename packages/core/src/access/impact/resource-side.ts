import { cached, isDefined, sortedBy, unique } from "../../model/collections";
import type { Entity } from "../../model/entity";
import type { PolicyDocument, Statement } from "../../model/policy-document";
import type { GrantOutcome } from "../../model/prediction";
import { statementKey } from "../../policy/meaning";
import { namesPrincipals } from "../../predict/named-principals";
import { allowing, type Clause, type Rights } from "../diff/clauses";
import type { AccessModel } from "../model";
import {
  accountIdOf,
  entitiesOf,
  exists,
  predecessorsIn,
  type Subject,
} from "../principals/subjects";
import type { PolicyText } from "../principals/texts";
import { callerOf, ownRights, requestsTo } from "../trust/callers";
import { accountOf, isGated, namesAccount, rightsOn, type Admission } from "../trust/gates";
import type { Entry, PrincipalImpact } from "./entries";

/** A role or a resource whose own policy, or whose link to a principal, changes. */
type Gate = {
  target: Entity;
  old: PolicyText;
  text: PolicyText;
  before?: PolicyDocument;
  after?: PolicyDocument;
  /** By the principal at the other end. */
  links: Map<Entity, GrantOutcome>;
};

/** One caller's position at one gate, on one side of the apply. */
type Standing = { admission: Admission; rights: Rights; text: PolicyText };

function gatesOf({ prediction, texts, routes }: AccessModel): Gate[] {
  const predecessors = predecessorsIn(prediction);
  const replaced = new Set(predecessors.values());
  const gates = [...prediction.documents.keys()].flatMap((target): Gate[] => {
    if (!namesPrincipals(target) || replaced.has(target)) return [];
    const text = texts.of(target);
    const links = [...routes.to(target, "trust"), ...routes.from(target, "resource-policy")];
    if (!text.isChanged && links.every(({ fate }) => fate === "kept")) return [];
    const old = texts.of(predecessors.get(target) ?? target);
    const otherEnd = ({ grant }: GrantOutcome) => (grant.kind === "trust" ? grant.from : grant.to);
    return [
      {
        target,
        old,
        text,
        before: exists(prediction, old.owner, "before") ? old.before : undefined,
        after: exists(prediction, target, "least") ? text.after[0] : undefined,
        links: new Map(links.map((link) => [otherEnd(link), link])),
      },
    ];
  });
  return sortedBy(gates, ({ target }) => target.id);
}

function editedStatements({ before, after }: Gate): Statement[] {
  const [old = [], current = []] = [before?.statements, after?.statements];
  const without = (some: Statement[], others: Statement[]) => {
    const keys = new Set(others.map(statementKey));
    return some.filter((statement) => !keys.has(statementKey(statement)));
  };
  return old.length && current.length
    ? [...without(old, current), ...without(current, old)]
    : [...old, ...current];
}

/** Finds who depends on a statement for a whole account: those whose own policies reach the service. */
function accountWideCallers(model: AccessModel) {
  const byService = new Map<string, Subject[]>();
  return ({ target }: Gate, statements: Statement[]): Subject[] => {
    const audiences = statements
      .map((statement) => model.gates.audienceOf(target, statement))
      .filter(
        ({ isAnyone, accounts, arnPatterns }) => (isAnyone || accounts.size) && !arnPatterns.length,
      );
    if (audiences.length === 0) return [];
    const service = target.kind === "role" ? "sts" : "kms";
    const reaches = ({ actions }: Clause) => actions.shareOf(service) !== "none";
    const able = cached(byService, service, () =>
      model.subjects.filter(
        ({ before, most, isRepresented }) =>
          !isRepresented && [...before, ...most].some(({ allows }) => allows.some(reaches)),
      ),
    );
    return able.filter((subject) =>
      audiences.some(
        (audience) =>
          audience.isAnyone || namesAccount(audience, target, accountIdOf(subject) ?? ""),
      ),
    );
  };
}

function entriesBetween(
  model: AccessModel,
  gate: Gate,
  before: Standing,
  after: Standing,
): Entry[] {
  const about = requestsTo(model, gate.target);
  const cite = ({ admission, text }: Standing, clauses: Clause[]) =>
    clauses.flatMap((clause) => {
      const statement = admission.statements.get(clause);
      return statement ? [{ text, statement }] : [];
    });
  const minus = (side: Entry["side"], had: Standing, lacked: Standing, isKnown: boolean) =>
    model.comparer
      .compare({ granted: [had.rights], missing: lacked.rights, about })
      .flatMap((permit) => {
        const { allowedBy, stoppedBy } = permit.region;
        const citations = [...cite(had, allowedBy), ...cite(lacked, stoppedBy)];
        // Without a statement of this policy behind it, it is a change of the caller's own policies.
        if (citations.length === 0) return [];
        return [{ side, permit, raced: false, flaps: false, certain: isKnown, citations }];
      });
  return [
    ...minus("lost", before, after, gate.after?.state !== "partial"),
    ...minus("gained", after, before, true),
  ];
}

function subjectImpact(model: AccessModel, gate: Gate, subject: Subject): PrincipalImpact {
  const { target, old, text, links } = gate;
  const link = links.get(subject.entity);
  const standing = (moment: "before" | "least"): Standing => {
    const caller = callerOf(subject, moment);
    const admission = model.gates.admit(
      target,
      gate[moment === "before" ? "before" : "after"],
      caller,
    );
    // The text may still hold its ARN, while AWS holds the id of a principal that is gone.
    if (moment === "least" && link?.after === "absent" && link.note) admission.direct = [];
    const rights = rightsOn(target, admission, caller, ownRights(model, subject, moment));
    return { admission, rights, text: moment === "before" ? old : text };
  };
  return {
    principals: entitiesOf(subject),
    account: subject.account,
    entries: entriesBetween(model, gate, standing("before"), standing("least")),
    unreadPolicies: [],
    causes: [...text.causes, ...(link?.causes ?? [])],
  };
}

/** An account, a service or anyone: its own policies are not ours to see. */
function partyImpact(model: AccessModel, gate: Gate, entity: Entity): PrincipalImpact {
  const standing = (document: PolicyDocument | undefined, text: PolicyText): Standing => {
    const admission = model.gates.admit(gate.target, document, { entity });
    return { admission, text, rights: rightsOn(gate.target, admission, { entity }, allowing([])) };
  };
  const [before, after] = [standing(gate.before, gate.old), standing(gate.after, gate.text)];
  const entries = entriesBetween(model, gate, before, after);
  return { principals: [entity], entries, unreadPolicies: [], causes: gate.text.causes };
}

/** What changes to trust policies, key policies and other resources' policies do to those they name. */
export function resourceSideImpacts(model: AccessModel): PrincipalImpact[] {
  const accountWide = accountWideCallers(model);
  return gatesOf(model).flatMap((gate) => {
    const { target, links } = gate;
    const statements = editedStatements(gate);
    const isEdit = [gate.old.owner, target].every((entity, index) =>
      exists(model.prediction, entity, index === 0 ? "before" : "least"),
    );
    const cut = [...links]
      .filter(([, link]) => link.note && link.fate === "lost")
      .map(([end]) => end);
    const named = [...model.gates.singledOut(target, statements), ...cut];
    const subjects = unique([
      ...named.map((entity) => model.subjectOf.get(entity)).filter(isDefined),
      ...(isEdit && isGated(target) ? accountWide(gate, statements) : []),
    ]);
    // That a new role trusts its service, or a new key its account, is no news.
    const parties = unique(
      statements.flatMap((statement) => [...model.gates.audienceOf(target, statement).nodes]),
    ).filter(
      (node) =>
        node.kind === "principal" && links.has(node) && (isEdit || node.name !== accountOf(target)),
    );
    return [
      ...subjects.map((subject) => subjectImpact(model, gate, subject)),
      ...parties.map((party) => partyImpact(model, gate, party)),
    ].filter(({ entries }) => entries.length > 0);
  });
}
