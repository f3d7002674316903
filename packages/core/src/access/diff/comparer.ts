import { cached, concatMap, unique } from "@iam-radius/common";
import { actionName, type ActionSet } from "../patterns/action-set";
import type { Catalogue } from "./catalogue";
import {
  idsOf,
  narrowRights,
  rightsKey,
  type Clause,
  type Permissions,
  type Rights,
} from "./clauses";
import { Partition, type ActionClass } from "./partition";
import { toPermits, type Permit } from "./permits";
import { EVERYWHERE, inside, matching, outside, type Region } from "./regions";

/** Asks for the requests that each of `granted` allows and `missing` does not. */
export type Question = {
  granted: [Rights, ...Rights[]];
  missing: Rights;
  /** Only the requests that this clause matches. */
  about?: Clause;
};

function lacking(clauses: Clause[], others: Clause[]): Clause[] {
  return clauses.filter((clause) => !others.includes(clause));
}

/** The clauses that can make `from` allow more than `to`. Only their actions need comparing. */
function suspectsOf(from: Permissions, to: Permissions): Clause[] {
  const newDenies = lacking(to.denies, from.denies);
  const mayTouchAll =
    to.limits.some(
      ({ allows }) => !from.limits.some((own) => idsOf(own.allows) === idsOf(allows)),
    ) || newDenies.some(({ actions }) => actions.isOpenEnded);
  return mayTouchAll ? from.allows : [...lacking(from.allows, to.allows), ...newDenies];
}

function fewestSuspects(from: Permissions, missing: Rights): Clause[] {
  const candidates = missing.map((to) => suspectsOf(from, to));
  return candidates.sort((a, b) => a.length - b.length)[0] ?? from.allows;
}

const clausesOf = (rights: Rights) =>
  concatMap(rights, ({ allows, denies, limits }) =>
    allows.concat(denies, ...limits.map((limit) => limit.allows)),
  );

const actionSetsOf = (clauses: Clause[]) =>
  unique(clauses.map(({ actions }) => actions)).sort((a, b) => a.id - b.id);

function regionsOf({ sets }: ActionClass, { granted, missing, about }: Question): Region[] {
  const matches = (clause: Clause) => sets.has(clause.actions);
  const allowed = granted.reduce(
    (regions, rights) => inside(regions, narrowRights(rights, matches)),
    about ? matching(EVERYWHERE, about) : [EVERYWHERE],
  );
  return outside(allowed, narrowRights(missing, matches));
}

/**
 * Compares rights by their statements. It looks only at the actions of the statements that differ,
 * drops every statement that has none of them, and remembers the answer for what is left. So the
 * holders of one policy share one answer, whatever else they hold.
 */
export class Comparer {
  private readonly relevance = new Map<string, Map<ActionSet, boolean>>();
  private readonly partitions = new Map<string, Partition>();
  private readonly answers = new Map<string, Permit[]>();
  private readonly reaches = new Map<string, Region[]>();

  constructor(private readonly catalogue: Catalogue) {}

  compare({ granted: [first, ...others], missing, about }: Question): Permit[] {
    const suspects = actionSetsOf(
      about ? [about] : concatMap(first, (way) => fewestSuspects(way, missing)),
    );
    if (suspects.length === 0) return [];
    const suspectsKey = idsOf(suspects);
    const isRelevant = this.relevantTo(suspectsKey, (set) =>
      suspects.some((suspect) => suspect.mayOverlap(set)),
    );
    const narrow = (rights: Rights) => narrowRights(rights, isRelevant);
    const granted: Question["granted"] = [narrow(first), ...others.map(narrow)];
    if (granted.some((rights) => rights.length === 0)) return [];

    const question = { granted, missing: narrow(missing), about };
    const key = [suspectsKey, about?.id, ...[question.missing, ...granted].map(rightsKey)];
    return cached(this.answers, key.join(";"), () => this.answer(question, suspects));
  }

  /** Where the rights allow one action. Rights that say the same about it give the same array. */
  allowed(rights: Rights, action: string): Region[] {
    const isRelevant = this.relevantTo(action, (set) => set.has(actionName(action)));
    if (!rights.some(({ allows }) => allows.some(isRelevant))) return [];
    const relevant = narrowRights(rights, isRelevant);
    return cached(this.reaches, rightsKey(relevant), () => inside([EVERYWHERE], relevant));
  }

  private relevantTo(key: string, test: (set: ActionSet) => boolean): (clause: Clause) => boolean {
    const known = cached(this.relevance, key, () => new Map<ActionSet, boolean>());
    return ({ actions }) => cached(known, actions, () => test(actions));
  }

  private answer(question: Question, suspects: ActionSet[]): Permit[] {
    const named = actionSetsOf(concatMap([...question.granted, question.missing], clausesOf));
    const partition = cached(
      this.partitions,
      `${idsOf(suspects)};${idsOf(named)}`,
      () => new Partition(this.catalogue, suspects, unique([...suspects, ...named])),
    );
    return toPermits(
      partition,
      partition.classes.map((actionClass) => [actionClass, regionsOf(actionClass, question)]),
    );
  }
}
