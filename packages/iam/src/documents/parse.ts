import {
  code,
  hasPlaceholder,
  HIDDEN_KEY,
  isObject,
  knownParts,
  sortedBy,
  sortedUnique,
  UNKNOWN_TEXT,
  type JsonObject,
} from "@iam-radius/common";
import type { Condition, Patterns, PolicyDocument, PrincipalElement, Statement } from "./types";

export const CURRENT_VERSION = "2012-10-17";
const ELEMENTS = /^(?:Sid|Effect|(?:Not)?(?:Principal|Action|Resource)|Condition)$/;

/** A placeholder may stand for very little, so only the known parts count towards a limit. */
export const knownLengthOf = (text: string) => knownParts(text).join("").length;

class Malformed extends Error {}

function isWhollyUnknown(value: unknown): value is string {
  return typeof value === "string" && hasPlaceholder(value);
}

function strings(value: unknown, field: string): string[] {
  if (typeof value === "string") return [value];
  const texts = [value].flat(2).map((item) => {
    if (typeof item === "string") return item;
    if (typeof item === "number" || typeof item === "boolean") return String(item);
    throw new Malformed(`${field} is not a string or a list of strings`);
  });
  return texts.length > 1 ? sortedUnique(texts) : texts;
}

function patterns(statement: JsonObject, field: string): Patterns | undefined {
  const [plain, negated] = [statement[field], statement[`Not${field}`]];
  if (plain != null && negated != null) throw new Malformed(`it has both ${field} and Not${field}`);
  if (plain == null && negated == null) return undefined;
  return { negated: plain == null, values: strings(plain ?? negated, field) };
}

function principals(statement: JsonObject): Statement["principals"] {
  const given = statement.Principal ?? statement.NotPrincipal;
  if (given == null) return undefined;
  if (statement.Principal != null && statement.NotPrincipal != null)
    throw new Malformed("it has both Principal and NotPrincipal");
  const byType = typeof given === "string" ? { AWS: given } : given;
  if (!isObject(byType)) throw new Malformed('Principal is neither "*" nor an object');
  const values = Object.entries(byType).flatMap(([type, named]): PrincipalElement[] =>
    strings(named, "Principal").map((value) => ({ type: type === "*" ? "AWS" : type, value })),
  );
  return {
    negated: statement.Principal == null,
    values: sortedBy(values, ({ type }) => type),
    isBare: given === "*" || undefined,
  };
}

function conditions(given: unknown): Condition[] {
  if (given == null) return [];
  if (isWhollyUnknown(given)) return [{ operator: given, key: UNKNOWN_TEXT, values: [] }];
  if (!isObject(given)) throw new Malformed("Condition is not an object");
  const all = Object.entries(given).flatMap(([operator, tests]) => {
    if (isWhollyUnknown(tests)) return [{ operator, key: tests, values: [] }];
    if (!isObject(tests)) throw new Malformed("a condition's operator does not hold an object");
    return Object.entries(tests).map(([key, values]) => ({
      operator,
      key,
      values: strings(values, "a condition's value"),
    }));
  });
  return sortedBy(all, ({ operator, key }) => `${operator} ${key.toLowerCase()}`);
}

/** Plan text leaves out the fields that do not change. Nearly every statement is an Allow. */
function withHiddenFields(shown: JsonObject): JsonObject {
  return { Effect: "Allow", Action: "NotAction" in shown ? undefined : UNKNOWN_TEXT, ...shown };
}

function parseStatement(shown: unknown, index: number, mayHoldUnknowns: boolean): Statement {
  if (!isObject(shown)) throw new Malformed("it is not an object");
  const given = HIDDEN_KEY in shown ? withHiddenFields(shown) : shown;
  const effect = given.Effect;
  if (effect !== "Allow" && effect !== "Deny") throw new Malformed("Effect is not Allow or Deny");
  const stray = Object.keys(shown).find(
    (name) => !ELEMENTS.test(name) && name !== HIDDEN_KEY && !hasPlaceholder(name),
  );
  if (stray) throw new Malformed(`${code(stray.slice(0, 40))} is no element of a statement`);
  return {
    index,
    sid: typeof given.Sid === "string" && given.Sid !== "" ? given.Sid : undefined,
    effect,
    actions: patterns(given, "Action") ?? { negated: false, values: [] },
    resources: patterns(given, "Resource"),
    principals: principals(given),
    conditions: conditions(given.Condition),
    known: !mayHoldUnknowns || !hasPlaceholder(JSON.stringify(given)),
    hidesElements: HIDDEN_KEY in shown || undefined,
  };
}

function malformed(problem: string): PolicyDocument {
  return { state: "malformed", statements: [], problem };
}

/** A statement whose effect is unknown, or none of whose fields is known. */
function isOpaque(given: unknown): boolean {
  if (!isObject(given)) return isWhollyUnknown(given);
  return isWhollyUnknown(given.Effect) || Object.keys(given).join() === HIDDEN_KEY;
}

/** Without its effect and its actions, what plan text shows of a statement is too little to rely on. */
function isPartlyHidden(given: unknown): boolean {
  return isOpaque(given) || (isObject(given) && HIDDEN_KEY in given && !given.Principal);
}

/** Before the current version `${…}` is plain text, which the current one writes as `${$}{…}`. */
function withoutVariables(statement: Statement): Statement {
  const plain = (values: string[]) => values.map((value) => value.replaceAll("${", () => "${$}{"));
  const { resources, conditions } = statement;
  return {
    ...statement,
    resources: resources && { ...resources, values: plain(resources.values) },
    conditions: conditions.map((test) => ({ ...test, values: plain(test.values) })),
  };
}

function versionOf({ Version, [HIDDEN_KEY]: hidden }: JsonObject): string | undefined {
  if (Version === undefined || Version === null) return hidden ? CURRENT_VERSION : undefined;
  return isWhollyUnknown(Version) ? CURRENT_VERSION : JSON.stringify(Version).replaceAll('"', "");
}

/** Reads a document that is already decoded. Its strings may hold placeholders. */
export function parsePolicyJson(json: unknown, text = JSON.stringify(json)): PolicyDocument {
  if (!isObject(json)) return malformed("it is not a JSON object");
  const isPartial = hasPlaceholder(text);
  const version = versionOf(json);
  const hasPlainVariables = version !== CURRENT_VERSION && text.includes("${");
  const statements: Statement[] = [];
  const all: unknown[] = Array.isArray(json.Statement)
    ? json.Statement
    : [json.Statement ?? []].flat();
  for (const [index, given] of all.entries()) {
    if (isOpaque(given)) continue;
    try {
      const statement = parseStatement(given, index, isPartial);
      statements.push(hasPlainVariables ? withoutVariables(statement) : statement);
    } catch (error) {
      if (!(error instanceof Malformed)) throw error;
      return malformed(`in statement ${index + 1}, ${error.message}`);
    }
  }
  if (isPartial)
    return { state: "partial", statements, version, hidesStatements: all.some(isPartlyHidden) };
  return { state: "known", statements, version, size: knownLengthOf(text.replace(/\s/g, "")) };
}

export function parsePolicy(text: string): PolicyDocument {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return hasPlaceholder(text)
      ? { state: "unknown", statements: [] }
      : malformed("it is not valid JSON");
  }
  return parsePolicyJson(json, text);
}
