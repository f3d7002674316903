// Tells whether the two values of an argument that is not analysed differ in a way that matters.
import type { UnanalysedArgument } from "../../model/setting";
import { OPAQUE, Unresolved } from "../keep";
import type { Collected, Rule } from "./collect";
import { isOfAws } from "./other-providers";
import { areAlike, DEFAULT, fingerprintOf, identitiesIn, leavesOf, normalised } from "./values";

export type ArgumentEdit = {
  type: string;
  name: string;
  rule: Rule;
  was: Collected | undefined;
  is: Collected | undefined;
  /** The resource is deleted, so the hash is that of the old value. */
  isDeleted: boolean;
  isSensitive: boolean | undefined;
};

function valueOf(collected: Collected | undefined): unknown {
  const usual = collected?.rule.usual;
  const values = Object.entries(collected?.values ?? {}).map(([position, value]) => {
    if (usual === undefined || value instanceof Unresolved) return [position, value];
    // Here `false` is a value, and does not mean unset.
    const text = JSON.stringify(value).replaceAll('"', "");
    return [position, text === String(usual) || text === "" ? undefined : `${text}.`];
  });
  return normalised(Object.fromEntries(values));
}

/** A plan shows which resource an unknown refers to, but not the expression around the reference. */
function knowledgeOf(value: unknown, { concern }: Rule): UnanalysedArgument["unknown"] {
  const unknowns = leavesOf(value).filter(
    (leaf): leaf is Unresolved => leaf instanceof Unresolved && leaf !== DEFAULT,
  );
  const isShown = ({ unknown: { $unknown, opaque, text } }: Unresolved) =>
    !opaque && (text !== undefined || ($unknown.length === 1 && concern !== "policy"));
  return unknowns.length === 0 ? undefined : unknowns.every(isShown) ? "referenced" : "unshown";
}

export function compare(edit: ArgumentEdit): UnanalysedArgument | undefined {
  const { type, name, rule, was, is } = edit;
  const { concern } = rule;
  if (concern === "identity") {
    const [old, current] = [was, is].map((side) => identitiesIn(side?.values, !isOfAws(type)));
    const isSame = isOfAws(type) && old?.join() === current?.join();
    if (isSame || (!old?.length && !current?.length)) return undefined;
  }
  const [before, after] = [valueOf(was), valueOf(is)];
  if (areAlike(before, after)) return undefined;

  const value = edit.isDeleted ? before : after;
  const { hash, isCut } = fingerprintOf(name, value, edit.isSensitive);
  const mayBeDefault =
    rule.computed && areAlike(before, after, (each) => each === OPAQUE || each === DEFAULT);
  // The provider works `tags_all` out from tags that the plan shows.
  if (mayBeDefault && concern === "tag") return undefined;
  const unknown = mayBeDefault ? "maybe-default" : isCut ? "unshown" : knowledgeOf(value, rule);
  return { name, concern, hash, unknown };
}
