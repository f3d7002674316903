// How actions, resources and conditions are put into one phrase.

import {
  code,
  compareText,
  counted,
  covers,
  hasWildcard,
  listed,
  listedInOrder,
  sensitiveAmong,
  unique,
} from "@iam-radius/common";
import type { Condition } from "@iam-radius/iam";
import { conditionsInWords } from "./conditions";
import type { Context, Phrase, Sign } from "./entry";
import type { Viewpoint } from "./names";

/** How many items of each list a phrase shows. */
export type Length = { actions: number; resources: number; conditions: number };
const LENGTHS = {
  headline: { actions: 1, resources: 1, conditions: 1 },
  row: { actions: 4, resources: 2, conditions: 2 },
  full: { actions: 200, resources: 30, conditions: Infinity },
} satisfies Record<string, Length>;

/** The engine treats access to an EKS cluster as actions of a service `kubernetes`. */
const CLUSTER_ACCESS: Record<string, string | undefined> = {
  "kubernetes:*": "cluster administrator access",
  "kubernetes:SignIn": "sign-in",
  "kubernetes:View": "`AmazonEKSViewPolicy`",
  "kubernetes:Edit": "`AmazonEKSEditPolicy`",
  "kubernetes:Admin": "`AmazonEKSAdminPolicy`",
  "kubernetes:AdministerCluster": "`AmazonEKSClusterAdminPolicy`",
};

/** So many whole services come from `Action: "*"` or a `NotAction`. */
const NEARLY_ALL_SERVICES = 100;
/** Of actions with one access level, those that change code, data or trust come first. */
const TELLING =
  /:(PassRole|Assume|Update\w*Code|(Put|Get|Delete)Object$|Decrypt|GetSecretValue|Run|Terminate)/;

function actionInWords(action: string): string {
  if (action === "*") return "all actions";
  const group = /^kubernetes:Group-(.+)/.exec(action)?.[1];
  return CLUSTER_ACCESS[action] ?? (group ? `Kubernetes group ${code(group)}` : code(action));
}

/** Wildcards and sensitive actions first. Otherwise the order stays as it is. */
export function tellingFirst(actions: string[]): string[] {
  if (actions.length < 2) return actions;
  const sensitive = new Set(sensitiveAmong(actions).map(({ action }) => action));
  const rank = (action: string) =>
    hasWildcard(action) ? 0 : TELLING.test(action) ? 1 : sensitive.has(action) ? 2 : 3;
  return unique(actions).sort((a, b) => rank(a) - rank(b));
}

export function actionsInWords({ names }: Context, actions: string[], most: number): string {
  const services = actions.filter((action) => action.endsWith(":*"));
  if (services.length >= NEARLY_ALL_SERVICES)
    return `all actions of ${counted(services.length, "service")}${actions.includes("iam:*") ? ", including `iam`," : ""}`;
  return listedInOrder(
    actions.map((action) => actionInWords(names.inText(action))),
    most,
  );
}

export function resourcesInWords(
  { names }: Context,
  resources: string[],
  viewpoint: Viewpoint,
  most: number,
): string {
  const all = new Set(resources);
  // A bucket and all its objects are one thing to a reader.
  const shown = resources.filter((text) => !(text.endsWith("/*") && all.has(text.slice(0, -2))));
  return listed(
    shown.sort(compareText).map((text) => names.resource(text, viewpoint)),
    most,
  );
}

export type Requests = { actions: string[]; resources: string[]; conditions: Condition[] };

/** "`s3:GetObject` on `logs/*`, with MFA (…)". */
export function requestsInWords(
  context: Context,
  { actions, resources, conditions }: Requests,
  viewpoint: Viewpoint,
  length: Length,
): string {
  const on =
    resources.length > 0
      ? ` on ${resourcesInWords(context, resources, viewpoint, length.resources)}`
      : "";
  const when = conditionsInWords(conditions, context.names, length.conditions);
  return `${actionsInWords(context, actions, length.actions)}${on}${when && `, ${when}`}`;
}

export function isCoveredBy(pattern: string, action: string): boolean {
  return covers(pattern.toLowerCase(), action.toLowerCase());
}

export const VERBS = {
  gained: ["gains", "gain"],
  lost: ["loses", "lose"],
  mayGain: ["may gain", "may gain"],
  mayLose: ["may lose", "may lose"],
} satisfies Record<string, [string, string]>;

/** `lead` starts the phrase in a row, and `verbs` start it in the headline. */
export function phraseOf(
  {
    sign,
    weight,
    lead = "",
    verbs,
  }: { sign: Sign; weight: number; lead?: string; verbs?: [string, string] },
  write: (length: Length) => string,
): Phrase {
  const predicateOf = ([one, many]: [string, string]): [string, string] => {
    const brief = write(LENGTHS.headline);
    return [`${one} ${brief}`, `${many} ${brief}`];
  };
  return {
    sign,
    weight,
    text: () => lead + write(LENGTHS.row),
    full: lead + write(LENGTHS.full),
    predicate: verbs && (() => predicateOf(verbs)),
  };
}
