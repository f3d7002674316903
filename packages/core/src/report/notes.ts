import { concatMap, groupBy, isPair } from "@iam-radius/common";
import type { Report } from "@iam-radius/contract";
import { meansTheSame } from "@iam-radius/iam";
import { NOTES } from "@iam-radius/views/wording/notes";
import { actionOf } from "../model/changes";
import type { Prediction } from "../model/prediction";
import { instancesOf, type Instance } from "../model/stack";
import type { Analysis } from "../rules/rule";
import { reservedRolesAtRisk } from "../rules/support/reserved-roles";

type Note = Report["notes"][number];

/** AWS returns principals in any order and without repeats, which makes plans look busy. */
function cosmeticEdits(instance: Instance): Note[] {
  const { claimsBefore, claims, address } = instance;
  if (actionOf(instance) !== "update") return [];
  const old = claimsBefore.filter((claim) => claim.kind === "writes");
  return claims
    .filter((claim) => claim.kind === "writes")
    .filter(({ of, document }) =>
      old.some(
        (was) =>
          was.of === of &&
          meansTheSame(was.document, document) &&
          (was.document !== document || of.kind === "resource"),
      ),
    )
    .map(({ of }) => ({
      address,
      ...NOTES.sameMeaning(of),
    }));
}

function reservedRoleNotes(prediction: Prediction): Note[] {
  return reservedRolesAtRisk(prediction).map(({ set, account, outcomes }) => ({
    address: outcomes[0]?.causes[0]?.address,
    ...NOTES.reservedRole(set, account),
  }));
}

/** What goes with a role, user or policy that is deleted, though another stack's code still wants it. */
function orphanedGrants({ grants, entities }: Prediction): Note[] {
  const orphans = concatMap(grants.values(), ({ grant, fate, wantedBy, causes }) => {
    if (fate !== "lost") return [];
    const gone = [grant.from, grant.to].find((end) => entities.get(end)?.after === "absent");
    if (!gone || !isPair(grant)) return [];
    const others = wantedBy.filter(({ stack }) => !causes.some((cause) => cause.stack === stack));
    return others.map((instance) => ({ instance, gone, cause: causes[0] }));
  });
  return Array.from(
    groupBy(orphans, ({ instance }) => instance.stack),
    ([{ name }, own]) => ({
      address: own[0].cause?.address,
      ...NOTES.orphanedGrants(
        name,
        own.map(({ gone }) => gone),
        own.map(({ instance }) => instance.address),
      ),
    }),
  );
}

export function describeNotes({ world, prediction }: Analysis): Note[] {
  return [
    ...concatMap(instancesOf(world.stacks), cosmeticEdits),
    ...reservedRoleNotes(prediction),
    ...orphanedGrants(prediction),
  ];
}
