import { capitalised, concatMap, counted, groupBy, listed, unique } from "@iam-radius/common";
import { entriesOf } from "./entries";
import type { Changes } from "./entry";
import { Places } from "./places";
import { rowsFrom, rowsOf, type Row } from "./rows";
import { subjectsInWords } from "./subjects";

const MOST_ENVIRONMENTS = 3;

function whoOf({ subjects }: Row): string {
  const plain = subjects.map((subject) => ({
    ...subject,
    note: subject.change,
  }));
  return subjectsInWords(plain, 1);
}

function predicateOf({ subjects, phrases }: Row): string {
  const [first, ...others] = phrases.flatMap(({ predicate }) => predicate ?? []);
  // One principal in several accounts is several subjects, and `whoOf` names it once.
  const named = unique(subjects.map(({ noun, name, change }) => `${noun} ${name} ${change}`));
  return `${first?.()[named.length === 1 ? 0 : 1]}${others.length > 0 ? ", among others" : ""}`;
}

/** The row together with those that say the same of other subjects in other stacks. It then names no stack. */
function inAllStacks(row: Row, rows: Row[]): Row {
  const saysTheSame = ({ sign, phrases }: Row) =>
    sign === row.sign &&
    phrases.length === row.phrases.length &&
    phrases.every(({ full }, at) => full === row.phrases[at]?.full);
  const alike = rows.filter(saysTheSame);
  if (alike.length < 2) return row;
  return { ...row, subjects: concatMap(alike, ({ subjects }) => subjects), stacks: [] };
}

/** The most important row, and the most important one of another kind. Each names only its own subjects. */
function sentenceOf(all: Row[], where: (rows: Row[]) => string): string | undefined {
  const rows = all.filter(({ phrases }) => phrases[0].predicate);
  if (!rows[0]) return undefined;
  const first = inAllStacks(rows[0], rows);
  const other = rows.find(({ sign }) => sign !== first.sign && [sign, first.sign].includes("lost"));
  const second = other && inAllStacks(other, rows);
  const told = second ? [first, second] : [first];
  const also =
    second &&
    `, and ${whoOf(second) === whoOf(first) ? "" : `${whoOf(second)} `}${predicateOf(second)}`;
  const namesOf = ({ subjects }: Row) => subjects.map(({ noun, name }) => noun + name);
  const named = new Set(concatMap(told, namesOf));
  const others = unique(concatMap(rows, namesOf)).filter((each) => !named.has(each));
  const rest =
    others.length > 0 ? ` Access also changes for ${counted(others.length, "other")}.` : "";
  return `${capitalised(`${where(told)}${whoOf(first)} ${predicateOf(first)}${also ?? ""}`)}.${rest}`;
}

/** Who gains and loses what, in a sentence. `undefined` if the report shows no change of access. */
export function accessHeadline(report: Changes): string | undefined {
  return sentenceOf(rowsOf(report), ([first, second]) => {
    const stacks = first?.stacks ?? [];
    const environments = new Places().environments(stacks);
    const isShared = !second || second.stacks.join() === stacks.join();
    return isShared && environments.length > 0 && environments.length <= MOST_ENVIRONMENTS
      ? `in ${listed(environments)}, `
      : "";
  });
}

/** The same for each stack. */
export function stackHeadlines(report: Changes): Map<string | undefined, string | undefined> {
  const byStack = groupBy(entriesOf(report).entries, ({ stack }) => stack);
  return new Map(
    Array.from(byStack, ([stack, entries]) => [stack, sentenceOf(rowsFrom(entries), () => "")]),
  );
}

export function showsLoss(report: Changes): boolean {
  return rowsOf(report).some(({ sign }) => sign === "lost");
}
