import { cached } from "@iam-radius/common";
import type { PolicyDocument } from "../../model/policy-document";
import type { AccessModel } from "../model";
import type { ActionSet } from "../patterns/action-set";
import type { Subject } from "./subjects";

/** A test of whether a document has a statement that may match one of the actions. */
export function documentTest({ clauses }: AccessModel, actions: string[], effect: "Allow" | "any") {
  const sought = clauses.actionsOf({ negated: false, values: actions });
  const known = new Map<ActionSet, boolean>();
  const isSought = (set: ActionSet) => cached(known, set, () => set.mayOverlap(sought));
  return (document: PolicyDocument | undefined) =>
    document !== undefined &&
    clauses
      .actionSetsOf(document)
      .some(
        (set, index) =>
          isSought(set) && (effect === "any" || document.statements[index]?.effect === effect),
      );
}

/** Leaves out those whose policies never allow any of the actions, without working out their rights. */
export function subjectsAllowed(model: AccessModel, actions: string[]): Subject[] {
  const mayAllow = documentTest(model, actions, "Allow");
  return model.subjects.filter(({ heldPolicies }) =>
    heldPolicies.some(
      ({ text }) => mayAllow(text.before) || (text.isChanged && text.after.some(mayAllow)),
    ),
  );
}
