import {
  covers,
  hasPlaceholder,
  hasWildcard,
  isDefined,
  mayOverlap,
  PLACEHOLDER,
  PLACEHOLDER_BRACKETS,
} from "@iam-radius/common";

/** An ARN pattern. AWS matches its fields one by one: partition, service, region, account, resource. */
export type ResourcePattern = {
  text: string;
  fields: string[];
  /** It holds a policy variable, a masked secret, or text that is known only after the apply. */
  isOpen: boolean;
};

const OPEN_PART = new RegExp(
  String.raw`\$\{(?!\$\})[^{}]*\}|${PLACEHOLDER}|\(sensitive-\w+\)`,
  "g",
);
const SEAL = 0xe000;
const SEALED = new RegExp(`[\\ue000-\\ue07f${PLACEHOLDER_BRACKETS}]+`, "g");
/** Partition, region and account. */
const PLACE_FIELDS = [0, 2, 3];
/** Most ARNs differ in their resource or their service. */
const TELLING_FIRST = [4, 1, 3, 2, 0];
const UNKNOWN_FIELD = String.fromCharCode(SEAL);

/** Encodes a variable or unknown as private-use characters, so its `:` and `*` are not ARN syntax. */
function seal(part: string): string {
  const text = part.startsWith("$") ? part.toLowerCase() : part;
  return text.replace(/[ -~]/g, (character) => String.fromCharCode(SEAL + character.charCodeAt(0)));
}

function unseal(text: string): string {
  return text.replace(/[\ue000-\ue07f]/g, (sealed) =>
    String.fromCharCode(sealed.charCodeAt(0) - SEAL),
  );
}

const FIELDS = /^arn:([^:]*)(?::([^:]*))?(?::([^:]*))?(?::([^:]*))?(?::(.*))?$/s;

/** AWS fills the missing fields of a short ARN with wildcards. */
function fieldsOf(text: string): string[] {
  if (text === "*") return ["*", "*", "*", "*", "*"];
  if (!text.startsWith("arn:")) return [...Array<string>(4).fill(UNKNOWN_FIELD), text];
  const [, partition = "*", service = "*", scope = "*", account = "*", resource = "*"] =
    FIELDS.exec(text) ?? [];
  return [partition, service, scope, account, resource];
}

export function resourcePattern(text: string): ResourcePattern {
  const isOpen = text.search(OPEN_PART) >= 0;
  return { text, isOpen, fields: fieldsOf(isOpen ? text.replace(OPEN_PART, seal) : text) };
}

export const ANY_RESOURCE = resourcePattern("*");

export function coversResource(wide: ResourcePattern, narrow: ResourcePattern): boolean {
  if (wide === ANY_RESOURCE || wide.text === narrow.text) return true;
  return TELLING_FIRST.every((index) =>
    covers(wide.fields[index] ?? "", narrow.fields[index] ?? ""),
  );
}

/** Whether the pattern matches the ARN. An unknown partition, region or account counts as a match. */
export function namesArn(pattern: ResourcePattern, arn: ResourcePattern): boolean {
  if (coversResource(pattern, arn)) return true;
  if ((!pattern.isOpen && !arn.isOpen) || isUnknownArn(pattern) || isUnknownArn(arn)) return false;
  return pattern.fields.every((field, index) => {
    const own = arn.fields[index] ?? "";
    const isOpenPlace = PLACE_FIELDS.includes(index) && (field + own).search(SEALED) >= 0;
    return isOpenPlace || covers(field, own);
  });
}

function isUnknownArn({ fields, text }: ResourcePattern): boolean {
  return fields[0] === UNKNOWN_FIELD && hasPlaceholder(text);
}

/** Whether the patterns may overlap. Unknown parts match anything, unless both whole ARNs are unknown. */
export function mayShareResources(a: ResourcePattern, b: ResourcePattern): boolean {
  if (a === ANY_RESOURCE || b === ANY_RESOURCE) return true;
  const opens = !(isUnknownArn(a) && isUnknownArn(b));
  const fieldOf = ({ fields, isOpen }: ResourcePattern, index: number) =>
    opens && isOpen ? (fields[index] ?? "").replace(SEALED, "*") : (fields[index] ?? "");
  return TELLING_FIRST.every((index) => mayOverlap(fieldOf(a, index), fieldOf(b, index)));
}

/** The one pattern for what both match, where there is one. */
export function narrowed(a: ResourcePattern, b: ResourcePattern): ResourcePattern | undefined {
  if (coversResource(b, a)) return a;
  if (coversResource(a, b)) return b;
  const fields = a.fields.map((field, index) => {
    const other = b.fields[index] ?? "";
    return covers(other, field) ? field : covers(field, other) ? other : undefined;
  });
  if (!fields.every(isDefined) || fields[0] === UNKNOWN_FIELD) return undefined;
  return resourcePattern(unseal(["arn", ...fields].join(":")));
}

/** The kind of ARN that it matches, in the catalogue's words; `undefined` if there are several. */
export function familyOf({ fields }: ResourcePattern): string | undefined {
  const [, service = "", scope = "", account = "", resource = ""] = fields;
  if (!/^[a-z0-9-]+$/.test(service)) return undefined;
  if (service !== "s3") return service;
  if (scope !== "" || account !== "") return undefined;
  if (resource.includes("/")) return "s3-object";
  return hasWildcard(resource) ? undefined : "s3-bucket";
}
