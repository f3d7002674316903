import { anyoneAt } from "./anyone";
// Entries for what principals gain and lose, from the report's `impact`.

import {
  ACCESS_LEVELS,
  cached,
  code,
  concatMap,
  groupBy,
  hasWildcard,
  isDefined,
  senseOf,
  sensitiveAmong,
  unique,
} from "@iam-radius/common";
import type { Access, Impact, ReportNode } from "@iam-radius/contract";
import { conditionsInWords, conditionsOf, requirementIn } from "./conditions";
import type { Context, Entry, Phrase, Source } from "./entry";
import type { Viewpoint } from "./names";
import {
  isCoveredBy,
  phraseOf,
  requestsInWords,
  resourcesInWords,
  tellingFirst,
  VERBS,
  type Length,
} from "./phrases";
import { valuesOf } from "./statements";
import { subjectOf } from "./subjects";

export type AccessSide = "lost" | "gained" | "interrupted";
export type Line = { side: AccessSide; access: Access; sources: Source[] };
type Lines = [Line, ...Line[]];

const LEVEL_WEIGHTS = { full: 60, permissions: 50, write: 30, read: 20, tagging: 10, list: 5 };
/** A loss outweighs any gain but that of a whole service or of permissions. */
const SIDE_WEIGHTS = { lost: 135, gained: 100, interrupted: 50 };
/** Up to so many lost actions are listed. More are called "part of" the wildcard that gave them. */
const FEW_ACTIONS = 6;

function weightOf({
  side,
  access: { level = "write", actions, resources, evidence },
}: Line): number {
  const isEverywhere = resources.includes("*");
  const breadth = (actions.includes("*") ? 100 : 0) + (isEverywhere ? 3 : 0);
  // Passing a role gives the caller that role's access, however narrow the action looks.
  const isSensitive = actions.includes("iam:PassRole") || sensitiveAmong(actions).length > 0;
  const stakes = evidence?.status === "used" ? 50 : isSensitive ? 15 : 0;
  return SIDE_WEIGHTS[side] + LEVEL_WEIGHTS[level] + breadth + stakes;
}

/** The engine lists the actions that really change. A reviewer looks for the wildcard in the diff. */
function asWritten(lines: Lines): { actions: string[]; isPart: boolean } {
  const [{ side }] = lines;
  const byLevel = lines.toSorted(
    (a, b) =>
      ACCESS_LEVELS.indexOf(a.access.level ?? "write") -
      ACCESS_LEVELS.indexOf(b.access.level ?? "write"),
  );
  const actions = unique(concatMap(byLevel, ({ access }) => access.actions));
  const statements = unique(
    concatMap(lines, ({ sources }) => sources.map(({ statement }) => statement)),
  );
  if (
    statements.some(({ effect }) => effect === "Deny") ||
    (side !== "gained" && actions.length <= FEW_ACTIONS)
  )
    return { actions, isPart: false };
  const patterns = concatMap(
    statements.filter(({ fields }) => fields.some(({ name }) => name === "Action")),
    (each) => [
      ...valuesOf(each, "Action", side === "gained" ? "added" : "removed"),
      ...(actions.length > FEW_ACTIONS ? valuesOf(each, "Action", "kept") : []),
    ],
  ).filter(hasWildcard);
  if (patterns.length === 0) return { actions, isPart: false };
  const written = actions.map(
    (action) => patterns.find((pattern) => isCoveredBy(pattern, action)) ?? action,
  );
  const isWidened = written.some(
    (pattern, at) => pattern.toLowerCase() !== actions[at]?.toLowerCase(),
  );
  const isNewText = side === "gained" && statements.every(({ status }) => status !== "kept");
  return { actions: unique(written), isPart: isWidened && !isNewText };
}

/** What limits a line, beside its resources and conditions. */
function limitsOf(
  context: Context,
  { side, access }: Line,
  viewpoint: Viewpoint,
  length: Length,
): string[] {
  const { withinResources, exceptResources, unless = [], conditionChange } = access;
  const some = (texts: string[]) => resourcesInWords(context, texts, viewpoint, length.resources);
  const exceptions = unless
    .map(conditionsOf)
    // Nearly every bucket denies plain HTTP, which limits nobody.
    .filter((conditions) => !conditions.some((each) => requirementIn(each)?.name === "TLS"));
  // The exceptions to a gain may only be the requests that were allowed before.
  const isLimited = exceptions.length > 0 && !(side === "gained" && conditionChange);
  const inWords = () =>
    exceptions
      .slice(0, length.conditions)
      .map((each) => conditionsInWords(each, context.names, length.conditions));
  return [
    withinResources && `within ${some(withinResources)}`,
    exceptResources && `except on ${some(exceptResources)}`,
    isLimited &&
      `except ${inWords().join(", or ")}${exceptions.length > length.conditions ? ", and in other cases" : ""}`,
  ].filter((text) => typeof text === "string");
}

function remarksOn({ report }: Context, lines: Lines): string[] {
  const [{ side, access }] = lines;
  const evidence = lines.map((line) => line.access.evidence).filter(isDefined);
  const order = report.apply === "succeeds" ? "depends on order" : "depends on how the apply ends";
  return [
    access.raced && order,
    access.flaps && "flip-flops with later applies",
    side === "lost" &&
      !access.raced &&
      !access.conditionChange &&
      lines.every((line) => !line.access.certain) &&
      "not certain",
    (evidence.find(({ status }) => status === "used") ?? evidence[0])?.text,
  ].filter((text) => typeof text === "string");
}

/** The policy behind a line, if it is attaching or detaching that policy that causes the line. */
function movedPolicyOf(
  context: Context,
  { sources }: Line,
  isJoining: boolean,
): ReportNode | undefined {
  const [first] = sources;
  if (
    !first ||
    sources.some(
      ({ document, statement }) => document !== first.document || statement.effect === "Deny",
    )
  )
    return undefined;
  const [policy, other] = context.targetsOf(first.document);
  const isMoved =
    policy?.kind === "policy" &&
    !other &&
    !policy.change &&
    (isJoining || context.moved.has(policy.id));
  return isMoved ? policy : undefined;
}

function phraseFor(
  context: Context,
  lines: Lines,
  policy: ReportNode | undefined,
  viewpoint: Viewpoint,
): Phrase {
  const [first] = lines;
  const { side, access } = first;
  const isSure =
    !access.raced &&
    (side === "gained" || lines.some((line) => line.access.certain || line.access.conditionChange));
  const verbs = {
    gained: isSure ? VERBS.gained : VERBS.mayGain,
    lost: isSure ? VERBS.lost : VERBS.mayLose,
    interrupted: undefined,
  }[side];
  const weight = lines.reduce((most, line) => Math.max(most, weightOf(line)), 0);
  const start = { sign: side, weight, verbs, lead: side === "interrupted" ? "Brief outage: " : "" };
  const remarks = remarksOn(context, lines);
  const aside = (texts: string[]) => (texts.length > 0 ? ` (${texts.join("; ")})` : "");
  if (policy?.account === "aws")
    return phraseOf(
      start,
      () => `AWS managed policy ${code(context.names.of(policy.id))}${aside(remarks)}`,
    );
  const { actions, isPart } = asWritten(lines);
  const requests = {
    actions: tellingFirst(actions),
    resources: access.resources,
    conditions: conditionsOf(access.condition),
  };
  const asides = [...(policy ? [context.names.withNoun(policy.id)] : []), ...remarks];
  return phraseOf(start, (length) => {
    const parts = [
      requestsInWords(context, requests, viewpoint, length),
      ...limitsOf(context, first, viewpoint, length),
    ];
    return `${isPart ? "part of " : ""}${parts.join(", ")}${length.actions > 1 ? aside(asides) : ""}`;
  });
}

/** Whether a lost and a gained resource differ only in what short names leave out, such as the region. */
function hasNamesakes({ names }: Context, { lost, gained }: Impact): boolean {
  if (lost.length === 0 || gained.length === 0) return false;
  const all = unique(concatMap([...lost, ...gained], ({ resources }) => resources));
  return new Set(all.map((text) => names.resource(text, {}))).size < all.length;
}

/** The principals of a row that remain. One that is replaced is represented by its successor. */
export function principalsOf(context: Context, { principals }: Impact): ReportNode[] {
  const ids = new Set(principals);
  return principals
    .map((id) => context.node(id))
    .filter(isDefined)
    .filter(({ successor }) => !successor || !ids.has(successor));
}

function unreadEntries(context: Context, row: Impact, node: ReportNode): Entry[] {
  return (row.unreadPolicies ?? []).flatMap((id) => {
    const edge = context.movesOf(node.id).find(({ to }) => to === id);
    if (
      !edge &&
      context.moved.has(id) &&
      row.principals.length > 1 &&
      context.movesOf(node.id).length > 0
    )
      return [];
    const sign = edge?.fate === "gained" || edge?.fate === "lost" ? edge.fate : "changed";
    const verbs = sign === "changed" ? undefined : VERBS[sign];
    const phrase = phraseOf(
      { sign, weight: SIDE_WEIGHTS.gained + LEVEL_WEIGHTS.write, verbs },
      ({ actions }) =>
        `${context.names.withNoun(id)}${actions > 1 ? ", whose text is not in the inputs" : ""}`,
    );
    return {
      subject: subjectOf(context, node, row.account),
      phrase,
      stack: node.stack ?? context.node(id)?.stack,
    };
  });
}

/** `lines` are those of the row that no entry about a statement describes. */
export function accessEntries(context: Context, row: Impact, lines: Line[]): Entry[] {
  const principals = principalsOf(context, row);
  const isJoining = principals.every(({ id }) =>
    context.movesOf(id).some((edge) => ["joins", "runs"].includes(senseOf(edge))),
  );
  const isBounded = principals.some(({ id }) => context.bounded.has(id));
  const policyOf = (line: Line) =>
    isBounded ? undefined : movedPolicyOf(context, line, isJoining);
  const workloadsOf = context.workloadFinder(row);
  const needsWholeArn = hasNamesakes(context, row);
  const alike = groupBy(lines, (line) => {
    const { resources, withinResources, exceptResources, condition, unless, raced, flaps } =
      line.access;
    const policy = policyOf(line);
    const scope =
      policy?.account === "aws"
        ? []
        : [resources, withinResources, exceptResources, condition, unless];
    return JSON.stringify([line.side, policy?.id, raced, flaps, scope]);
  });
  const entries = concatMap(alike.values(), (own) => {
    const documents = unique(
      concatMap(own, ({ sources }) => sources.map(({ document }) => document)),
    );
    const ofResource = documents.find(({ kind }) => kind !== "permissions");
    const stacks = unique(concatMap(ofResource ? [ofResource] : documents, context.stacksOf));
    const isEditedInOneStack =
      stacks.length === 1 &&
      documents.every(({ change, owners }) => change !== "none" && owners.length === 1);
    const phrases = new Map<string, Phrase>();
    return concatMap(principals, (node) => {
      const subject =
        node.type === "anyone"
          ? {
              id: node.id,
              noun: anyoneAt(
                ofResource && context.targetsOf(ofResource)[0]?.type,
                conditionsOf(own[0].access.condition),
              ),
            }
          : subjectOf(context, node, row.account);
      const ownStacks = node.stack && !ofResource && !isEditedInOneStack ? [node.stack] : stacks;
      return (ownStacks.length > 0 ? ownStacks : [node.stack]).map((stack): Entry => {
        const viewpoint = {
          stack,
          account:
            row.account ??
            node.account ??
            (ofResource && context.targetsOf(ofResource)[0]?.account),
          needsWholeArn,
        };
        const phrase = cached(phrases, `${stack} ${viewpoint.account}`, () =>
          phraseFor(context, own, policyOf(own[0]), viewpoint),
        );
        return { subject, phrase, stack, workloads: workloadsOf(node.id) };
      });
    });
  });
  return [...entries, ...concatMap(principals, (node) => unreadEntries(context, row, node))];
}
