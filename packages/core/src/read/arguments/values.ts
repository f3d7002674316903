// Compares and hashes the values of arguments that are not kept.
import { isDefined, isObject, parsedOrUndefined, sortedBy } from "@iam-radius/common";
import { hashOf, shortHashOf } from "../../model/hash";
import { Unresolved } from "../keep";

const SECRET_NAME =
  /password|passphrase|secret(?!_?(?:arn|id|name)|s_?manager)|token$|private_?key|sensitive/i;
/** The hash of a secret is cut this short, so that it cannot confirm a guess. */
export const SECRET_HASH_LENGTH = 4;
/** The provider fills these in, and only AWS can use or change such a role. */
const SERVICE_LINKED_ROLE = /^aws-service-role$|^[^\s"]*\/aws-service-role\/[^\s"]*$/;

/** An unknown that the code does not set, so that the provider keeps or chooses it. */
export const DEFAULT = new Unresolved({ $unknown: [] });

/** A text that holds a JSON object, such as a policy, as that object. Any other value stays as it is. */
export function decoded(value: unknown): unknown {
  return (typeof value === "string" && /^\s*\{/.test(value) && parsedOrUndefined(value)) || value;
}

/**
 * One spelling for equal values: sorted keys, decoded JSON, and scalars as text, as templates have
 * them. What says nothing, such as `false`, `""` or a block of those, is `undefined`.
 */
export function normalised(given: unknown): unknown {
  const value = decoded(given);
  if (value instanceof Unresolved) return value;
  if (Array.isArray(value)) {
    const items = value.map(normalised);
    return items.some(isDefined) ? items : undefined;
  }
  if (isObject(value)) {
    const members = sortedBy(Object.entries(value), ([name]) => name)
      .map(([name, member]) => [name, normalised(member)] as const)
      .filter(([, member]) => member !== undefined);
    return members.length > 0 ? Object.fromEntries(members) : undefined;
  }
  const text = typeof value === "string" ? value : JSON.stringify(value ?? false);
  return text === "" || text === "false" || SERVICE_LINKED_ROLE.test(text) ? undefined : text;
}

/** Every scalar and unknown inside a value. */
export function leavesOf(value: unknown, leaves: unknown[] = []): unknown[] {
  if (typeof value !== "object" || value === null || value instanceof Unresolved)
    leaves.push(value);
  else for (const member of Object.values(value)) leavesOf(member, leaves);
  return leaves;
}

/** Compares normalised values. `fitsAnything` picks the unknowns that are taken to agree. */
export function areAlike(
  before: unknown,
  after: unknown,
  fitsAnything: (unknown: Unresolved) => boolean = (unknown) => unknown === DEFAULT,
): boolean {
  if (after instanceof Unresolved) {
    // Plan text hides only what does not change.
    return fitsAnything(after) || after.unknown.hidden !== undefined;
  }
  if (typeof after !== "object" || after === null) return before === after;
  if (before instanceof Unresolved || (before !== undefined && typeof before !== "object"))
    return false;
  const [old, current] = [new Map(Object.entries(before ?? {})), new Map(Object.entries(after))];
  return [...new Set([...old.keys(), ...current.keys()])].every((key) =>
    areAlike(old.get(key), current.get(key), fitsAnything),
  );
}

/** A hash of a short secret can be guessed, so a secret adds only a few bits to this JSON. */
export function withSecretsCut(value: unknown, sensitiveKey?: string) {
  let isCut = false;
  const text = JSON.stringify(value, (key, member: unknown) => {
    if (member === DEFAULT) return undefined;
    if (member === undefined || !(SECRET_NAME.test(key) || key === sensitiveKey)) return member;
    isCut = true;
    return hashOf(JSON.stringify(member)).slice(0, SECRET_HASH_LENGTH);
  });
  return { text, isCut };
}

export function fingerprintOf(name: string, value: unknown, isSensitive = false) {
  const { text, isCut } = withSecretsCut({ [name]: value }, isSensitive ? name : undefined);
  return { hash: shortHashOf(text), isCut };
}

const IAM_ARN = /arn:[\w-]+:(?:iam|sts|sso):[^\s"',\\]+/g;
/** In source, an ARN is mostly a reference. */
const IAM_REFERENCE =
  /"address":"(?:[^"]|\\")*\baws_iam_(?:role|user)\.(?:[^"]|\\")+","attribute":"arn"/g;
const ACCOUNT_ID = /(?<![\w.-])\d{12}(?![\w-])/;
const POLICY = /\bEffect\\*["']?\s*[:=]\s*\\*["']?(?:Allow|Deny)\b/;

/** A quick look, as most values hold neither an ARN nor a policy. */
export function mayNameIdentity(value: unknown): boolean {
  if (typeof value === "string") return value.includes("arn:") || value.includes("Effect");
  if (Array.isArray(value)) return value.some(mayNameIdentity);
  if (!isObject(value)) return false;
  for (const name in value) if (mayNameIdentity(name) || mayNameIdentity(value[name])) return true;
  return false;
}

/** The principals and policies in a value. With `accounts`, an account's id counts too. */
export function identitiesIn(value: unknown, accounts: boolean): string[] {
  if (!accounts && !mayNameIdentity(value)) return [];
  const text = typeof value === "string" ? value : (JSON.stringify(value) ?? "");
  if (POLICY.test(text) || (accounts && ACCOUNT_ID.test(text))) return [text];
  const arns = text.includes("arn:") ? (text.match(IAM_ARN) ?? []) : [];
  const references = text.includes("aws_iam_") ? (text.match(IAM_REFERENCE) ?? []) : [];
  return [...arns, ...references]
    .filter((arn) => !/\/aws-service-role\/|:server-certificate\//.test(arn))
    .sort();
}
