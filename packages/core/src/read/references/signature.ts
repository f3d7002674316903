// A signature says what an expression is made from, along every branch, without evaluating it.
// Two versions of an expression with one signature have one value, whatever the variables are.
import { concatMap, hasWildcard, unique } from "@iam-radius/common";
import { shortHashOf } from "../../model/hash";

export type Signature = {
  text: string;
  /** The first thing in it whose value may differ in a real run, such as a variable's default. */
  inexact?: string;
  /** The first thing in it that is unknown and stays as it is, such as an ARN that AWS assigns. */
  assigned?: string;
  /** The parts of it that an evaluation may pass over, such as the other arm of a conditional. */
  branches?: { text: string; choosingBy: string };
  /** Patterns of the outputs and parameters of stacks that it reads. */
  imports?: string[];
  /** Patterns of the strings that it can be, with `*` for any text. Absent: any string. */
  strings?: string[];
  /** It stands for a key that an object does not have. */
  isAbsent?: true;
};

/** The steps from a value to the part of it that is asked about. */
export type Path = readonly string[];

/** Each element of a list, set or map. */
export const EACH = "\0each";
/** Each element of lists that are nested to any depth. A value that is no list is its own element. */
export const FLATTENED = "\0flattened";
/** The keys of a map, or the members of a set, without what lies below them. */
export const KEYS = "\0keys";

export const ABSENT: Signature = { text: "absent", isAbsent: true, strings: [] };

const LONGEST_TEXT = 400;
const MOST_STRINGS = 32;
const SECRET_HASH_LENGTH = 5;

const shortened = (text: string) => (text.length > LONGEST_TEXT ? shortHashOf(text) : text);

/** The signature of something that is computed from the parts. */
export function combined(kind: string, parts: Signature[]): Signature {
  // With every field present from the start, all signatures have one layout in memory.
  const whole: Signature = {
    text: "",
    inexact: undefined,
    assigned: undefined,
    branches: undefined,
    imports: undefined,
    strings: undefined,
    isAbsent: undefined,
  };
  let text = `${kind}(`;
  for (const { text: own, inexact, assigned, branches, imports } of parts) {
    text += `${own},`;
    whole.inexact ??= inexact;
    whole.assigned ??= assigned;
    if (branches) whole.branches = withBranches(whole.branches, branches);
    if (imports) whole.imports = unique([...(whole.imports ?? []), ...imports]);
  }
  whole.text = shortened(`${text})`);
  return whole;
}

function withBranches(known: Signature["branches"], more: NonNullable<Signature["branches"]>) {
  return known ? { ...known, text: shortened(`${known.text},${more.text}`) } : more;
}

/** The signature of something that is one of the candidates. */
export function oneOf(kind: string, candidates: Signature[], context: Signature[] = []): Signature {
  const whole = combined(kind, context.length > 0 ? [...context, ...candidates] : candidates);
  const strings = unique(concatMap(candidates, stringsOf));
  if (strings.length <= MOST_STRINGS) whole.strings = strings;
  if (candidates.every(({ isAbsent }) => isAbsent)) whole.isAbsent = true;
  return whole;
}

/** Notes that `chooser` decides which part of `whole` counts. */
export function chosenBy(chooser: Signature, whole: Signature): Signature {
  const { inexact, assigned } = chooser;
  if (!inexact) return assigned ? { ...whole, inexact: whole.inexact ?? assigned } : whole;
  return {
    ...whole,
    branches: withBranches(whole.branches, { text: whole.text, choosingBy: inexact }),
  };
}

/** Notes a part that no evaluation of this stack sees, and that another run could use. */
export function withUnused(whole: Signature, unused: Signature, choosingBy: string): Signature {
  return { ...whole, branches: withBranches(whole.branches, { text: unused.text, choosingBy }) };
}

export function constant(value: string): Signature {
  return { text: shortened(JSON.stringify(value)), strings: [value] };
}

/** Something that a run may give any value. `description` completes "It depends on …". */
export function unknown(description: string, parts: Signature[] = []): Signature {
  return { ...combined(description, parts), inexact: description };
}

export function stringsOf({ strings }: Signature): string[] {
  return strings ?? ["*"];
}

/** The key that a signature stands for, if it can be only one. */
export function soleKey(key: Signature): string | undefined {
  const [only = "*", ...others] = stringsOf(key);
  return key.inexact || others.length > 0 || hasWildcard(only) ? undefined : only;
}

/** A hash of a short secret can be guessed, so a secret adds only a few bits to a signature. */
export function secret(signature: Signature): Signature {
  const cut = (text: string) => shortHashOf(text).slice(0, SECRET_HASH_LENGTH);
  const { text, branches } = signature;
  return {
    ...signature,
    text: cut(text),
    branches: branches && { ...branches, text: cut(branches.text) },
    strings: undefined,
  };
}

/** The strings that the parts can make when they are written one after another. */
export function concatenations(parts: Signature[]): string[] {
  let strings = [""];
  for (const part of parts) {
    const own = stringsOf(part);
    const isFew = own.length > 0 && own.length * strings.length <= MOST_STRINGS;
    strings = concatMap(strings, (start) => (isFew ? own : ["*"]).map((end) => start + end));
  }
  return strings;
}

/** What is asked of each element, where `path` is asked of a collection. */
export function pathInElement(path: Path): Path {
  return path[0] === FLATTENED ? path : path.slice(1);
}

export function withoutFlattening(path: Path): Path {
  return path[0] === FLATTENED ? withoutFlattening(path.slice(1)) : path;
}

export const isLiteralStep = (step: string) => !step.startsWith("\0");
