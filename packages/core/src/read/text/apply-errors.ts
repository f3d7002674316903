import type { ApplyError } from "../../model/input";
import { ADDRESS } from "./heading";

const KINDS: [RegExp, ApplyError["kind"]][] = [
  [/invalid principal/i, "invalid-principal"],
  [/DeleteConflict/, "delete-conflict"],
  [/EntityAlreadyExists/, "already-exists"],
  [/Resource already managed/, "already-managed"],
];

const BLAMED = new RegExp(String.raw`(?:\bwith|remote object for) (${ADDRESS})`);
const QUOTED_BLOCK = /in resource "([\w-]+)" "([\w-]+)"/;
const NAME = String.raw`([\w+=,.@:/-]*\w)`;
const SUBJECTS = [
  String.raw`Invalid principal in policy: \\?"AWS\\?":\\?"${NAME}`,
  String.raw`(?:with name|called) ${NAME} already exists`,
  String.raw`(?:deleting|creating) IAM (?:Role|User|Group|Policy|Instance Profile) \(?${NAME}`,
].map((pattern) => new RegExp(pattern, "i"));

/** Terraform wraps an error over a few lines, and quotes the block after it. */
const LONGEST_ERROR = 15;

function errorOf(text: string): ApplyError[] {
  const kind = KINDS.find(([pattern]) => pattern.test(text))?.[1];
  if (!kind) return [];
  const address = BLAMED.exec(text)?.[1] ?? QUOTED_BLOCK.exec(text)?.slice(1).join(".");
  const subjects = kind === "invalid-principal" ? SUBJECTS.slice(0, 1) : SUBJECTS;
  return [
    { kind, address, subject: subjects.map((pattern) => pattern.exec(text)?.[1]).find(Boolean) },
  ];
}

/** The errors of an apply that are explained here, among lines that are neither plan nor code. */
export function applyErrors(prose: string[]): ApplyError[] {
  const paragraphs: string[][] = [[]];
  for (const line of prose) {
    const current = paragraphs.at(-1) ?? [];
    if (/\b(?:Error|Warning): /.test(line) || current.length === LONGEST_ERROR)
      paragraphs.push([line]);
    else current.push(line);
  }
  const errors = paragraphs.flatMap((lines) => errorOf(lines.join(" ")));
  return [...new Map(errors.map((error) => [JSON.stringify(error), error])).values()];
}
