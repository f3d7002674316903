import { displayName, type Entity } from "../model/entity";
import { code, named, nounOf } from "../model/phrases";
import type { Statement } from "../model/policy-document";
import type { Subject } from "./principals/subjects";
import type { Citation } from "./principals/texts";

export function statementName({ sid, index }: Statement): string {
  return `statement ${sid ? code(sid) : index + 1}`;
}

/** "statement 2 of the inline policy deploy". */
export function cited({ text, statement }: Citation): string {
  return `${statementName(statement)} of the ${nounOf(text.owner)} ${displayName(text.owner)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "the role ops". */
export function theEntity(entity: Entity): string {
  return `the ${nounOf(entity)} ${displayName(entity)}`;
}

/** Who the subjects are, and the verb in the form that agrees with them. */
export function subjectsDo(subjects: Subject[], singular: string, plural: string): string {
  const entities = new Set(subjects.map(({ entity }) => entity));
  return `${named(entities)} ${entities.size === 1 ? singular : plural}`;
}
