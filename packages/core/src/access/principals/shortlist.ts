import { append, cached, oncePer } from "@iam-radius/common";
import type { ActionSet, NormalizedStatement, PolicyDocument } from "@iam-radius/iam";
import { mayShareResources } from "@iam-radius/iam";
import type { AccessModel } from "../model";
import { isUnread } from "./attached-policies";
import type { Principal } from "./principal";

/** A test of whether a document has a statement that may match one of the actions. */
export function documentTest(
  { statementTable }: Pick<AccessModel, "statementTable">,
  actions: string[] | ActionSet,
  effect: "Allow" | "any",
) {
  const sought = Array.isArray(actions)
    ? statementTable.actionsOf({ negated: false, values: actions })
    : actions;
  const known = new Map<ActionSet, boolean>();
  const isSought = (set: ActionSet) => cached(known, set, () => set.mayOverlap(sought));
  return (document: PolicyDocument | undefined) =>
    document !== undefined &&
    statementTable
      .actionSetsOf(document)
      .some(
        (set, index) =>
          isSought(set) && (effect === "any" || document.statements[index]?.effect === effect),
      );
}

/**
 * The principals whose policies may allow one of the actions. It is a quick filter that evaluates no
 * permissions.
 */
export function principalsAllowed(model: AccessModel, actions: string[] | ActionSet): Principal[] {
  const mayAllow = documentTest(model, actions, "Allow");
  return model.principals.filter(({ policies }) =>
    policies.some(
      ({ text }) => mayAllow(text.before) || (text.isChanged && text.after.some(mayAllow)),
    ),
  );
}

/** The principals that have a policy whose text the inputs do not show. */
export const principalsWithUnreadPolicies = oncePer(({ principals }: AccessModel) =>
  principals.filter(({ policies }) =>
    policies.some((attached) => isUnread(attached, "before") || isUnread(attached, "after")),
  ),
);

/** Every Allow of the principals' own policies, indexed by action, and the principals that have each document. */
const allowsOf = oncePer(({ principals, statementTable }: AccessModel) => {
  const holders = new Map<PolicyDocument, Principal[]>();
  for (const principal of principals) {
    for (const { text } of principal.policies) {
      if (text.before) append(holders, text.before, principal);
      for (const each of text.isChanged ? text.after : []) append(holders, each, principal);
    }
  }
  const byActions = new Map<ActionSet, { document: PolicyDocument; index: number }[]>();
  for (const document of holders.keys()) {
    statementTable.actionSetsOf(document).forEach((actions, index) => {
      if (document.statements[index]?.effect === "Allow")
        append(byActions, actions, { document, index });
    });
  }
  return { holders, byActions };
});

/** The principals whose policies may allow one of the requests. Its index suits many questions about one model. */
export function principalsMatching(model: AccessModel, about: NormalizedStatement): Principal[] {
  const { holders, byActions } = allowsOf(model);
  const mayFit = ({ resources, excludesResources }: NormalizedStatement) =>
    excludesResources ||
    resources.some((own) => about.resources.some((asked) => mayShareResources(own, asked)));
  const found = new Set<Principal>();
  for (const [actions, places] of byActions) {
    if (!actions.mayOverlap(about.actions)) continue;
    for (const { document, index } of places) {
      const statement = model.statementTable.of(document)[index];
      if (statement && mayFit(statement))
        for (const each of holders.get(document) ?? []) found.add(each);
    }
  }
  return [...found];
}
