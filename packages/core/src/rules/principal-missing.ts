import { code, groupBy, listed, unique } from "@iam-radius/common";
import { distance } from "fastest-levenshtein";
import { adviceFix } from "../fixes/advice";
import { compareArnsScript } from "../fixes/principal-fixes";
import { causeOf } from "../fixes/site";
import { displayName, type Entity } from "../model/entity";
import type { Prediction, PrincipalCheck } from "../model/prediction";
import { isHopeless } from "../predict/principal-checks";
import type { Explanation, ReportedError, Rule } from "./rule";
import { linksOf, policyInWords } from "./support/principal-wording";
import { blamedName, newPrincipals } from "./support/reported-errors";

/** A name that differs by more than this share of its letters is another name, not a slip. */
const MOST_DIFFERENCE = 0.34;

function likelyMeant({ entities }: Prediction, missing: Entity): Entity | undefined {
  const name = missing.name?.toLowerCase() ?? "";
  // Identity Center's roles come back with another suffix.
  const stem = (text: string) => text.replace(/^(awsreservedsso_.*_)[0-9a-f]{16}$/, "$1");
  const near = [...entities.values()]
    .filter(({ entity, after }) => entity.definedBy && after === "present" && entity !== missing)
    .filter(({ entity }) => entity.kind === missing.kind && entity.account === missing.account)
    .map(({ entity }) => ({
      entity,
      gap: distance(stem(name), stem(entity.name?.toLowerCase() ?? "")),
    }))
    .filter(({ gap }) => gap <= name.length * MOST_DIFFERENCE);
  return near.sort((a, b) => a.gap - b.gap)[0]?.entity;
}

function diagnose(prediction: Prediction, check: PrincipalCheck): { why: string; advice: string } {
  const { status, text, entity, of } = check;
  const [written, name] = [code(text), entity ? displayName(entity) : text];
  const meant = status === "missing" && entity ? likelyMeant(prediction, entity) : undefined;
  switch (status) {
    case "bare-id":
      return {
        why: `${written} is the id of a role or user that has been deleted.`,
        advice: `Take ${written} out, or put the ARN of the principal that replaced it.`,
      };
    case "malformed":
      return {
        why: `${written} is no principal: it must be an account, or the whole ARN of a role or user, with no wildcard. A group cannot be one.`,
        advice: `Correct ${written}. To match many roles, name the account and add an \`ArnLike\` condition on \`aws:PrincipalArn\`.`,
      };
    case "wrong-arn":
      return {
        why: `${name} exists, but its ARN is ${code(entity?.arn ?? "")}. AWS compares the path and the case too.`,
        advice: `Write ${code(entity?.arn ?? "")} in place of ${written}.`,
      };
    case "deleted":
      return {
        why: `The same apply deletes ${name}.`,
        advice: `Take ${written} out of the policy, or keep ${name}.`,
      };
    case "made-too-late":
      return {
        why:
          entity === of
            ? "A role cannot name itself before it exists."
            : `${name} is made only after this policy is written.`,
        advice: `Name the account as the principal, with an \`ArnEquals\` condition on \`aws:PrincipalArn\` for ${written}. AWS does not check an ARN in a condition.`,
      };
    default:
      return {
        why: `The account has no ${entity?.kind ?? "principal"} ${name}, and this apply does not make it.`,
        advice: meant?.arn
          ? `The likely name is ${displayName(meant)}: write ${code(meant.arn)}. Otherwise create ${name} first.`
          : `Create ${name} first, or take ${written} out of the policy.`,
      };
  }
}

function principalsNamed({ error, blamed }: ReportedError): string[] {
  if (error.subject) return [error.subject];
  const documents = ["policy", "assume_role_policy"].map((name) => blamed?.after?.document(name));
  const principals = documents
    .flatMap((document) => document?.statements ?? [])
    .flatMap((statement) => statement.principals?.values ?? []);
  return unique(
    principals.map(({ value }) => value).filter((value) => /^arn:.*:(?:role|user)\//.test(value)),
  );
}

function explainError(reported: ReportedError): Explanation | undefined {
  if (newPrincipals(reported).length > 0) return undefined;
  const arns = principalsNamed(reported);
  const shell = compareArnsScript(arns);
  return {
    title: `${blamedName(reported, "A policy")} most likely names a principal that does not exist.`,
    explanation: [
      "AWS refused the policy for an invalid principal. No role or user is being created in what was given, so this is no delay, and waiting is unlikely to help.",
      "The order of the principals, or one named twice, is never the cause. A deleted role, a slip in a name and a missing path are.",
      ...(arns.length > 0 ? [`It names ${listed(arns.map(code), 6)}.`] : []),
      "An account snapshot (`aws iam get-account-authorization-details`) beside the plan would show which one it is.",
    ],
    fixes: [
      adviceFix(
        "Name a principal that exists",
        shell
          ? { text: "Compare each ARN, path included, with the real one:", shell }
          : {
              text: "Compare each ARN, path included, with what `aws iam get-role` or `aws iam get-user` prints for its name.",
            },
        "Correct it, take it out, or create the principal first.",
        "The next plan should name only principals that exist, or that it makes first.",
      ),
    ],
  };
}

export const principalMissing: Rule = {
  id: "principal-missing",
  explains: { "invalid-principal": explainError },

  *check({ prediction }) {
    const hopeless = prediction.principalChecks.filter(isHopeless);
    for (const [cause, checks] of groupBy(hopeless, ({ operation }) =>
      causeOf(operation.instance),
    )) {
      const distinct = [...new Map(checks.map((check) => [check.text, check])).values()];
      const diagnoses = distinct.slice(0, 5).map((check) => diagnose(prediction, check));
      const names = listed(
        distinct.map(({ entity, text }) => (entity ? displayName(entity) : text)),
      );
      const shell = compareArnsScript(distinct.map(({ text }) => text));
      const steps = [
        ...diagnoses.map(({ advice }) => advice),
        ...(shell
          ? [{ text: "To compare each ARN, path included, with the real one:", shell }]
          : []),
        "The next plan should name only principals that exist, or that it makes first.",
      ];
      yield {
        cause,
        severity: "high",
        introduced: true,
        certain: true,
        title: `${policyInWords(checks)} names ${names}, which will not exist when it is written.`,
        explanation: [
          ...diagnoses.map(({ why }) => why),
          "AWS refuses the policy. The provider retries for minutes, so it looks like a delay, but waiting will never help.",
        ],
        instances: unique(checks.map(({ operation }) => operation.instance)),
        grants: linksOf(checks),
        entities: checks.flatMap(({ of, entity }) => (entity ? [of, entity] : [of])),
        fixes: [adviceFix("Name a principal that exists", ...steps)],
      };
    }
  },
};
