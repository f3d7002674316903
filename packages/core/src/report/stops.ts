import type { Change } from "@iam-radius/contract";
import { displayName } from "../model/entity";
import type { Failure, Prediction } from "../model/prediction";
import type { Instance } from "../model/stack";

type Stop = NonNullable<Change["stops"]>;

const REASONS: Record<Failure["error"], (name: string) => string> = {
  DeleteConflict: (name) => `AWS refuses to delete ${name} while it is in use.`,
  EntityAlreadyExists: (name) => `AWS refuses to create what already exists (${name}).`,
  NoSuchEntity: (name) => `AWS does not find ${name}.`,
  NothingToRead: (name) =>
    `The provider finds no holder of ${name} after its write, and reports an inconsistent result.`,
  MalformedPolicy: (name) => `AWS refuses the document of ${name}.`,
  PolicyAlreadyExists: (name) => `CloudFormation refuses a second policy on ${name}.`,
  PublicAccessBlocked: (name) =>
    `S3 refuses to make ${name} public while public access is blocked.`,
  InvalidArgument: (name) => `AWS does not find ${name} by what the code gives for it.`,
  CannotAssume: (name) => `AWS refuses the role ${name}, which does not trust the service.`,
  InvalidPrincipal: (name) => `AWS refuses the policy of ${name} for an invalid principal.`,
};

/** The changes at which the apply stops, and those that it then never reaches. */
export function describeStops(prediction: Prediction): Map<Instance, Stop> {
  const { failures, skipped, principalChecks } = prediction;
  const stops = new Map<Instance, Stop>();
  for (const { operation, of, entity, status } of principalChecks) {
    if (status !== "unordered" || !entity) continue;
    const reason = `AWS refuses the policy of ${displayName(of)} if it does not see ${displayName(entity)} yet.`;
    stops.set(operation.instance, { kind: "refused", certain: false, reason });
  }
  for (const [{ instance, kind }, likelihood] of skipped) {
    const reason = `Its ${kind} waits for a change that AWS refuses.`;
    stops.set(instance, { kind: "skipped", certain: likelihood === "always", reason });
  }
  for (const { operation, error, entity, certain } of failures) {
    const reason = REASONS[error](entity ? displayName(entity) : "it");
    stops.set(operation.instance, { kind: "refused", certain, reason });
  }
  return stops;
}
