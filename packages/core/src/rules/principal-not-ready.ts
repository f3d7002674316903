import { waitForPrincipals } from "../fixes/principal-fixes";
import { causeOf } from "../fixes/site";
import { groupBy, unique } from "../model/collections";
import { named } from "../model/phrases";
import type { PrincipalCheck } from "../model/prediction";
import { KMS_KEY } from "../resources/resource-policies";
import type { Rule } from "./rule";
import { linksOf, policyInWords } from "./support/principal-wording";

/** Before 4.14.0 the provider retried an invalid principal only when it made a key, not when it put a key's policy. */
function isRetried({ of, operation }: PrincipalCheck): boolean {
  const { instance, kind } = operation;
  const [major = Infinity, minor = 0] =
    instance.stack.input.providerVersion?.split(".").map(Number) ?? [];
  const putsKeyPolicy = of.noun === KMS_KEY && (kind === "update" || !instance.type?.defines);
  return !putsKeyPolicy || major > 4 || (major === 4 && minor >= 14);
}

export const principalNotReady: Rule = {
  id: "principal-not-ready",

  *check({ prediction }) {
    const early = prediction.principalChecks.filter(
      ({ status }) => status === "ordered" || status === "unordered",
    );
    for (const [cause, checks] of groupBy(early, ({ operation }) => causeOf(operation.instance))) {
      const instances = unique(checks.map(({ operation }) => operation.instance));
      const principals = unique(checks.flatMap(({ entity }) => entity ?? []));
      const isOrdered = checks.every(({ status }) => status === "ordered");
      const retries = checks.every(isRetried);
      yield {
        cause,
        severity: isOrdered && retries ? "low" : "high",
        introduced: true,
        certain: checks.every(({ of }) => prediction.documents.get(of)?.after?.state !== "unknown"),
        title: `${policyInWords(checks)} names ${named(principals)}, which AWS may not see yet.`,
        explanation: [
          "The same apply makes that principal, and IAM takes some seconds to show it to other services.",
          isOrdered
            ? "A reference makes Terraform create the principal first, but nothing waits after that."
            : "Nothing makes Terraform create the principal first: the policy names it as text, so both start at once.",
          retries
            ? "The provider retries for two minutes or so. If the apply fails with invalid principals all the same, wait and apply again: it will work."
            : "This version of the provider does not retry. If the apply fails with invalid principals, wait and apply again: it will work.",
        ],
        instances,
        grants: linksOf(checks),
        entities: principals,
        fixes: instances.slice(0, 1).map((writer) => waitForPrincipals(writer, principals)),
      };
    }
  },
};
