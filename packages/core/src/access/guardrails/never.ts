import { cached, compareText, concatMap, groupBy, isDefined, oncePer } from "@iam-radius/common";
import type { GuardrailTerms, Witness } from "@iam-radius/contract";
import { oncePerScenario, type AccessModel } from "../model";
import { LAUNCHES } from "../paths/launches";
import { hopsTowards, wayFrom } from "../paths/shortest-paths";
import { RISKY_ACTIONS, WAYS_IN } from "../paths/techniques";
import { WORKLOAD_TAKEOVERS } from "../paths/workload-takeovers";
import { exists, type Scenario } from "../principals/attached-policies";
import { entityAt, Principal } from "../principals/principal";
import { ASSUMING, requestsTo } from "../resource-policies/evaluate";
import { AccessQuery } from "../who-can/query";
import { theEntity } from "../wording";
import { outsideEntriesOf, type OutsideEntry } from "./assumers";
import { isCertain, violationOf, type AccessPath, type Survey } from "./never-paths";
import { NEXT_STEPS } from "./next-steps";
import { policyRewriters, rewritingActions } from "./policy-rewrites";
import {
  doubtAboutNamesake,
  isConcerned,
  keyOf,
  mayComeToMean,
  requesterOf,
  type Requester,
} from "./principals";
import { newRepositoriesAt } from "./repositories";
import { escalationsIn, isSpeculative, sourcesOf, type Source } from "./sources";
import { unknownPrincipalsAt, unseenAccessIn, type UnseenAccess } from "./unseen-access";
import {
  permissionsOf,
  questionsOf,
  unreadResourcePolicies,
  type Check,
  type Doubt,
  type Violation,
} from "./violation";

const ESCALATING = [
  ...ASSUMING,
  ...RISKY_ACTIONS,
  ...Object.values(WAYS_IN).flat(),
  ...LAUNCHES.flatMap(({ action, needs = [] }) => [action, ...needs]),
  ...WORKLOAD_TAKEOVERS.flatMap(({ needs = [], triggers = [] }) => [...needs, ...triggers]),
];

/**
 * Checks that no principal that the guardrail covers can make any of its requests, directly or through
 * other roles.
 */
export class Never implements Check {
  readonly actions: string[];
  private readonly entries = oncePerScenario(() => new Map<Principal, OutsideEntry[]>());
  private readonly surveys = oncePerScenario((model, scenario) => this.survey(model, scenario));

  constructor(
    private readonly first: AccessModel,
    private readonly terms: GuardrailTerms,
  ) {
    const rewriting = questionsOf(first, terms).flatMap((about) => rewritingActions(first, about));
    this.actions = [...terms.actions, ...rewriting, ...ESCALATING];
  }

  introduced(model: AccessModel, moment: Witness["moment"]): Violation[] {
    const survey = this.surveys(model, "most");
    return this.violationsOf(
      model,
      survey,
      survey.paths.filter((path) => this.isNew(path, moment === "later" ? "most" : "before")),
    );
  }

  standing(): Violation[] {
    const survey = this.surveys(this.first, "most");
    return this.violationsOf(this.first, survey, survey.paths);
  }

  doubts(): Doubt[] {
    const { first: model } = this;
    const { queries, doubtful, reached } = this.surveys(model, "most");
    const targets = queries.flatMap((query) => query.targets);
    const roles = Array.from(reached, ({ entity }) => entity).filter(({ kind }) => kind === "role");
    const asked = [
      ...targets,
      ...roles.map((entity) => ({ entity, about: requestsTo(model, entity) })),
    ];
    const unseen = unseenAccessIn(model).find((each) => this.couldBreak(queries, each));
    return [
      ...unreadResourcePolicies(
        model,
        asked.map(({ entity }) => entity),
      ),
      ...[this.unnamedPrincipal(), unseen].filter(isDefined),
      ...doubtful.map((path) => ({ reason: path.doubt ?? "", isTouched: this.isNewDoubt(path) })),
      ...asked.flatMap(({ entity, about }) => unknownPrincipalsAt(model, entity, about)),
    ];
  }

  private isNewDoubt(path: AccessPath): boolean {
    const { first: model } = this;
    if (model.world.mode === "audit") return false;
    const before = this.surveys(model, "before");
    return (
      !doubtsByRequester(before)
        .get(path.key)
        ?.some((old) => isSameDoubt(old, path)) && this.isNew(path, "before")
    );
  }

  private unnamedPrincipal(): Doubt | undefined {
    const { first: model, terms } = this;
    const mayBeMeant = ({ entity }: Requester) =>
      terms.principals.some((each) => mayComeToMean(each, entity));
    if (!unnamedIn(model).some(mayBeMeant)) return undefined;
    const { paths } = new Never(model, { ...terms, principals: ["*"] }).surveys(model, "most");
    const entity = paths.find(({ requester }) => mayBeMeant(requester))?.requester.entity;
    return (
      entity && {
        reason: `Only the apply can tell the name of ${theEntity(entity)}, which has this access. ${NEXT_STEPS.unknownValue}`,
        isTouched: !exists(model.prediction, entity, "before"),
      }
    );
  }

  /** Whether the guardrail would be broken if the unseen policies allowed everything. */
  private couldBreak(queries: AccessQuery[], { principal, isInOtherRole }: UnseenAccess): boolean {
    const { first: model } = this;
    if (!this.matters(model, principal, "most")) return false;
    const widest = principal.most.map((path) => ({
      ...path,
      allows: [model.statementTable.everything],
    }));
    const isPossible =
      isInOtherRole ??
      queries.some((each) => each.ofPrincipal(principal, "most", widest).permits.length > 0);
    const source = {
      requester: requesterOf(principal, "most"),
      permits: [],
      citations: [],
      certain: false,
    };
    return isPossible && this.pathsTo(model, "most", [source], new Set()).length > 0;
  }

  private entriesOf(model: AccessModel, role: Principal, scenario: Scenario): OutsideEntry[] {
    if (role.entity.kind !== "role") return [];
    return cached(this.entries(model, scenario), role, () => [
      ...outsideEntriesOf(model, entityAt(role, scenario), scenario),
      ...newRepositoriesAt(this.first, model, role, scenario),
    ]);
  }

  /** Whether the guardrail covers the principal, or someone may be able to become it. */
  private matters(model: AccessModel, principal: Principal, scenario: Scenario): boolean {
    return (
      isConcerned(model, this.terms, requesterOf(principal, scenario), scenario) ||
      escalationsIn(model, scenario).graphs.some((graph) => graph.into(principal).length > 0) ||
      this.entriesOf(model, principal, scenario).length > 0
    );
  }

  private survey(model: AccessModel, scenario: Scenario): Survey {
    const queries = questionsOf(model, this.terms).map((about) => new AccessQuery(model, about));
    const matters = (principal: Principal) => this.matters(model, principal, scenario);
    const sources = queries
      .flatMap((query) => [
        ...sourcesOf(query, scenario, matters),
        ...policyRewriters(model, query.about, scenario, matters),
      ])
      .flatMap((source) => [
        { ...source, permits: source.permits.filter((permit) => !isSpeculative(permit)) },
        speculativePart(source),
      ])
      .filter(({ permits }) => permits.length > 0);
    // Sources that allow the same requests share one search.
    const alike = groupBy(
      sources,
      ({ permits, certain, doubt }) =>
        `${certain} ${doubt} ${permits.map(({ key }) => key).join()}`,
    );
    const reached = new Set<Principal>();
    const all = concatMap(alike.values(), (some) => this.pathsTo(model, scenario, some, reached));
    const paths = all.filter(({ doubt }) => !doubt);
    return { queries, paths, doubtful: all.filter(({ doubt }) => doubt), reached };
  }

  private pathsTo(
    model: AccessModel,
    scenario: Scenario,
    sources: Source[],
    reached: Set<Principal>,
  ): AccessPath[] {
    const byPrincipal = groupBy(sources, ({ requester }) => requester.principal);
    const ends = [...byPrincipal.keys()].filter(isDefined);
    const towards = hopsTowards(ends, escalationsIn(model, scenario).graphs);
    const paths: Omit<AccessPath, "key">[] = (byPrincipal.get(undefined) ?? []).map((source) => ({
      requester: source.requester,
      source,
      hops: [],
    }));
    for (const principal of [...ends, ...towards.keys()]) {
      reached.add(principal);
      const hops = wayFrom(principal, towards);
      const [source] = byPrincipal.get(hops.at(-1)?.target ?? principal) ?? [];
      if (!source) continue;
      if (!principal.isRepresented)
        paths.push({ requester: requesterOf(principal, scenario), source, hops });
      for (const entry of this.entriesOf(model, principal, scenario))
        paths.push({ requester: entry.requester, source, hops, entry });
    }
    return paths
      .filter(({ requester }) => isConcerned(model, this.terms, requester, scenario))
      .map((path) => {
        const { requester, source, entry } = path;
        const doubt =
          source.doubt ??
          entry?.doubt ??
          requester.outsider?.doubt ??
          doubtAboutNamesake(this.first, this.terms, requester);
        return { ...path, doubt, key: keyOf(this.first, requester) };
      });
  }

  /** An existing violation counts as new if the principal reaches more, or no longer has to meet a condition. */
  private isNew(path: AccessPath, since: Scenario): boolean {
    const { first: model } = this;
    if (model.world.mode === "audit") return false;
    const olds = pathsByRequester(this.surveys(model, since)).get(path.key) ?? [];
    if (olds.length === 0 || (isCertain(path) && !olds.some(isCertain))) return true;
    const had = olds.flatMap(({ source }) => source.permits);
    const keys = new Set(had.map(({ key }) => key));
    const more = path.source.permits.filter(({ key }) => !keys.has(key));
    return (
      more.length > 0 &&
      model.comparer.compare({
        granted: [permissionsOf(model, more)],
        missing: permissionsOf(model, had),
      }).length > 0
    );
  }

  /** One violation for each principal, with its most certain and shortest path. */
  private violationsOf(model: AccessModel, survey: Survey, paths: AccessPath[]): Violation[] {
    const stepsIn = ({ hops, source }: AccessPath) =>
      hops.length + Number(!!source.promotion) + Number(!!source.rewrite);
    const ranked = paths.toSorted(
      (a, b) =>
        Number(isCertain(b)) - Number(isCertain(a)) ||
        stepsIn(a) - stepsIn(b) ||
        compareText(a.key, b.key),
    );
    return Array.from(groupBy(ranked, ({ key }) => key).values(), ([path]) =>
      violationOf(model, survey, path, (role) => this.entriesOf(model, role, "most")),
    );
  }
}

const pathsByRequester = oncePer(({ paths }: Survey) => groupBy(paths, ({ key }) => key));

const doubtsByRequester = oncePer(({ doubtful }: Survey) => groupBy(doubtful, ({ key }) => key));

const requestsOf = ({ source }: AccessPath) => source.permits.map(({ key }) => key);
const isSameDoubt = (old: AccessPath, path: AccessPath) =>
  old.doubt === path.doubt && requestsOf(path).every((key) => requestsOf(old).includes(key));

/** The part of a source's access whose resources are known only after the apply. */
function speculativePart(source: Source): Source {
  const owner = source.citations[0]?.attached.text.owner;
  const doubt = `Only the apply can tell which resources ${owner ? theEntity(owner) : "a policy"} names. ${NEXT_STEPS.unknownValue}`;
  return { ...source, permits: source.permits.filter(isSpeculative), doubt };
}

const unnamedIn = oncePer(({ principals }: AccessModel) =>
  principals.filter(({ entity }) => entity.name === undefined),
);
