import { code } from "@iam-radius/common";
import {
  SETTLED_BY_PLAN,
  SETTLED_BY_SOURCE,
  type BlindSpotKind,
  type BlindSpots,
} from "../model/blind-spots";
import type { Entity } from "../model/entity";
import type { Instance } from "../model/stack";

export const STAYS_AS_IT_IS: BlindSpotKind = {
  id: "assumed-unchanged",
  title: "Values known only after apply",
  message: (subjects) =>
    `The plan cannot show a value of ${subjects}, because a data source is read late or its target is replaced. It is taken to stay as it is.`,
  settledBy: SETTLED_BY_SOURCE,
};

export const LIKELY_JOIN: BlindSpotKind = {
  id: "assumed-join",
  title: "Likely joins",
  message: (subjects) =>
    `The plan does not say which instance is meant in ${subjects}. The one with the matching key, or the only one that fits, is drawn.`,
  settledBy: SETTLED_BY_SOURCE,
};

export const HIDDEN_MEMBERS: BlindSpotKind = {
  id: "list-unknown",
  title: "Lists known only after apply",
  message: (subjects) =>
    `One unknown member hides the whole list in ${subjects}. It is taken to hold what it refers to, and the names that it held before.`,
  settledBy: SETTLED_BY_SOURCE,
};

export const LIKELY_UNSET: BlindSpotKind = {
  id: "list-assumed-unset",
  title: "Lists that the code may set",
  message: (subjects) =>
    `The text does not show whether the code of ${subjects} lists its policies. It is taken not to, so the replacement starts with none.`,
  settledBy: SETTLED_BY_PLAN,
};

export const LEFT_OUT: BlindSpotKind = {
  id: "list-left-out",
  title: "Members that plan text leaves out",
  message: (subjects) =>
    `The text hides the unchanged members of a list in ${subjects}. They are taken to be none that is shown elsewhere.`,
  settledBy: SETTLED_BY_PLAN,
};

export const UNJOINED: BlindSpotKind = {
  id: "unjoined",
  title: "Ends that could not be joined",
  message: (subjects) =>
    `The input does not say what is named in ${subjects}. Each such end is drawn as a node of its own, so a conflict over it would be missed.`,
  settledBy: SETTLED_BY_SOURCE,
};

export function assume(
  blindSpots: BlindSpots,
  instance: Instance,
  what: BlindSpotKind,
  end?: Entity,
): void {
  instance.assumed = true;
  if (what === HIDDEN_MEMBERS || what === UNJOINED) instance.unread = "unshown";
  else if (what !== LIKELY_JOIN) instance.unread ??= "referenced";
  blindSpots.note(what, code(instance.address), end);
}
