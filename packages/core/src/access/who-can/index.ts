import { code, compareText, sortedBy, unique } from "@iam-radius/common";
import type { Ability, WhoCanAnswer, WhoCanQuestion, WhoCanRow } from "@iam-radius/contract";
import { displayName, named, namesPrincipals, type Entity } from "../../model/entity";
import { InputError } from "../../model/input-error";
import type { Prediction } from "../../model/prediction";
import type { World } from "../../model/stack";
import type { AccessData } from "../data";
import { allowing, type Clause } from "../diff/clauses";
import { buildModel, type AccessModel } from "../model";
import { actionName, actionNames } from "../patterns/action-set";
import { coversResource } from "../patterns/resource";
import { isUnread } from "../principals/held-policies";
import { entityAt, type Subject } from "../principals/subjects";
import { requestsTo } from "../trust/callers";
import { rightsOn } from "../trust/gates";
import { WEB_IDENTITY_ACTION } from "../trust/oidc";
import { abilityAt, abilityOf, type Inquiry } from "./ability";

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

function rowOf(inquiry: Inquiry, subject: Subject): WhoCanRow[] {
  const [before, least] = [
    abilityAt(inquiry, subject, "before"),
    abilityAt(inquiry, subject, "least"),
  ];
  const most = subject.most === subject.least ? least : abilityAt(inquiry, subject, "most");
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

/** Repositories and service accounts, where the question is who can assume a role with a token. */
function subjectRows({ model, about, target }: Inquiry): WhoCanRow[] {
  if (!about.actions.has(actionName(WEB_IDENTITY_ACTION))) return [];
  return model.extraGrants
    .filter(({ grant }) => grant.to === target)
    .map(({ grant, before, after }) => ({
      principal: partyOf(grant.from),
      before: before ? "yes" : "no",
      after: after === "absent" ? "no" : "yes",
      through: [],
      workloads: [],
    }));
}

function caveatsOf({ model, target }: Inquiry, data: AccessData, action: string): string[] {
  const isKnown = actionNames(action).every((name) => data.catalogue.expand(name)[0]?.level);
  const unread = model.subjects
    .flatMap(({ heldPolicies }) => heldPolicies)
    .filter((held) => isUnread(held, "before") || isUnread(held, "after"))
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
    ...subjectRows(inquiry),
  ].sort(
    (a, b) =>
      Number(a.before === a.after) - Number(b.before === b.after) ||
      ORDER.indexOf(a.before) - ORDER.indexOf(b.before) ||
      compareText(a.principal.name, b.principal.name),
  );
  const caveats = caveatsOf(inquiry, data, action);
  return { action, resource, compares: world.mode !== "audit", rows, caveats };
}
