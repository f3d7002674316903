import type { PolicyDocument, Statement } from "../../model/policy-document";
import type { Region } from "../diff/regions";
import type { AccessModel } from "../model";
import { isUntouched, type Holding, type Moment } from "../principals/holdings";
import { documentTest, subjectsAllowed } from "../principals/shortlist";
import { accountIdOf, entityAt, type Subject } from "../principals/subjects";
import { callerOf, ownRights } from "../trust/callers";
import { namesAccount, rightsOn } from "../trust/gates";
import { allowsAction } from "../trust/oidc";
import { regionCovers } from "./arn-index";
import { isUnconditional, Links, type Link, type Technique } from "./links";

export const ASSUME: Technique = { action: "sts:AssumeRole", phrase: "assume" };

/** `undefined` if the role is not there at that moment, or its trust policy is not in the inputs. */
export function trustOf(
  model: AccessModel,
  role: Subject,
  moment: Moment,
): PolicyDocument | undefined {
  if (role.entity.kind !== "role" || !role.exists(moment)) return undefined;
  const text = model.texts.of(entityAt(role, moment));
  return moment === "before" ? text.before : text.after[0];
}

const namesAwsPrincipals = ({ principals }: Statement) =>
  principals?.values.some(({ type }) => type === "AWS");

function linkNamedCallers(model: AccessModel, links: Links, role: Subject, moment: Moment): void {
  const [target, trust] = [entityAt(role, moment), trustOf(model, role, moment)];
  if (!trust?.statements.some(namesAwsPrincipals)) return;
  for (const entity of model.gates.singledOut(target, trust.statements)) {
    const actor = model.subjectOf.get(entity);
    if (!actor || actor === role) continue;
    const caller = callerOf(actor, moment);
    const admission = model.gates.admit(target, trust, caller);
    const rights = rightsOn(target, admission, caller, ownRights(model, actor, moment));
    const regions = model.comparer
      .allowed(rights, ASSUME.action)
      .filter((region) => regionCovers(region, model.arns.of(target)));
    if (regions.length > 0) links.addPair(ASSUME, actor, role, regions.some(isUnconditional));
  }
}

/** The roles in the region that leave it to the actor's account who may assume them. */
function rolesOpenTo(model: AccessModel, account: string, region: Region, moment: Moment) {
  const targets: Link["targets"] = new Map();
  for (const target of model.arns.inRegion("role", region)) {
    const role = model.subjectOf.get(target);
    const statements = (role && trustOf(model, role, moment)?.statements) ?? [];
    const admitting = statements.filter((statement) => {
      const audience = model.gates.audienceOf(target, statement);
      const isNamed = audience.isAnyone || namesAccount(audience, target, account);
      return isNamed && audience.arnPatterns.length === 0 && allowsAction(statement, ASSUME.action);
    });
    const isCertain =
      isUnconditional(region) &&
      admitting.some(({ conditions }) => conditions.length === 0) &&
      statements.every(({ effect }) => effect === "Allow");
    if (role && admitting.length > 0) targets.set(role, isCertain);
  }
  return targets;
}

/** Who can assume which role, by its trust policy and their own permissions together. */
export function assumeLinks(model: AccessModel, moment: Moment): Links {
  const links = new Links();
  for (const role of model.subjects) linkNamedCallers(model, links, role, moment);
  for (const subject of subjectsAllowed(model, [ASSUME.action])) {
    for (const region of model.comparer.allowed(subject[moment], ASSUME.action)) {
      const find = () => rolesOpenTo(model, accountIdOf(subject) ?? "", region, moment);
      links.addRegion(ASSUME, subject, region, find);
    }
  }
  return links;
}

/** False only if the same principals can assume the same roles before and after. */
export function mayChangeChains(model: AccessModel): boolean {
  const mentionsAssume = documentTest(model, [ASSUME.action], "any");
  const matters = (holding: Holding) =>
    !isUntouched(holding) &&
    (holding.isBoundary || [holding.text.before, ...holding.text.after].some(mentionsAssume));
  return model.subjects.some(
    (subject) =>
      subject.predecessor !== undefined ||
      subject.exists("before") !== subject.exists("least") ||
      trustOf(model, subject, "before") !== trustOf(model, subject, "most") ||
      (subject.isTouched && subject.holdings.some(matters)),
  );
}
