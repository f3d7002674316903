import { code, unique } from "@iam-radius/common";
import { adviceFix } from "../fixes/advice";
import { withoutKeys } from "../model/address";
import { named } from "../model/entity";
import type { Rule } from "./rule";
import { refusedBy } from "./support/refused";
import { addressesOf } from "./support/wording";

export const missingTarget: Rule = {
  id: "missing-target",

  *check({ prediction }) {
    for (const { draft } of refusedBy(prediction, "NoSuchEntity")) {
      const { instances, entities, certain } = draft;
      const isMade = entities.every(
        (entity) => prediction.entities.get(entity)?.after === "present",
      );
      const definers = unique(entities.flatMap(({ definedBy }) => definedBy ?? []));
      const blocks = unique(definers.map(({ address }) => code(withoutKeys(address)))).join(
        " and ",
      );
      const advice =
        isMade && blocks
          ? `In ${addressesOf(instances)}, refer to ${blocks} instead of writing its name as text, so that ${instances[0].stack.tool.language === "hcl" ? "Terraform makes it" : "it is made"} first.`
          : `Declare ${named(entities)}, or take it out of ${addressesOf(instances)}.`;
      yield {
        ...draft,
        severity: certain || !isMade ? "high" : "medium",
        title: `The apply ${certain ? "fails" : "may fail"}: ${addressesOf(instances)} needs ${named(entities)}, which ${certain ? "is not" : "may not be"} there.`,
        explanation: [
          isMade
            ? "The same apply makes it, and nothing has this resource wait for that."
            : "It does not exist, or the same apply deletes it.",
        ],

        fixes: [
          adviceFix(
            isMade ? "Refer to it" : "Declare it or drop it",
            advice,
            "The next plan should no longer have this finding.",
          ),
        ],
      };
    }
  },
};
