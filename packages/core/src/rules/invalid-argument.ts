import { editFix } from "../fixes/advice";
import { named } from "../model/entity";
import type { Rule } from "./rule";
import { halfDone, refusedBy } from "./support/refused";
import { addressesOf } from "./support/wording";

export const invalidArgument: Rule = {
  id: "invalid-argument",

  *check({ prediction }) {
    for (const { draft, problems, stranded } of refusedBy(prediction, "InvalidArgument")) {
      const { instances, entities, certain } = draft;
      const isPolicy = entities.every(({ kind }) => kind === "policy");
      yield {
        ...draft,
        severity: certain ? "high" : "medium",
        title: `The apply ${certain ? "fails" : "may fail"}: AWS does not find ${named(entities)} by what ${addressesOf(instances)} gives for it.`,
        explanation: [
          ...problems.map((problem) => `${problem}.`),
          isPolicy
            ? "AWS finds a policy by its whole ARN, and answers `NoSuchEntity`."
            : "IAM takes a role, a user or a group by its name, and answers `ValidationError`.",
          ...halfDone(stranded),
        ],
        grants: stranded,
        fixes: [
          editFix(
            isPolicy ? "Write the ARN with its path" : "Pass the name",
            [
              `In ${addressesOf(instances)}, ${isPolicy ? "write the ARN that is given above" : "give the name in place of the ARN"}.`,
            ],
            "the corrected value",
          ),
        ],
      };
    }
  },
};
