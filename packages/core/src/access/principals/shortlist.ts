import { cached, oncePer } from "@iam-radius/common";
import type { PolicyDocument } from "../../model/policy-document";
import type { AccessModel } from "../model";
import type { ActionSet } from "../patterns/action-set";
import { isUnread } from "./held-policies";
import type { Subject } from "./subjects";

/** A test of whether a document has a statement that may match one of the actions. */
export function documentTest(
  { clauses }: AccessModel,
  actions: string[] | ActionSet,
  effect: "Allow" | "any",
) {
  const sought = Array.isArray(actions)
    ? clauses.actionsOf({ negated: false, values: actions })
    : actions;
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
export function subjectsAllowed(model: AccessModel, actions: string[] | ActionSet): Subject[] {
  const mayAllow = documentTest(model, actions, "Allow");
  return model.subjects.filter(({ policies }) =>
    policies.some(
      ({ text }) => mayAllow(text.before) || (text.isChanged && text.after.some(mayAllow)),
    ),
  );
}

/** Those who hold a policy whose text the inputs do not show. */
export const subjectsUnread = oncePer(({ subjects }: AccessModel) =>
  subjects.filter(({ policies }) =>
    policies.some((held) => isUnread(held, "before") || isUnread(held, "after")),
  ),
);
