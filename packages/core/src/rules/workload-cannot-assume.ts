import { concatMap, groupBy, unique } from "@iam-radius/common";
import { trustsService } from "@iam-radius/iam";
import { causeOf } from "../fixes/site";
import { type Entity } from "../model/entity";
import type { Failure } from "../model/prediction";
import { instancesOf, type Instance } from "../model/stack";
import { isAssumed } from "../model/uncertainty";
import type { Analysis, Draft, Rule } from "./rule";

type Mismatch = {
  instance: Instance;
  role: Entity;
  service: string;
  failure?: Failure;
  isNew: boolean;
};

function mismatchesOf({ prediction }: Analysis, instance: Instance, failure?: Failure): Mismatch[] {
  const { type, before, after } = instance;
  if (!type?.assumes || !after) return [];
  const { service, roles } = type.assumes;
  return concatMap(roles(after), (role) => {
    const trust = prediction.documents.get(role);
    const isRefused = failure?.entity === role;
    if (!isRefused && trustsService(trust?.after, service) !== false) return [];
    const wasBroken =
      before &&
      roles(before).some(
        (old) =>
          (old === role || prediction.entities.get(old)?.successor === role) &&
          trustsService(prediction.documents.get(old)?.before, service) === false,
      );
    return [{ instance, role, service, failure, isNew: isRefused || !wasBroken }];
  });
}

function draftOf(
  { prediction }: Analysis,
  cause: string,
  own: Mismatch[],
  first: Mismatch,
): Draft<"workload-cannot-assume"> {
  const roles = unique(own.map(({ role }) => role));
  const workloads = own.flatMap(({ instance }) => instance.after?.self ?? []);
  const editors = roles.flatMap((role) => prediction.documents.get(role)?.causes ?? []);
  return {
    cause,
    severity: "high",
    introduced: first.isNew,
    certain: own.some(
      ({ instance, failure }) => !isAssumed(instance) && failure?.certain !== false,
    ),
    data: {
      workloads,
      resources: own.map(({ instance }) => instance),
      roles,
      service: `${first.service}.amazonaws.com`,
      failsApply: own.some(({ failure }) => failure),
    },
    instances: unique([
      ...editors,
      ...own.map(({ instance }) => instance),
      ...roles.flatMap(({ definedBy }) => definedBy ?? []),
    ]),
    grants: workloads
      .flatMap((workload) => prediction.grantsAt(workload).map(({ grant }) => grant))
      .filter(({ to }) => roles.includes(to)),
    entities: [...workloads, ...roles],
  };
}

export const workloadCannotAssume: Rule<"workload-cannot-assume"> = {
  id: "workload-cannot-assume",

  *check(analysis) {
    const { world, prediction } = analysis;
    const refused = new Map(
      prediction.failures
        .filter(({ error }) => error === "CannotAssume")
        .map((failure) => [failure.operation.instance, failure]),
    );
    const current = instancesOf(world.stacks.filter(({ role }) => role !== "earlier"));
    const mismatches = concatMap(
      current,
      (instance) =>
        instance.type?.assumes && mismatchesOf(analysis, instance, refused.get(instance)),
    )
      // Leave out existing issues in stacks that are not under review.
      .filter(({ isNew, instance }) => isNew || instance.stack.role === "subject");
    const byCause = groupBy(mismatches, ({ instance, isNew }) => `${isNew} ${causeOf(instance)}`);
    for (const [cause, own] of byCause) yield draftOf(analysis, cause, own, own[0]);
  },
};
