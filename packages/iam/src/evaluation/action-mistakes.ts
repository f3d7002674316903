import { actionsOfEvent, SERVICES } from "@iam-radius/aws-data";
import { code, concatMap, hasWildcard, isDefined, listed, unique } from "@iam-radius/common";
import { distance } from "fastest-levenshtein";
import { actionName, actionNames, isWholeService, type ActionName } from "./action-set";
import { Catalogue } from "./catalogue";
import { familyOf, resourcePattern } from "./resource-patterns";

const FAMILY_NAMES: Record<string, string | undefined> = {
  "s3-object": "an object's ARN, such as `arn:aws:s3:::bucket/*`",
  "s3-bucket": "a bucket's ARN, with no `/` in it",
};

function nearest(text: string, candidates: readonly string[]): string | undefined {
  const most = text.length < 5 ? 1 : 2;
  const near = candidates
    .map((candidate) => ({ candidate, far: distance(text, candidate.toLowerCase()) }))
    .filter(({ far }) => far <= most);
  return near.sort((a, b) => a.far - b.far)[0]?.candidate;
}

/** Whether AWS's catalogue has an action that the pattern matches. */
export function isKnownAction(catalogue: Catalogue, text: string): boolean {
  const names = actionNames(text);
  const isKnown = (name: ActionName) =>
    isWholeService(name)
      ? SERVICES.includes(name.service) || name.service === "kubernetes"
      : catalogue.expand(name)[0]?.level !== undefined;
  return names.length === 0 ? /^\*+(:\*+)?$/.test(text) : names.some(isKnown);
}

/** The one action that allows an API call of another name, as `s3:GetObject` allows `HeadObject`. */
function actionOfCall(catalogue: Catalogue, service: string, call: string): string | undefined {
  const [needed, other] = actionsOfEvent(service, call).filter(({ isPossible }) => !isPossible);
  if (!needed || other || hasWildcard(needed.action)) return undefined;
  return isKnownAction(catalogue, needed.action) ? needed.action : undefined;
}

/**
 * The real action behind an unknown one that is misspelt or names an API call. Any other unknown action
 * may be newer than the catalogue.
 */
export function likelyMeant(catalogue: Catalogue, text: string): string | undefined {
  const { service, key } = actionName(text);
  if (!SERVICES.includes(service)) {
    const meant = nearest(service, SERVICES);
    return meant && meant + text.slice(service.length);
  }
  const ofCall = actionOfCall(catalogue, service, text.slice(service.length + 1));
  if (ofCall) return ofCall;
  const names = catalogue
    .expand(actionName(`${service}:*`))
    .map((atom) => atom.text.slice(service.length + 1));
  const typed = key.slice(service.length + 1);
  const meant = typed.endsWith("*")
    ? nearest(typed, unique(names.flatMap(prefixesOf)))
    : nearest(typed, names);
  return meant && `${service}:${meant}`;
}

/** "GetObjectAcl" gives "Get*", "GetObject*" and "GetObjectAcl*". */
function prefixesOf(name: string): string[] {
  return Array.from(
    name.matchAll(/[a-z0-9](?=[A-Z]|$)/g),
    ({ index }) => `${name.slice(0, index + 1)}*`,
  );
}

/** What to write, if the action applies to none of the resources. */
export function resourceAdvice(catalogue: Catalogue, action: string, resources: string[]) {
  const name = actionName(action);
  const families = resources.map((text) => familyOf(resourcePattern(text)));
  if (!families.every(isDefined) || hasWildcard(name.service) || isWholeService(name))
    return undefined;
  const needed = unique(concatMap(catalogue.expand(name), (atom) => atom.families));
  if (families.length === 0 || needed.some((family) => families.includes(family))) return undefined;
  // The catalogue is not complete on which other services' resources an action takes.
  if (needed.some((family) => !family.startsWith(name.service))) return undefined;
  if (needed.length === 0) return `${code(action)} takes no resource. List it apart, on \`*\`.`;
  const kinds = needed.map((family) => FAMILY_NAMES[family] ?? `an ARN of ${code(family)}`);
  return `Give ${code(action)} ${listed(kinds, 1)}.`;
}
