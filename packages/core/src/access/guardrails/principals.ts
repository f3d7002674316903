// Which principals a guardrail's patterns mean.
import { cached, mayOverlap, oncePer, senseOf } from "@iam-radius/common";
import type { GuardrailTerms } from "@iam-radius/contract";
import { lastSegment } from "../../model/arn";
import type { Entity } from "../../model/entity";
import { covers } from "../../policy/wildcard";
import type { AccessModel } from "../model";
import { ArnIndex } from "../paths/arn-index";
import { namesArn, resourcePattern, type ResourcePattern } from "../patterns/resource";
import { presenceOf, sideOf, type Scenario } from "../principals/held-policies";
import { accountIdOf, entityAt, Subject } from "../principals/subjects";

const isNamed = (pattern: string, { name, label }: Entity) =>
  [name, label].some((text) => text && covers(pattern.toLowerCase(), text.toLowerCase()));

const ROOT = /^arn:[^:]*:iam::([^:]*):root$/;

/** Whether the pattern names the entity itself, and not something that it belongs to. */
export function namesItself(model: AccessModel, pattern: string, entity: Entity): boolean {
  if (pattern.startsWith("arn:"))
    return model.arns.of(entity).some((arn) => namesArn(arnPattern(model, pattern), arn));
  // An IAM name is unique whatever its path.
  return pattern.startsWith(`${entity.kind}/`) && isNamed(lastSegment(pattern), entity);
}

const arnPatterns = oncePer<ArnIndex, Map<string, ResourcePattern>>(() => new Map());
const arnPattern = ({ arns }: AccessModel, text: string) =>
  cached(arnPatterns(arns), text, () => resourcePattern(text));

/** A group or a permission set stands for its members, and an account for all its principals. */
export function means(
  model: AccessModel,
  pattern: string,
  actor: Actor,
  scenario: Scenario,
): boolean {
  const { entity, subject } = actor;
  if (pattern === "*") return true;
  const account = pattern.startsWith("account/") ? lastSegment(pattern) : ROOT.exec(pattern)?.[1];
  if (account !== undefined) {
    const own = subject
      ? accountIdOf(subject)
      : entity.type === "account"
        ? entity.name
        : undefined;
    return covers(account, own ?? "");
  }
  if (namesItself(model, pattern, entity)) return true;
  if (!subject || entity.kind === "role") return false;
  const paths = [
    ...model.routes.from(entity, "membership").map((edge) => [edge]),
    ...subject.policies.map(({ path }) => path.filter(({ grant }) => senseOf(grant) === "joins")),
  ];
  return paths.some((path) => {
    const joined = path.at(-1)?.grant.to;
    return (
      joined &&
      presenceOf(path, sideOf(scenario)) !== "absent" &&
      namesItself(model, pattern, joined)
    );
  });
}

/** Whether a name that only the apply can tell may turn out to fit the pattern. */
export function mayComeToMean(pattern: string, { kind, name, label = "…" }: Entity): boolean {
  const isOfKind = pattern.startsWith(`${kind}/`) || pattern.includes(`:${kind}/`);
  return (
    name === undefined &&
    isOfKind &&
    mayOverlap(lastSegment(pattern).toLowerCase(), label.toLowerCase().replaceAll("…", "*"))
  );
}

/** A principal of the inputs, or someone outside whom a policy lets in. */
export type Actor = { entity: Entity; subject?: Subject };

export function actorOf(subject: Subject, scenario: Scenario): Actor {
  return { entity: entityAt(subject, scenario), subject };
}

export function isConcerned(
  model: AccessModel,
  { principals, except = [] }: GuardrailTerms,
  actor: Actor,
  scenario: Scenario,
): boolean {
  const fits = (pattern: string) => means(model, pattern, actor, scenario);
  return principals.some(fits) && !except.some(fits);
}

/** The same at every moment, also for a principal that is renamed. */
export function keyOf({ prediction }: AccessModel, { entity, subject }: Actor): string {
  return `${(prediction.entities.get(entity)?.successor ?? entity).id} ${subject?.account}`;
}
