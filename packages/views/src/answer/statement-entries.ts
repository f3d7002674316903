// Entries that describe a statement, where that is clearer than what each principal gains or loses:
// a trust policy, a changed condition, a conditional Deny, or a policy that reaches nobody in the inputs.

import { code, listed, unique } from "@iam-radius/common";
import type { ReportNode, StatementDiff } from "@iam-radius/contract";
import { impliesAll, type Condition } from "@iam-radius/iam";
import {
  conditionsInWords,
  isAudienceKey,
  isSubjectKey,
  requirementIn,
  subjectInWords,
} from "./conditions";
import type { Context, Entry, Phrase, Subject } from "./entry";
import {
  actionsInWords,
  phraseOf,
  resourcesInWords,
  tellingFirst,
  VERBS,
  type Length,
} from "./phrases";
import {
  changesCondition,
  isEdited,
  isOf,
  sideOf,
  valuesOf,
  type StatementSide,
} from "./statements";
import { subjectNamed, subjectOf, subjectsInWords } from "./subjects";

/** A statement, and the role, resource or policy that has it. */
export type Placed = { statement: StatementDiff; target: ReportNode };
type Part = { isAdded: boolean; side: StatementSide };

const WEIGHTS = {
  loosened: 170,
  condition: 150,
  trust: 140,
  statement: 125,
  tightened: 110,
  newTrust: 60,
  unattached: 55,
};
const ASSUMING = /^(\*|sts:(\*|AssumeRole.*))$/i;

/** What a statement starts and stops matching. */
function partsOf(statement: StatementDiff): Part[] {
  const whole = (isAdded: boolean) => ({
    isAdded,
    side: sideOf(statement, isAdded ? "added" : "removed"),
  });
  if (statement.status !== "changed") return [whole(statement.status !== "removed")];
  const elements = (["Principal", "Action", "Resource"] as const).filter((each) =>
    statement.fields.filter(isOf(each)).some(isEdited),
  );
  const isRewritten = elements.some(
    (element) =>
      valuesOf(statement, element, "kept").length === 0 ||
      statement.fields.some(({ name }) => name.startsWith(`Not${element}`)),
  );
  if (isRewritten) return [whole(true), whole(false)].filter(({ side }) => side.actions.length > 0);
  return elements.flatMap((element) =>
    (["added", "removed"] as const)
      .filter((part) => valuesOf(statement, element, part).length > 0)
      .map((part) => ({ isAdded: part === "added", side: sideOf(statement, part, element) })),
  );
}

/** In a resource's own policy, `*` is that resource. */
function requestsOf(
  context: Context,
  side: StatementSide,
  target: ReportNode,
  length: Length,
  conditions = side.conditions,
): string {
  const viewpoint = { stack: target.stack, account: target.account };
  const isOwn =
    target.kind !== "policy" && side.principals.length > 0 && target.type !== "endpoint";
  const actions = `${side.negated.includes("Action") ? "all actions except " : ""}${actionsInWords(context, tellingFirst(side.actions), length.actions)}`;
  const resources =
    isOwn && side.resources.every((text) => text === "*")
      ? target.type === "access-entry"
        ? `EKS cluster ${code(context.names.of(target.id))}`
        : context.names.withNoun(target.id)
      : `${side.negated.includes("Resource") ? "all resources except " : ""}${resourcesInWords(context, side.resources, viewpoint, length.resources)}`;
  const when = conditionsInWords(conditions, context.names, length.conditions);
  return `${actions}${resources && ` on ${resources}`}${when && `, ${when}`}`;
}

function principalsOf(
  context: Context,
  { principals, conditions, negated }: StatementSide,
  target: ReportNode,
): Subject[] {
  const named = principals.map(({ value }) => subjectNamed(context, value, target, conditions));
  return negated.includes("Principal")
    ? [{ noun: `everyone but ${subjectsInWords(named)}` }]
    : named;
}

/** Who a statement of a trust policy lets in. An OIDC subject says more than its provider does. */
function trustedBy(
  context: Context,
  side: StatementSide,
  target: ReportNode,
  length: Length,
): string {
  const { names } = context;
  const isPlain = (each: Condition) =>
    isSubjectKey(each) &&
    /^(ForAnyValue:)?String(Like$|Equals$)/.test(each.operator) &&
    (each.operator.endsWith("Like") || !each.values.some((value) => value.includes("*")));
  const subjects = side.conditions
    .filter(isPlain)
    .flatMap(({ values }) => values.map(names.inText));
  const others = side.conditions.filter(
    (each) => !isPlain(each) && !(isAudienceKey(each) && subjects.length > 0),
  );
  const who =
    subjects.length > 0
      ? listed(subjects.map(subjectInWords), length.resources)
      : subjectsInWords(principalsOf(context, side, target), length.actions);
  return [who, conditionsInWords(others, names, length.conditions)].filter(Boolean).join(", ");
}

/** "through `a` or `b`; was through `a`", for the conditions that differ. */
function conditionChange({ names }: Context, statement: StatementDiff, length: Length): string {
  const edited = { ...statement, fields: statement.fields.filter(isEdited) };
  const [now, was] = (["added", "removed"] as const).map((part) =>
    conditionsInWords(sideOf(edited, part).conditions, names, Math.max(2, length.conditions)),
  );
  if (!now) return `no longer only ${was}`;
  return was ? `now ${now}; was ${was}` : `now only ${now}`;
}

/** Whether the new conditions admit only some of the requests that the old ones did. */
function isNarrowed(statement: StatementDiff): boolean {
  const [now, was] = [sideOf(statement, "added"), sideOf(statement, "removed")];
  return impliesAll(now.conditions, was.conditions) && !impliesAll(was.conditions, now.conditions);
}

function narrowedTrustPhrase(context: Context, { statement, target }: Placed): Phrase {
  const can = "can be assumed in fewer cases:";
  const edited = { ...statement, fields: statement.fields.filter(isEdited) };
  const changesSubject = sideOf(edited, "added").conditions.some(isSubjectKey);
  const who = (part: "added" | "removed", length: Length) =>
    trustedBy(context, sideOf(statement, part), target, { ...length, conditions: Infinity });
  return phraseOf(
    { sign: "changed", weight: WEIGHTS.condition, lead: `${can} `, verbs: [can, can] },
    (length) =>
      changesSubject
        ? `now by ${who("added", length)}${length.actions > 1 ? `; was ${who("removed", length)}` : ""}`
        : conditionChange(context, statement, length),
  );
}

export function trustEntries(context: Context, { statement, target }: Placed): Entry[] {
  const isNew = target.change === "created";
  const phrases = partsOf(statement).map(({ isAdded, side }) => {
    const what = side.actions.some((action) => ASSUMING.test(action))
      ? "be assumed"
      : `be given ${listed(side.actions.map(code))}`;
    const can = `can ${isAdded ? (isNew ? "" : "now ") : "no longer "}${what} by`;
    const start = {
      sign: isAdded ? "gained" : "lost",
      weight: isNew ? WEIGHTS.newTrust : WEIGHTS.trust,
      lead: `${can} `,
    } as const;
    return phraseOf({ ...start, verbs: [can, can] }, (length) =>
      trustedBy(context, side, target, length),
    );
  });
  if (changesCondition(statement) && isNarrowed(statement)) {
    phrases.push(narrowedTrustPhrase(context, { statement, target }));
  } else if (changesCondition(statement)) {
    const can = "can now be assumed by";
    const side = (part: "added" | "removed", length: Length) =>
      trustedBy(context, sideOf(statement, part), target, { ...length, conditions: Infinity });
    const isAudience = statement.fields.some(
      (field) => isEdited(field) && /:aud$/i.test(field.name),
    );
    phrases.push(
      phraseOf(
        { sign: "changed", weight: WEIGHTS.condition, lead: `${can} `, verbs: [can, can] },
        (length) =>
          isAudience
            ? `${side("added", length)}, ${conditionChange(context, statement, length)}`
            : `${side("added", length)}${length.actions > 1 ? `; was ${side("removed", length)}` : ""}`,
      ),
    );
  }
  return phrases.map((phrase) => ({
    subject: subjectOf(context, target),
    phrase,
    stack: target.stack,
  }));
}

/** The same requests are allowed or denied, under other conditions. */
export function conditionPhrase(context: Context, { statement, target }: Placed): Phrase {
  const side = sideOf(statement, "added");
  const isDeny = statement.effect === "Deny";
  const verbs: [string, string] = isDeny
    ? ["has a changed Deny of", "have a changed Deny of"]
    : ["has", "have"];
  return phraseOf(
    { sign: "changed", weight: WEIGHTS.condition, lead: isDeny ? "Deny of " : "", verbs },
    (length) =>
      `${requestsOf(context, side, target, length, [])}, ${conditionChange(context, statement, length)}`,
  );
}

/** A Deny that comes or goes. One that only asks for TLS or MFA is named as that requirement. */
export function denyPhrase(context: Context, target: ReportNode, { isAdded, side }: Part): Phrase {
  const [only, other] = side.conditions;
  const requirement = only && !other ? requirementIn(only) : undefined;
  const now = isAdded ? "now" : "no longer";
  const start = {
    sign: "changed",
    weight: isAdded ? WEIGHTS.tightened : WEIGHTS.loosened,
  } as const;
  if (only && requirement && !requirement.isMet) {
    const isGeneral =
      !side.negated.includes("Action") &&
      side.actions.every((action) => /(^|:)\*$/.test(action)) &&
      side.principals.length > 0;
    return phraseOf(
      { ...start, lead: `${now} requires `, verbs: [`${now} requires`, `${now} require`] },
      (length) =>
        `${requirement.name} (${code(only.key)})${isGeneral ? "" : ` for ${requestsOf(context, side, target, length, [])}`}`,
    );
  }
  const isResource = side.principals.length > 0;
  const verbs: [string, string] = isResource
    ? [`${now} denies`, `${now} deny`]
    : [`is ${now} denied`, `are ${now} denied`];
  const isEveryone =
    !side.negated.includes("Principal") && side.principals.every(({ value }) => value === "*");
  const whom = isEveryone ? "" : `, to ${subjectsInWords(principalsOf(context, side, target))}`;
  return phraseOf(
    { ...start, lead: `${now} ${isResource ? "denies" : "denied"} `, verbs },
    (length) =>
      requestsOf(context, side, target, { ...length, conditions: Math.max(2, length.conditions) }) +
      whom,
  );
}

function allowPhrase(
  context: Context,
  target: ReportNode,
  { isAdded, side }: Part,
  isOfTarget: boolean,
): Phrase {
  const sign = isAdded ? "gained" : "lost";
  const write = (length: Length) => requestsOf(context, side, target, length);
  if (!isOfTarget)
    return phraseOf(
      {
        sign,
        weight: WEIGHTS.statement + (side.actions.some((each) => each.endsWith("*")) ? 40 : 0),
        verbs: VERBS[sign],
      },
      write,
    );
  const now = isAdded ? "now" : "no longer";
  if (target.type !== "endpoint")
    return phraseOf(
      { sign, weight: WEIGHTS.unattached, verbs: [`${now} allows`, `${now} allow`] },
      write,
    );
  // An endpoint's policy grants nothing. It only filters the calls that pass through it.
  const whose = side.principals.every(({ value }) => value === "*")
    ? ""
    : `, by ${subjectsInWords(principalsOf(context, side, target))}`;
  return phraseOf(
    {
      sign: "changed",
      weight: WEIGHTS.tightened,
      lead: `${now} lets through `,
      verbs: [`${now} lets through`, `${now} let through`],
    },
    (length) =>
      side.actions.includes("*") && side.resources.includes("*") && side.conditions.length === 0
        ? `all calls to its service${whose}`
        : write(length) + whose,
  );
}

/** Whom a statement is about: the principals that a resource's Allow names, or else what has the statement. */
export function subjectsOf(
  context: Context,
  { statement, target }: Placed,
  side = sideOf(statement, "added"),
): Subject[] {
  const isOfTarget =
    statement.effect === "Deny" || side.principals.length === 0 || target.type === "endpoint";
  if (!isOfTarget) return principalsOf(context, side, target);
  const subject = subjectOf(context, target);
  const isUnattached = target.kind === "policy" && !context.attached.has(target.id);
  return [
    isUnattached
      ? {
          ...subject,
          note: unique([subject.note, "attached to nobody in the inputs"])
            .filter(Boolean)
            .join(", "),
        }
      : subject,
  ];
}

/** All that an edit does to one statement. */
export function statementEntries(context: Context, placed: Placed): Entry[] {
  const { statement, target } = placed;
  const entries = (subjects: Subject[], phrase: Phrase) =>
    subjects.map((subject) => ({ subject, phrase, stack: target.stack }));
  return [
    ...partsOf(statement).flatMap((part) => {
      const subjects = subjectsOf(context, placed, part.side);
      const isOfTarget = subjects[0]?.id === target.id;
      return entries(
        subjects,
        statement.effect === "Deny"
          ? denyPhrase(context, target, part)
          : allowPhrase(context, target, part, isOfTarget),
      );
    }),
    ...(changesCondition(statement)
      ? entries(subjectsOf(context, placed), conditionPhrase(context, placed))
      : []),
  ];
}
