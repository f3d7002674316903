import { editFix } from "../fixes/access-fixes";
import { named } from "../model/entity";
import type { Rule } from "./rule";
import { halfDone, refusedBy, strandedGrants } from "./support/refused";
import { addressesOf } from "./support/wording";

export const invalidArgument: Rule = {
  id: "invalid-argument",

  *check({ prediction }) {
    for (const refused of refusedBy(prediction.failures, "InvalidArgument")) {
      const { cause, instances, entities, certain, problems } = refused;
      const stranded = strandedGrants(prediction, entities);
      const isPolicy = entities.every(({ kind }) => kind === "policy");
      yield {
        cause,
        severity: certain ? "high" : "medium",
        introduced: true,
        certain,
        title: `The apply ${certain ? "fails" : "may fail"}: AWS does not find ${named(entities)} by what ${addressesOf(instances)} gives for it.`,
        explanation: [
          ...problems.map((problem) => `${problem}.`),
          isPolicy
            ? "AWS finds a policy by its whole ARN, and answers `NoSuchEntity`."
            : "IAM takes a role, a user or a group by its name, and answers `ValidationError`.",
          ...halfDone(stranded),
        ],
        instances,
        grants: stranded,
        entities,
        fixes: [
          editFix(
            isPolicy ? "Write the ARN with its path" : "Pass the name",
            [
              {
                text: `In ${addressesOf(instances)}, ${isPolicy ? "write the ARN that is given above" : "give the name in place of the ARN"}.`,
              },
            ],
            "the corrected value",
          ),
        ],
      };
    }
  },
};
