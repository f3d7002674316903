import {
  append,
  compareText,
  concatMap,
  groupBy,
  isDefined,
  sortedUnique,
} from "@iam-radius/common";
import type { Atom } from "./catalogue";
import { conditionsKey } from "./conditions";
import type { ActionClass, NamedActions, Partition } from "./partition";
import type { RequestScope } from "./request-scopes";
import { familyOf, type ResourcePattern } from "./resource-patterns";
import { idsOf } from "./statements";

/** Some actions of one access level on some resources: a line of the report. */
export type Permit = NamedActions & {
  /** Equal for permits that allow the same, whichever statements they come from. */
  key: string;
  resources: string[];
  /** The exceptions and conditions that all `resources` share. Ignore its own `resource` field. */
  scope: RequestScope;
};

export const textsOf = (patterns: ResourcePattern[]) =>
  sortedUnique(patterns.map(({ text }) => text));

function shapeOf({ within, except, when, unless, failsCondition, isRough }: RequestScope): string {
  if (within.length + except.length + when.length + unless.length === 0) return `${isRough}`;
  const conditions = [conditionsKey(when), ...unless.map(conditionsKey).sort(compareText)];
  return [textsOf(within), textsOf(except), conditions, failsCondition, isRough].join("\n");
}

const traceOf = (scope: RequestScope) => `${idsOf(scope.allowedBy)}/${idsOf(scope.stoppedBy)}`;

/** `undefined` if they may be of any family. */
function familiesOf(resources: ResourcePattern[]): string[] | undefined {
  const families = resources.map(familyOf);
  return families.every(isDefined) ? sortedUnique(families) : undefined;
}

/**
 * A statement pairs each action with each resource, also `s3:GetObject` with a bucket, which allows
 * nothing. Such a pair is left out, provided that the statement has a resource that fits the action.
 */
function isIdlePair(atom: Atom, these: string[] | undefined, all: string[] | undefined): boolean {
  const fits = (families?: string[]) =>
    families?.some((family) => atom.families.includes(family)) ?? true;
  return atom.families.length > 0 && !fits(these) && fits(all);
}

type Block = { actionClass: ActionClass; scope: RequestScope; resources: ResourcePattern[] };

/** Merges scopes that differ only in their resource, and then the classes of actions whose scopes are the same. */
export function toPermits(partition: Partition, scopes: [ActionClass, RequestScope[]][]): Permit[] {
  const blocks = new Map<string, Block[]>();
  for (const [actionClass, own] of scopes) {
    for (const [key, alike] of groupBy(own, (scope) => traceOf(scope) + shapeOf(scope))) {
      const [scope] = alike;
      const resources = alike.map(({ resource }) => resource);
      const blockKey = [key, ...textsOf(resources)].join("\n");
      append(blocks, blockKey, { actionClass, scope, resources });
    }
  }
  return concatMap(blocks.values(), (alike) => permitsOf(partition, alike));
}

function permitsOf(partition: Partition, blocks: Block[]): Permit[] {
  const [first] = blocks;
  if (!first) return [];
  const { scope } = first;
  const [statement] = scope.allowedBy;
  const isMixed = statement && !statement.excludesResources && statement.resources.length > 1;
  const these = isMixed ? familiesOf(first.resources) : undefined;
  const all = isMixed ? familiesOf(statement.resources) : undefined;
  const classes = blocks.map(({ actionClass }) => actionClass);
  const names = partition.name([idsOf(classes), these, all].join("/"), () =>
    classes.flatMap(({ atoms }) => atoms.filter((atom) => !isIdlePair(atom, these, all))),
  );
  const resources = textsOf(first.resources);
  const where = [...resources, shapeOf(scope)].join("\n");
  return names.map(({ level, actions }) => ({
    level,
    actions,
    key: `${actions.join()}\n${where}`,
    resources,
    scope,
  }));
}
