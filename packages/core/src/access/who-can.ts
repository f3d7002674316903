import type { Ability, WhoCanAnswer, WhoCanQuestion, WhoCanRow } from "@iam-radius/contract";
import { compareText, isDefined, sortedBy, unique } from "../model/collections";
import { displayName, type Entity } from "../model/entity";
import { InputError } from "../model/input-error";
import { code, named } from "../model/phrases";
import type { Prediction } from "../model/prediction";
import type { World } from "../model/stack";
import { namesPrincipals } from "../predict/named-principals";
import type { AccessData } from "./data";
import { allowing, type Clause, type Rights } from "./diff/clauses";
import { buildModel, type AccessModel } from "./model";
import { isUnconditional } from "./paths/links";
import { actionNames } from "./patterns/action-set";
import { coversResource } from "./patterns/resource";
import { evidenceFor, isUnread, type Moment } from "./principals/holdings";
import { accountIdOf, entityAt, type Subject } from "./principals/subjects";
import type { Citation } from "./principals/texts";
import { callerOf, requestsTo } from "./trust/callers";
import { isGated, rightsOn } from "./trust/gates";

/** `target` is the role, key or other resource of the question, where its policy is in the inputs. */
type Inquiry = { model: AccessModel; about: Clause; target?: Entity };
type Finding = { ability: Ability; citations: Citation[] };

const ORDER: Ability[] = ["yes", "raced", "partly", "conditional", "unknown", "no"];

const partyOf = (entity: Entity) => ({
  id: entity.id,
  kind: entity.kind,
  name: displayName(entity),
});

function targetOf(model: AccessModel, about: Clause): Entity | undefined {
  return [...model.prediction.documents.keys()].filter(namesPrincipals).find((entity) => {
    const { actions, resources } = requestsTo(model, entity);
    const isAsked = (asked: Clause["resources"][number]) =>
      resources.some((own) => coversResource(own, asked));
    return entity.arn && about.resources.every(isAsked) && actions.mayOverlap(about.actions);
  });
}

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

function abilityOf(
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

function findingAt(inquiry: Inquiry, subject: Subject, moment: Moment): Finding {
  const { model, target } = inquiry;
  const side = moment === "before" ? "before" : "after";
  const originals = new Map<Clause, Clause>();
  const resolve = (clause: Clause) => {
    const resolved = withCaller(model, subject, clause);
    originals.set(resolved, clause);
    return resolved;
  };
  const own = subject[moment].map(({ allows, denies, limits }) => ({
    allows: allows.map(resolve),
    denies: denies.map(resolve),
    limits: limits.map((limit) => limit.map(resolve)),
  }));
  const holdings = subject.policies;
  const citeOwn = (clauses: Clause[]) =>
    clauses.flatMap((each) =>
      evidenceFor(model.clauses, holdings, originals.get(each) ?? each, side),
    );
  const orUnknown = (ability: Ability) =>
    ability === "no" && holdings.some((holding) => isUnread(holding, side)) ? "unknown" : ability;

  const byOwn = abilityOf(inquiry, own);
  const text = target && model.texts.of(target);
  const document = side === "before" ? text?.before : text?.after[0];
  if (!target || !text || !document) {
    return { ability: orUnknown(byOwn.ability), citations: citeOwn(byOwn.allowedBy) };
  }
  const caller = callerOf(subject, moment);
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

function rowOf(inquiry: Inquiry, subject: Subject): WhoCanRow[] {
  const [before, least] = [
    findingAt(inquiry, subject, "before"),
    findingAt(inquiry, subject, "least"),
  ];
  const most = subject.most === subject.least ? least : findingAt(inquiry, subject, "most");
  if (before.ability === "no" && most.ability === "no") return [];
  const entity = entityAt(subject, "most");
  const citations = most.citations.length > 0 ? most.citations : before.citations;
  const through = citations.map(({ text, statement }) => ({
    policy: partyOf(text.owner),
    position: statement.index + 1,
    sid: statement.sid,
  }));
  return [
    {
      principal: partyOf(entity),
      account: subject.account,
      before: before.ability,
      after: least.ability === most.ability ? least.ability : "raced",
      through: [
        ...new Map(through.map((each) => [`${each.policy.id} ${each.position}`, each])).values(),
      ],
      workloads: sortedBy(inquiry.model.routes.workloadsOf([entity]), ({ id }) => id).map(partyOf),
    },
  ];
}

/** Accounts, services and anyone, whom the target's own policy lets in. */
function outsiderRows(inquiry: Inquiry): WhoCanRow[] {
  const { model, target } = inquiry;
  if (!target) return [];
  const text = model.texts.of(target);
  const documents = [text.before, text.after[0]];
  const statements = documents.flatMap((document) => document?.statements ?? []);
  const nodes = statements.flatMap((statement) => [
    ...model.gates.audienceOf(target, statement).nodes,
  ]);
  const outsiders = unique(nodes).filter(
    ({ kind, name }) => kind === "principal" && name !== target.account?.id,
  );
  return outsiders.flatMap((entity) => {
    const [before = "no", after = "no"] = documents.map((document) => {
      const admission = model.gates.admit(target, document, { entity });
      return abilityOf(inquiry, rightsOn(target, admission, { entity }, allowing([]))).ability;
    });
    const row = { principal: partyOf(entity), before, after, through: [], workloads: [] };
    return before === "no" && after === "no" ? [] : [row];
  });
}

function caveatsOf({ model, target }: Inquiry, data: AccessData, action: string): string[] {
  const isKnown = actionNames(action).every((name) => data.catalogue.expand(name)[0]?.level);
  const unread = model.subjects
    .flatMap(({ holdings }) => holdings)
    .filter((holding) => isUnread(holding, "before") || isUnread(holding, "after"))
    .map(({ text }) => text.owner);
  return [
    isKnown ? [] : `AWS's catalogue has no action ${code(action)}. Check its spelling.`,
    unread.length > 0 ? `The inputs do not show the text of ${named(unread)}.` : [],
    target
      ? []
      : "No policy on the resource itself is in the inputs, so only principals' own policies count.",
    "Only principals in the inputs are listed, and organisation policies are not read.",
  ].flat();
}

function checked({ action, resource }: WhoCanQuestion): WhoCanQuestion {
  const question = { action: action.trim(), resource: resource.trim() };
  if (!/^(\*|[\w*?-]+:[\w*?-]+)$/.test(question.action)) {
    throw new InputError("malformed", "Give the action with its service, such as s3:GetObject.");
  }
  if (question.resource !== "*" && !question.resource.startsWith("arn:")) {
    throw new InputError("malformed", "Give the resource as an ARN, or * for any resource.");
  }
  return question;
}

/** Who can take an action on a resource, before and after. Both may hold wildcards. */
export function answerWhoCan(
  world: World,
  prediction: Prediction,
  data: AccessData,
  given: WhoCanQuestion,
): WhoCanAnswer {
  const { action, resource } = checked(given);
  const model = buildModel(world, prediction, data);
  const about = model.clauses.about([action], [resource]);
  const inquiry = { model, about, target: targetOf(model, about) };
  const rows = [
    ...model.subjects
      .filter(({ isRepresented }) => !isRepresented)
      .flatMap((subject) => rowOf(inquiry, subject)),
    ...outsiderRows(inquiry),
  ].sort(
    (a, b) =>
      Number(a.before === a.after) - Number(b.before === b.after) ||
      ORDER.indexOf(a.before) - ORDER.indexOf(b.before) ||
      compareText(a.principal.name, b.principal.name),
  );
  const caveats = caveatsOf(inquiry, data, action);
  return { action, resource, compares: world.mode !== "audit", rows, caveats };
}
