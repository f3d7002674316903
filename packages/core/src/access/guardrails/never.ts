import {
  cached,
  compareText,
  concatMap,
  groupBy,
  isDefined,
  oncePer,
  reachable,
} from "@iam-radius/common";
import type { GuardrailTerms, Witness } from "@iam-radius/contract";
import type { Entity } from "../../model/entity";
import type { Permit } from "../diff/permits";
import { ASSUMING } from "../gates/passage";
import { oncePerScenario, type AccessModel } from "../model";
import { ASSUME } from "../paths/assume";
import { isUnconditional } from "../paths/links";
import type { Move } from "../paths/self-promotion";
import { LAUNCHES, RISKY_ACTIONS, WAYS_IN } from "../paths/techniques";
import { hopsTowards, wayFrom, type Hop } from "../paths/ways";
import { exists, evidenceFor, isUntouched, type Scenario } from "../principals/held-policies";
import { entityAt, Subject } from "../principals/subjects";
import { Inquiry } from "../who-can/inquiry";
import { conditionInWords, theEntity } from "../wording";
import {
  doubtAbout,
  isUnclear,
  questionsOf,
  requestIn,
  rightsOf,
  unreadGates,
  type Breach,
  type Check,
  type Doubt,
  type Step,
} from "./breach";
import { strangersAt, type Entrance } from "./entrances";
import { actorOf, isConcerned, keyOf, mayComeToMean, type Actor } from "./principals";
import { escalationsIn, isSpeculative, sourcesOf, type Source } from "./sources";

/** One actor's way to the requests of one source. */
type Way = { key: string; actor: Actor; source: Source; hops: Hop[]; entrance?: Entrance };

type Survey = { inquiries: Inquiry[]; ways: Way[]; speculative: Way[]; reached: Set<Subject> };

const ESCALATING = [
  ...ASSUMING,
  ...RISKY_ACTIONS,
  ...Object.values(WAYS_IN).flat(),
  ...LAUNCHES.map(({ action }) => action),
];

/** No principal that the guardrail means can make any of its requests, by any route. */
export class Never implements Check {
  readonly actions: string[];
  private readonly surveys = oncePerScenario((model, scenario) => this.survey(model, scenario));

  constructor(
    private readonly first: AccessModel,
    private readonly terms: GuardrailTerms,
  ) {
    this.actions = [...terms.actions, ...ESCALATING];
  }

  introduced(model: AccessModel, moment: Witness["moment"]): Breach[] {
    const survey = this.surveys(model, "most");
    return this.breachesOf(
      model,
      survey,
      survey.ways.filter((way) => this.isNew(way, moment === "later" ? "most" : "before")),
    );
  }

  standing(): Breach[] {
    const survey = this.surveys(this.first, "most");
    return this.breachesOf(this.first, survey, survey.ways);
  }

  doubt(): Doubt | undefined {
    const { first: model } = this;
    const { inquiries, speculative, reached } = this.surveys(model, "most");
    const targets = inquiries.flatMap((inquiry) => inquiry.targets.map(({ entity }) => entity));
    const [gate] = unreadGates(model, [...targets, ...Array.from(reached, ({ entity }) => entity)]);
    const unknown = speculative.flatMap(({ source }) =>
      source.citations.map(({ held }) => ({
        reason: `Only the apply can tell which resources ${theEntity(held.text.owner)} names.`,
        isTouched: !isUntouched(held),
      })),
    );
    return (
      gate ??
      this.unnamedPrincipal() ??
      unknown.find(({ isTouched }) => isTouched) ??
      this.unreadPolicy(inquiries, true) ??
      unknown[0] ??
      this.unreadPolicy(inquiries, false)
    );
  }

  private unnamedPrincipal(): Doubt | undefined {
    const { first: model, terms } = this;
    const mayBeMeant = ({ entity }: Actor) =>
      terms.principals.some((each) => mayComeToMean(each, entity));
    if (!unnamedIn(model).some(mayBeMeant)) return undefined;
    const { ways } = new Never(model, { ...terms, principals: ["*"] }).surveys(model, "most");
    const entity = ways.find(({ actor }) => mayBeMeant(actor))?.actor.entity;
    return (
      entity && {
        reason: `Only the apply can tell the name of ${theEntity(entity)}, which has this access.`,
        isTouched: !exists(model.prediction, entity, "before"),
      }
    );
  }

  private unreadPolicy(inquiries: Inquiry[], isTouched: boolean): Doubt | undefined {
    const { first: model } = this;
    for (const [subject, policies] of unclearIn(model)) {
      const held = policies.find((each) => isUntouched(each) !== isTouched);
      if (!held || !this.matters(model, subject, "most")) continue;
      const widest = subject.most.map((way) => ({ ...way, allows: [model.clauses.everything] }));
      const source = {
        actor: actorOf(subject, "most"),
        permits: [],
        citations: [],
        certain: false,
      };
      const isPossible = inquiries.some(
        (each) => each.ofSubject(subject, "most", widest).permits.length > 0,
      );
      if (isPossible && this.waysTo(model, "most", [source], new Set()).length > 0)
        return doubtAbout(held, isTouched);
    }
    return undefined;
  }

  /** Whether the guardrail means the subject, or someone may become it. */
  private matters(model: AccessModel, subject: Subject, scenario: Scenario): boolean {
    return (
      isConcerned(model, this.terms, actorOf(subject, scenario), scenario) ||
      escalationsIn(model, scenario).graphs.some((graph) => graph.into(subject).length > 0) ||
      strangersOf(model, subject, scenario).length > 0
    );
  }

  private survey(model: AccessModel, scenario: Scenario): Survey {
    const inquiries = questionsOf(model, this.terms).map((about) => new Inquiry(model, about));
    const sources = inquiries.flatMap((inquiry) =>
      sourcesOf(inquiry, scenario, (subject) => this.matters(model, subject, scenario)),
    );
    const reached = new Set<Subject>();
    const waysWhere = (keeps: (permit: Permit) => boolean) => {
      const kept = sources
        .map((source) => ({ ...source, permits: source.permits.filter(keeps) }))
        .filter(({ permits }) => permits.length > 0);
      // Sources that allow the same are searched from together.
      const alike = groupBy(
        kept,
        ({ permits, certain }) => `${certain} ${permits.map(({ key }) => key).join()}`,
      );
      return concatMap(alike.values(), (some) => this.waysTo(model, scenario, some, reached));
    };
    const ways = waysWhere((permit) => !isSpeculative(permit));
    return { inquiries, ways, speculative: waysWhere(isSpeculative), reached };
  }

  private waysTo(
    model: AccessModel,
    scenario: Scenario,
    sources: Source[],
    reached: Set<Subject>,
  ): Way[] {
    const bySubject = groupBy(sources, ({ actor }) => actor.subject);
    const ends = [...bySubject.keys()].filter(isDefined);
    const towards = hopsTowards(ends, escalationsIn(model, scenario).graphs);
    const ways: Omit<Way, "key">[] = (bySubject.get(undefined) ?? []).map((source) => ({
      actor: source.actor,
      source,
      hops: [],
    }));
    for (const subject of [...ends, ...towards.keys()]) {
      reached.add(subject);
      const hops = wayFrom(subject, towards);
      const [source] = bySubject.get(hops.at(-1)?.target ?? subject) ?? [];
      if (!source) continue;
      if (!subject.isRepresented) ways.push({ actor: actorOf(subject, scenario), source, hops });
      for (const entrance of strangersOf(model, subject, scenario))
        ways.push({ actor: { entity: entrance.entity }, source, hops, entrance });
    }
    return ways
      .filter(({ actor }) => isConcerned(model, this.terms, actor, scenario))
      .map((way) => ({ ...way, key: keyOf(this.first, way.actor) }));
  }

  /** Someone who broke it before breaks it anew by reaching more, or by no longer needing a condition. */
  private isNew(way: Way, since: Scenario): boolean {
    const { first: model } = this;
    if (model.world.mode === "audit") return false;
    const olds = waysByActor(this.surveys(model, since)).get(way.key) ?? [];
    if (olds.length === 0 || (isCertain(way) && !olds.some(isCertain))) return true;
    const had = olds.flatMap(({ source }) => source.permits);
    const keys = new Set(had.map(({ key }) => key));
    const more = way.source.permits.filter(({ key }) => !keys.has(key));
    return (
      more.length > 0 &&
      model.comparer.compare({ granted: [rightsOf(model, more)], missing: rightsOf(model, had) })
        .length > 0
    );
  }

  /** One for each actor, by its surest and shortest way. */
  private breachesOf(model: AccessModel, survey: Survey, ways: Way[]): Breach[] {
    const stepsIn = ({ hops, source }: Way) => hops.length + Number(!!source.promotion);
    const ranked = ways.toSorted(
      (a, b) =>
        Number(isCertain(b)) - Number(isCertain(a)) ||
        stepsIn(a) - stepsIn(b) ||
        compareText(a.key, b.key),
    );
    return Array.from(groupBy(ranked, ({ key }) => key).values(), ([way]) =>
      breachOf(model, survey, way),
    );
  }
}

const waysByActor = oncePer(({ ways }: Survey) => groupBy(ways, ({ key }) => key));

const strangersIn = oncePerScenario(() => new Map<Subject, Entrance[]>());

function strangersOf(model: AccessModel, subject: Subject, scenario: Scenario): Entrance[] {
  if (subject.entity.kind !== "role") return [];
  return cached(strangersIn(model, scenario), subject, () =>
    strangersAt(model, entityAt(subject, scenario), scenario),
  );
}

const unnamedIn = oncePer(({ subjects }: AccessModel) =>
  subjects.filter(({ entity }) => entity.name === undefined),
);

const unclearIn = oncePer(({ subjects }: AccessModel) =>
  subjects
    .map((subject) => [subject, subject.policies.filter(isUnclear)] as const)
    .filter(([, policies]) => policies.length > 0),
);

function isCertain({ source, hops, entrance }: Way): boolean {
  return source.certain && hops.every(({ certain }) => certain) && entrance?.certain !== false;
}

function stepOf({ clauses }: AccessModel, { actor, target, technique, clause }: Move): Step {
  const citations = clause ? evidenceFor(clauses, actor.policies, clause, "after") : [];
  return { from: actor.entity, to: target?.entity, technique, citations };
}

/** All whom the actor may become on a way to a source, with those whom a promotion may act on. */
function castOf(model: AccessModel, { inquiries, reached }: Survey, { actor }: Way): Entity[] {
  const { graphs, promotions } = escalationsIn(model, "most");
  const promoting = new Set(promotions.map((move) => move.actor));
  const entered = (role: Subject) =>
    strangersOf(model, role, "most").some(({ entity }) => entity === actor.entity);
  const cast = reachable(
    actor.subject ? [actor.subject] : [...reached].filter(entered),
    (subject) =>
      graphs
        .flatMap((graph) => graph.from(subject))
        .flatMap(({ targets }) => [...targets.keys()])
        .filter((target) => promoting.has(subject) || reached.has(target)),
  );
  const targets = inquiries.flatMap((inquiry) => inquiry.targets);
  return [...cast, ...targets].map(({ entity }) => entity);
}

function breachOf(model: AccessModel, survey: Survey, way: Way): Breach {
  const { actor, source, hops, entrance } = way;
  const permit = source.permits.find(({ region }) => isUnconditional(region)) ?? source.permits[0];
  const entry = entrance && {
    from: entrance.entity,
    to: hops[0]?.actor.entity ?? source.actor.entity,
    technique: { ...ASSUME, action: entrance.action },
    citations: [],
  };
  return {
    actor,
    how: "can",
    ...requestIn(permit),
    certain: isCertain(way),
    condition: permit && conditionInWords(permit.region),
    path: [entry, ...[...hops, source.promotion].map((move) => move && stepOf(model, move))].filter(
      isDefined,
    ),
    citations: source.promotion ? [] : source.citations,
    cast: () => castOf(model, survey, way),
  };
}
