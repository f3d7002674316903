import { groupBy, isDefined, unique } from "@iam-radius/common";
import { causeOf } from "../../fixes/site";
import type { Entity } from "../../model/entity";
import type { Grant } from "../../model/grant";
import type { Failure, Prediction } from "../../model/prediction";
import type { Instance } from "../../model/stack";
import { holdersIn, targetsIn } from "./wording";

/** The refusals of one kind that one cause in the code meets. */
export type Refused = {
  cause: string;
  first: Failure;
  instances: [Instance, ...Instance[]];
  entities: Entity[];
  blockers: Grant[];
  certain: boolean;
  problems: string[];
  credentials: Instance[];
};

const MOST_PROBLEMS = 5;

export function refusedBy(failures: Failure[], error: Failure["error"]): Refused[] {
  const own = failures.filter((failure) => failure.error === error);
  return [...groupBy(own, ({ operation }) => causeOf(operation.instance))].flatMap(
    ([cause, group]) => {
      const [first] = group;
      const [instance, ...others] = unique(group.map(({ operation }) => operation.instance));
      if (!first || !instance) return [];
      const entities = unique(group.map(({ entity }) => entity).filter(isDefined));
      const blockers = group.flatMap((failure) => failure.blockers);
      const certain = group.some((failure) => failure.certain);
      const problems = unique(group.flatMap((failure) => failure.problems ?? [])).slice(
        0,
        MOST_PROBLEMS,
      );
      const credentials = group.flatMap((failure) => failure.credentials ?? []);
      const instances: Refused["instances"] = [instance, ...others];
      return [{ cause, first, instances, entities, blockers, certain, problems, credentials }];
    },
  );
}

/** The grants that the apply has already removed when it stops, and no longer gets to put back. */
export function strandedGrants(prediction: Prediction, entities: Entity[]): Grant[] {
  return entities
    .flatMap((entity) => prediction.grantsAt(entity))
    .filter(({ before, after }) => before && after !== "present")
    .map(({ grant }) => grant);
}

export function halfDone(stranded: Grant[]): string[] {
  if (stranded.length === 0) return [];
  return [
    `Nothing is rolled back: by then, ${targetsIn(stranded)} is already taken from ${holdersIn(stranded)}.`,
  ];
}
