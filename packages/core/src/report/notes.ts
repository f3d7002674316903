import { code } from "@iam-radius/common";
import type { Report } from "@iam-radius/contract";
import { actionOf } from "../model/changes";
import { displayName } from "../model/entity";
import type { Prediction } from "../model/prediction";
import type { Instance } from "../model/stack";
import { meansTheSame } from "../policy/meaning";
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
      title: "No change in meaning",
      message: `The policy of ${displayName(of)} means the same as before. The order of its statements and principals, and a principal that is named twice, make no difference to AWS.`,
    }));
}

function reservedRoleNotes(prediction: Prediction): Note[] {
  return reservedRolesAtRisk(prediction).map(({ set, account, outcomes }) => ({
    address: outcomes[0]?.causes[0]?.address,
    title: "A reserved role may be deleted",
    message: `If no other assignment of ${displayName(set)} is left in account ${account}, AWS deletes its ${code(`AWSReservedSSO_${set.name ?? "…"}_…`)} role. The role returns under another name, which breaks key policies, trust policies and EKS mappings that name it.`,
  }));
}

export function describeNotes({ world, prediction }: Analysis): Note[] {
  const instances = world.stacks.flatMap((stack) => stack.instances);
  return [...instances.flatMap(cosmeticEdits), ...reservedRoleNotes(prediction)];
}

export const FOR_ONE_PLAN: Note = {
  title: "An approval holds for this plan alone",
  message:
    "Something that decides access does not show in this plan, not even as an expression. So a new plan of the same code needs a new approval. The binary plan, or the source beside the plan, shows more.",
};
