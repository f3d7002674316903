import { concatMap, groupBy } from "@iam-radius/common";
import { grantsOfClaims } from "../assemble/aws-state";
import { remediation } from "../fixes/remediations";
import { causeOf } from "../fixes/site";
import { actionOf } from "../model/changes";
import type { Grant } from "../model/grant";
import type { Prediction } from "../model/prediction";
import { instancesOf, type Instance } from "../model/stack";
import { isAssumed } from "../model/uncertainty";
import type { Rule } from "./rule";

type Swap = { instance: Instance; old: Grant; wanted: Grant };

function swapOf({ grants }: Prediction, instance: Instance): Swap[] {
  const { claimsBefore, claims, resource } = instance;
  if (resource.type !== "aws_ssoadmin_account_assignment" || actionOf(instance) !== "replace")
    return [];
  const [old] = grantsOfClaims(claimsBefore);
  const [wanted] = grantsOfClaims(claims);
  const outcome = old && grants.get(old.id);
  const isRevoked = outcome?.fate === "lost" && outcome.wantedBy.length === 0;
  return old && wanted && isRevoked ? [{ instance, old, wanted }] : [];
}

export const assignmentReplaced: Rule<"assignment-replaced"> = {
  id: "assignment-replaced",

  *check({ world, prediction }) {
    const swaps = concatMap(instancesOf(world.stacks), (each) => swapOf(prediction, each));
    for (const [cause, own] of groupBy(swaps, ({ instance }) => causeOf(instance))) {
      const [first] = own;

      const { instance, old, wanted } = first;
      const isImported = instance.resource.importing === true;
      const isSecondGroup = !isImported && old.from !== wanted.from && old.to === wanted.to;
      const remediations = [
        remediation("addSecondAssignment", instance, old, wanted),
        remediation("importAgain", instance),
      ];
      yield {
        cause,
        severity: isImported ? "high" : "medium",
        introduced: true,
        certain: !isAssumed(instance),
        data: { address: instance.address, old, wanted, isSecondGroup },
        instances: own.map((each) => each.instance),
        grants: own.flatMap((each) => [each.old, each.wanted]),
        fixes: isSecondGroup ? remediations : remediations.toReversed(),
      };
    }
  },
};
