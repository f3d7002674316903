import { theEntity } from "../access/wording";
import { editFix } from "../fixes/access-fixes";
import { isDefined } from "../model/collections";
import type { Rule } from "./rule";

export const malformedPolicy: Rule = {
  id: "malformed-policy",

  *check({ prediction }) {
    for (const { of, after, changed, causes } of prediction.documents.values()) {
      if (after?.state !== "malformed") continue;
      const what = `${of.kind === "role" ? "the trust policy" : of.kind === "resource" ? "the policy" : "the document"} of ${theEntity(of)}`;
      const isWritten = changed && causes.length > 0;
      yield {
        cause: of.id,
        severity: isWritten ? "high" : "low",
        introduced: isWritten,
        certain: true,
        title: isWritten
          ? `AWS will refuse ${what}.`
          : `The inputs have no readable text for ${what}.`,
        explanation: [
          `It is not a valid policy: ${after.problem ?? "it cannot be read"}.`,
          isWritten
            ? "The apply stops there with `MalformedPolicyDocument`, after whatever came before it."
            : "What it allows or denies is left out of this review.",
        ],
        instances: isWritten ? causes : [of.definedBy].filter(isDefined),
        grants: [],
        entities: [of],
        fixes: [
          editFix(
            "Correct the document",
            [
              {
                text: "Mend what is named above. `jsonencode` or an `aws_iam_policy_document` keeps the JSON itself valid.",
              },
            ],
            "the corrected text",
          ),
        ],
        stopsApply: isWritten ? true : undefined,
      };
    }
  },
};
