import { cached, concatMap, isDefined } from "../../model/collections";
import type { PolicyDocument } from "../../model/policy-document";
import type { AccessModel } from "../model";
import { isSteady, isUntouched, presenceOf, type Holding } from "../principals/holdings";
import type { Subject } from "../principals/subjects";
import type { ActionSet } from "../patterns/action-set";

function keyOf({ text, path, isBoundary }: Holding): string {
  let key = `${isBoundary} ${text.owner.id}`;
  for (const { fate, certain, flaps } of path) key += ` ${fate}${certain}${flaps}`;
  return `${key}\n`;
}

/** Its lines hang on more than which policies it holds: on the order of the apply, or on who names it. */
function isOneOfAKind({ routes }: AccessModel, subject: Subject, changed: Holding[]): boolean {
  const isPlain = ({ path, isBoundary }: Holding) =>
    !isBoundary && (path.every(isSteady) || presenceOf(path, "after") === "absent");
  return (
    subject.routes.length !== 1 ||
    subject.predecessor !== undefined ||
    !(subject.exists("before") && subject.exists("least") && changed.every(isPlain)) ||
    routes.from(subject.entity, "trust").length > 0 ||
    routes.to(subject.entity, "resource-policy").length > 0
  );
}

/**
 * Gives subjects one key if the same policies change for them, and they differ only in policies about
 * other actions. Their lines are then the same, so an edit to a shared policy is worked out once.
 */
export function likenessFinder(model: AccessModel): (subject: Subject) => string | undefined {
  const tests = new Map<string, (document: PolicyDocument) => boolean>();
  const overlapTest = (changed: Holding[]) => {
    const documents = concatMap(changed, ({ text }) =>
      [text.before, ...text.after].filter(isDefined),
    );
    const sets = concatMap(documents, (document) => model.clauses.actionSetsOf(document));
    const known = new Map<ActionSet, boolean>();
    const overlaps = (own: ActionSet) =>
      cached(known, own, () => sets.some((set) => set.mayOverlap(own)));
    return (document: PolicyDocument) => model.clauses.actionSetsOf(document).some(overlaps);
  };

  return (subject) => {
    const changed = subject.holdings.filter((holding) => !isUntouched(holding));
    const isShared = ({ text, path }: Holding) => text.owner.kind === "policy" || path.length > 1;
    if (!changed.every(isShared) || isOneOfAKind(model, subject, changed)) return undefined;
    const changedKey = changed.map(keyOf).join("");
    const overlaps = cached(tests, changedKey, () => overlapTest(changed));
    const matters = ({ isBoundary, text: { before } }: Holding) =>
      isBoundary || before?.state !== "known" || overlaps(before);
    return (
      changedKey +
      subject.holdings
        .filter((each) => isUntouched(each) && matters(each))
        .map(keyOf)
        .join("")
    );
  };
}
