// Merges entries into the rows of the answer's table: each fact once, for all whom it is true of.

import {
  cached,
  concatMap,
  counted,
  groupBy,
  isDefined,
  listed,
  nounOf,
  oncePer,
  SEVERITIES,
  sortedUnique,
  unique,
} from "@iam-radius/common";
import { entriesOf } from "./entries";
import {
  contextOf,
  type Changes,
  type Context,
  type Entry,
  type Phrase,
  type Sign,
  type Subject,
} from "./entry";
import { Places } from "./places";
import { subjectsInWords } from "./subjects";

export type Row = {
  sign: Sign;
  subjects: Subject[];
  /** The most important comes first. */
  phrases: [Phrase, ...Phrase[]];
  stacks: string[];
  /** The ids of what runs as the subjects. */
  workloads: string[];
  weight: number;
};

/** The same phrase for the same subject, in one or more stacks. */
type Fact = {
  subjectKey: number;
  phraseKey: number;
  entries: [Entry, ...Entry[]];
  stacks: string[];
};

function factsOf(entries: Entry[], places: Places): Fact[] {
  // The texts are long, so the keys of facts and rows are built from their numbers.
  const numbers = new Map<string, number>();
  const numberOf = (text: string) => cached(numbers, text, () => numbers.size);
  const phraseKeys = new Map<string | undefined, Map<Phrase, number>>();
  const facts = new Map<string, Fact>();
  for (const entry of entries) {
    const { subject, phrase, stack } = entry;
    const subjectKey = numberOf(
      places.template(`${subject.noun} ${subject.name} ${subject.note}`, stack),
    );
    const keys = cached(phraseKeys, stack, () => new Map<Phrase, number>());
    const phraseKey = cached(keys, phrase, () =>
      numberOf(`${phrase.sign} ${places.template(phrase.full, stack)}`),
    );
    const key = `${subjectKey} ${phraseKey}`;
    const fact = facts.get(key);
    if (fact) fact.entries.push(entry);
    else facts.set(key, { subjectKey, phraseKey, entries: [entry], stacks: [] });
  }
  for (const fact of facts.values())
    fact.stacks = sortedUnique(fact.entries.map(({ stack }) => stack).filter(isDefined));
  return [...facts.values()];
}

/** Where the environments' names differ, `${env}` stands for them. */
function mergedSubject({ entries }: Fact, places: Places): Subject {
  const [{ subject, stack }] = entries;
  if (
    entries.every(
      (each) => each.subject.name === subject.name && each.subject.note === subject.note,
    )
  )
    return subject;
  const template = (text?: string) => text && places.template(text, stack);
  return { ...subject, name: template(subject.name), note: template(subject.note) };
}

function mergedPhrase(facts: [Fact, ...Fact[]], places: Places): Phrase {
  const [{ phrase, stack }] = facts[0].entries;
  const isSame = ({ phrase: other }: Entry) =>
    other === phrase || other.full === phrase.full || other.text() === phrase.text();
  if (facts.every(({ entries }) => entries.every(isSame))) return phrase;
  const template = (text: string) => places.template(text, stack);
  const { sign, weight, text, full, predicate } = phrase;
  return {
    sign,
    weight,
    text: () => template(text()),
    full: template(full),
    predicate: predicate && (() => [template(predicate()[0]), template(predicate()[1])]),
  };
}

/** Extra weight for the nodes that new findings are about, by their severity. */
function concernsOf({ findings }: Changes): Map<string | undefined, number> {
  const concerns = new Map<string | undefined, number>();
  for (const { introduced, severity, nodes } of findings.toReversed())
    if (introduced)
      for (const id of nodes) concerns.set(id, 1000 * SEVERITIES.toReversed().indexOf(severity));
  return concerns;
}

/** The most important row comes first. */
export function rowsFrom(
  entries: Entry[],
  concerns = new Map<string | undefined, number>(),
): Row[] {
  const places = new Places();
  const byPhrase = groupBy(
    factsOf(entries, places),
    ({ phraseKey, stacks }) => `${phraseKey}\n${stacks.join("\n")}`,
  );
  const bySubjects = groupBy(byPhrase.values(), (facts) =>
    [
      facts[0].entries[0].phrase.sign,
      ...facts[0].stacks,
      ...facts.map(({ subjectKey }) => subjectKey).sort((a, b) => a - b),
    ].join("\n"),
  );
  const rows = Array.from(bySubjects.values(), ([facts, ...others]): Row => {
    const phrases: Row["phrases"] = [
      mergedPhrase(facts, places),
      ...others.map((each) => mergedPhrase(each, places)),
    ];
    phrases.sort((a, b) => b.weight - a.weight);
    const own = concatMap(facts, (fact) => fact.entries);
    const concern = own.reduce(
      (most, { subject }) => Math.max(most, concerns.get(subject.id) ?? 0),
      0,
    );
    const isSlight = phrases[0].weight < 100;
    return {
      sign: phrases[0].sign,
      subjects: facts.map((fact) => mergedSubject(fact, places)),
      phrases,
      stacks: facts[0].stacks,
      workloads: unique(concatMap(unique(own.map(({ workloads }) => workloads)), (ids) => ids)),
      weight: phrases[0].weight + (isSlight ? 0 : concern),
    };
  });
  return rows.sort((a, b) => b.weight - a.weight || b.subjects.length - a.subjects.length);
}

export const rowsOf = oncePer((report: Changes): Row[] =>
  rowsFrom(entriesOf(report).entries, concernsOf(report)),
);

/** "Lambda function `pay`", "30 workloads". Workloads of one name in several environments count once. */
function workloadsInWords(context: Context, { workloads, subjects }: Row): string {
  const [places, own] = [new Places(), new Set(subjects.map(({ id }) => id))];
  const nodes = workloads.filter((id) => !own.has(id)).flatMap((id) => context.node(id) ?? []);
  const alike = [
    ...groupBy(nodes, ({ id, stack }) => places.template(context.names.withNoun(id), stack)),
  ];
  if (alike.length <= 2)
    return listed(
      alike.map(([template, [first, other]]) =>
        other ? template : context.names.withNoun(first.id),
      ),
    );
  const [noun = "", otherNoun] = unique(nodes.map(nounOf));
  return counted(alike.length, otherNoun ? "workload" : noun);
}

/** The row's "Who", with the workloads that depend on it. */
export function whoOf(report: Changes, row: Row, most?: number): string {
  const workloads = workloadsInWords(contextOf(report), row);
  return `${subjectsInWords(row.subjects, most)}${workloads && `, used by ${workloads}`}`;
}
