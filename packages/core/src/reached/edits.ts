import { withoutKeys } from "../model/address";
import type { Input, Resource } from "../model/input";
import { unknownsIn } from "../model/value";

export const IDENTITY_POLICY = /^aws_iam_(?:policy|(?:role|user|group)_policy(?:_attachment)?)$/;
const MANAGED_POLICY = /(?:^|\.)aws_iam_policy\.[^.]+$/;

export function isUnchanged({ actions, movedFrom, importing }: Resource): boolean {
  return actions[0] === "no-op" && !movedFrom && !importing;
}

/**
 * Whether each unknown value comes from a managed policy. Any other is guessed from the resources
 * around it, so none of those could be left out.
 */
function refersOnlyToPolicies({ after }: Resource): boolean {
  return unknownsIn(after).every(
    ({ $unknown, opaque }) =>
      !opaque && $unknown.every(({ address }) => MANAGED_POLICY.test(withoutKeys(address))),
  );
}

function changesAtMostAnIdentityPolicy(resource: Resource): boolean {
  const { type, actions, before, after } = resource;
  if (actions[0] === "no-op" || !(before ?? after)) return true;
  if (IDENTITY_POLICY.test(type)) return refersOnlyToPolicies(resource);
  return actions[0] === "update" && JSON.stringify(before) === JSON.stringify(after);
}

/**
 * Whether a whole plan changes nothing that is analysed, other than identity policies and their
 * attachments. Any other change, such as one of a bucket's policy or a new role, can concern every role.
 */
export function editsOnlyIdentityPolicies({ kind, complete, partial, resources }: Input): boolean {
  return kind === "plan" && complete && !partial && resources.every(changesAtMostAnIdentityPolicy);
}
