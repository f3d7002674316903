import {
  SETTLED_BY_PLAN,
  SETTLED_BY_SNAPSHOT,
  type BlindSpotKind,
  type BlindSpots,
} from "../model/blind-spots";
import { groupBy } from "../model/collections";
import { isManaged } from "../model/input";
import { code } from "../model/phrases";
import type { Instance, Stack } from "../model/stack";
import { assume } from "./assumptions";

const INCOMPLETE_PLAN: BlindSpotKind = {
  id: "incomplete-plan",
  title: "The plan is incomplete",
  message: (subjects) =>
    `Planning failed or the text is cut off in ${subjects}, so some of its changes are missing. Plan again, and give the whole plan.`,
  settledBy: SETTLED_BY_PLAN,
  blocksVerdict: true,
};

const PARTIAL_SNAPSHOT: BlindSpotKind = {
  id: "partial-snapshot",
  title: "The snapshot is cut off",
  message: (subjects) =>
    `More pages follow ${subjects}. What it lacks may still exist, so nothing is called missing on its word.`,
  settledBy: SETTLED_BY_SNAPSHOT,
};

const LISTS_IN_STATE: BlindSpotKind = {
  id: "lists-in-state",
  title: "A state cannot show every holder",
  message: (subjects) =>
    `What is drawn from ${subjects} is only as fresh as the last apply. A policy has at least these holders and a role at least these policies: other stacks and people may have added more.`,
  settledBy: SETTLED_BY_SNAPSHOT,
};

const OWNERSHIP_UNSEEN: BlindSpotKind = {
  id: "ownership-unseen",
  title: "Exclusive lists cannot be seen",
  message: (subjects) =>
    `A state does not show whether the code sets \`managed_policy_arns\` or \`inline_policy\` on the roles in ${subjects}. A role that does will remove what other resources attach to it.`,
  settledBy: SETTLED_BY_PLAN,
};

const PROVIDERS_UNSEEN: BlindSpotKind = {
  id: "providers-unseen",
  title: "Plan text does not show accounts",
  message: (subjects) =>
    `${subjects} have one name, and are taken for one account's. If their providers differ, they are not in conflict.`,
  settledBy: SETTLED_BY_PLAN,
};

function namesakesIn(instances: Instance[]): Instance[] {
  const defining = instances.filter(
    ({ type, after, resource }) => type?.defines && after && isManaged(resource),
  );
  return [...groupBy(defining, ({ after }) => after?.self).values()]
    .filter(({ length }) => length > 1)
    .flat();
}

function hidesOwnership({ resource }: Instance): boolean {
  return resource.type === "aws_iam_role" && resource.configured === undefined;
}

/** What each kind of input cannot tell, whatever is in it. */
export function noteInputGaps(stacks: Stack[], blindSpots: BlindSpots): void {
  for (const { input, kind, role, instances } of stacks) {
    const label = code(input.label);
    if (!input.complete && kind === "snapshot") blindSpots.note(PARTIAL_SNAPSHOT, label);
    if (!input.complete && kind === "plan") blindSpots.note(INCOMPLETE_PLAN, label);
    for (const { title, message } of input.gaps ?? []) {
      blindSpots.note({ id: `${title} ${message}`, title, message: () => message }, label);
    }
    for (const each of input.partial ? namesakesIn(instances) : [])
      assume(blindSpots, each, PROVIDERS_UNSEEN);
    if (kind !== "state" || role === "earlier") continue;
    if (role === "subject") blindSpots.note(LISTS_IN_STATE, label);
    if (instances.some(hidesOwnership)) blindSpots.note(OWNERSHIP_UNSEEN, label);
  }
}
