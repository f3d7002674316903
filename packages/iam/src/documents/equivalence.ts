import { oncePer, PLACEHOLDER, sortedUnique } from "@iam-radius/common";
import type { PolicyDocument, PrincipalElement, Statement } from "./types";

const ACCOUNT_ROOT = new RegExp(`^arn:[^:]+:iam::(\\d{12}|${PLACEHOLDER}):root$`);

/** AWS rewrites a bare account id as that account's root, so the two are one principal. */
export function principalKey({ type, value }: PrincipalElement): string {
  return `${type} ${ACCOUNT_ROOT.exec(value)?.[1] ?? value}`;
}

/** Equal for statements that differ only in `Sid`, order, repeats or the case of actions and keys. */
export function statementKey(statement: Statement): string {
  const { effect, actions, resources, principals, conditions } = statement;
  return JSON.stringify([
    effect,
    actions.negated,
    sortedUnique(actions.values.map((action) => action.toLowerCase())),
    resources,
    principals && [principals.negated, sortedUnique(principals.values.map(principalKey))],
    conditions.map(({ operator, key, values }) => [operator, key.toLowerCase(), values]),
  ]);
}

/** Equal for documents with the same statements in any order. */
export const documentKey = oncePer((document: PolicyDocument): string =>
  sortedUnique(document.statements.map(statementKey)).join("\n"),
);

function isComparable({ state, isSymbolic, hidesStatements }: PolicyDocument): boolean {
  return state === "known" || (state === "partial" && !!isSymbolic && !hidesStatements);
}

/** False where either is not wholly known, unless they are one and the same. */
export function meansTheSame(a?: PolicyDocument, b?: PolicyDocument): boolean {
  if (a === b) return true;
  return !!a && !!b && isComparable(a) && isComparable(b) && documentKey(a) === documentKey(b);
}

/** The provider also writes a document again for a new `Sid` or `Version`, and AWS may refuse those. */
export function needsNoWrite(a?: PolicyDocument, b?: PolicyDocument): boolean {
  const labelsOf = (document?: PolicyDocument) =>
    [document?.version, ...(document?.statements.map(({ sid = "" }) => sid).sort() ?? [])].join();
  return a === b || (meansTheSame(a, b) && labelsOf(a) === labelsOf(b));
}
