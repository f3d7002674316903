import { endsOf, isDefined, sortedBy, unique } from "@iam-radius/common";
import { namesPrincipals, type Entity } from "../../model/entity";
import type { PolicyDocument, Statement } from "../../model/policy-document";
import type { GrantOutcome } from "../../model/prediction";
import { statementKey } from "../../policy/meaning";
import { allowing, type Clause, type Rights } from "../diff/clauses";
import type { AccessModel } from "../model";
import type { Links } from "../paths/links";
import { entitiesOf, exists, predecessorsIn, type Subject } from "../principals/subjects";
import { isWhole, type PolicyText } from "../principals/texts";
import { callerOf, ownRights, requestsTo } from "../trust/callers";
import { accountOf, isGated, rightsOn, type Admission } from "../trust/gates";
import { AccountWideCallers } from "./account-wide";
import type { ImpactLine, PrincipalImpact } from "./lines";

/** A role or a resource whose own policy, or whose link to a principal, changes. */
type Gate = {
  target: Entity;
  old: PolicyText;
  text: PolicyText;
  before?: PolicyDocument;
  after?: PolicyDocument;
  /** The target is there before and after. */
  isEdit: boolean;
  /** By the principal at the other end. */
  links: Map<Entity, GrantOutcome>;
};

/** One caller's position at one gate, on one side of the apply. */
type Standing = { admission: Admission; rights: Rights; text: PolicyText };

/** The text still holds its ARN, while AWS holds the id of a principal that is gone. */
const isStale = ({ note, fate }: GrantOutcome) => note === "stale" && fate === "lost";

function gatesOf({ prediction, texts, routes }: AccessModel): Gate[] {
  const predecessors = predecessorsIn(prediction);
  const replaced = new Set(predecessors.values());
  const gates = [...prediction.documents.keys()].flatMap((target): Gate[] => {
    if (!namesPrincipals(target) || replaced.has(target)) return [];
    const text = texts.of(target);
    const links = [...routes.to(target, "trust"), ...routes.from(target, "resource-policy")];
    if (!text.isChanged && links.every(({ fate }) => fate === "kept")) return [];
    // That a new role trusts its service is no news, and the graph has no edge for it.
    if (links.length === 0 && !(text.before && text.after[0])) return [];
    const old = texts.of(predecessors.get(target) ?? target);

    const [was, is] = [
      exists(prediction, old.owner, "before"),
      exists(prediction, target, "least"),
    ];
    return [
      {
        target,
        old,
        text,
        before: was ? old.before : undefined,
        after: is ? text.after[0] : undefined,
        isEdit: was && is,
        links: new Map(links.map((link) => [endsOf(link.grant).holder, link])),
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

function entriesBetween(
  model: AccessModel,
  gate: Gate,
  before: Standing,
  after: Standing,
): ImpactLine[] {
  const about = requestsTo(model, gate.target);
  const cite = ({ admission, text }: Standing, clauses: Clause[]) =>
    clauses.flatMap((clause) => {
      const statement = admission.statements.get(clause);
      return statement ? [{ text, statement }] : [];
    });
  const minus = (side: ImpactLine["side"], had: Standing, lacked: Standing, isKnown: boolean) =>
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
    ...minus("lost", before, after, !gate.after || isWhole(gate.after)),
    ...minus("gained", after, before, true),
  ];
}

function subjectImpact(model: AccessModel, gate: Gate, subject: Subject): PrincipalImpact {
  const { target, old, text, links } = gate;
  const link = links.get(subject.entity);
  const standing = (scenario: "before" | "least"): Standing => {
    const caller = callerOf(subject, scenario);
    const admission = model.gates.admit(
      target,
      gate[scenario === "before" ? "before" : "after"],
      caller,
    );
    if (scenario === "least" && link && isStale(link)) admission.direct = [];
    const rights = rightsOn(target, admission, caller, ownRights(model, subject, scenario));
    return { admission, rights, text: scenario === "before" ? old : text };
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
export function resourceSideImpacts(model: AccessModel, assumes: Links[]): PrincipalImpact[] {
  const gates = gatesOf(model);
  const editCount = gates.filter(({ isEdit }) => isEdit).length;
  const accountWide = new AccountWideCallers(model, assumes, editCount);
  return gates.flatMap((gate) => {
    const { target, links, isEdit } = gate;
    const statements = editedStatements(gate);
    const stale = [...links].filter(([, link]) => isStale(link)).map(([end]) => end);
    const named = [...model.gates.singledOut(target, statements), ...stale];
    const subjects = unique([
      ...named.map((entity) => model.subjectOf.get(entity)).filter(isDefined),
      ...(isEdit && isGated(target) ? accountWide.of(target, statements) : []),
    ]);
    // That a new role or key names its own account is no news.
    const isParty = (node: Entity) =>
      node.kind === "principal" && links.has(node) && (isEdit || node.name !== accountOf(target));
    const nodes = statements.flatMap((each) => [...model.gates.audienceOf(target, each).nodes]);
    return [
      ...subjects.map((subject) => subjectImpact(model, gate, subject)),
      ...unique(nodes.filter(isParty)).map((party) => partyImpact(model, gate, party)),
    ].filter(({ entries }) => entries.length > 0);
  });
}
