import { code, unique } from "@iam-radius/common";
import type { GuardrailResult, Witness } from "@iam-radius/contract";
import { advice, type Wording } from "./shared/wording";

type Data = { result: GuardrailResult; first: Witness; isOld: boolean };

const IN_TWO_STEPS = {
  never: "Apply in two steps: first what takes access away, then what gives it.",
  always: "Apply in two steps: first what gives the new access, then what takes the old away.",
};
const BY_EDIT = {
  never:
    "Narrow the statement or the trust policy on that path, so that it leaves these requests out.",
  always: "Keep the principal, the policies that give it this access, and whoever can assume it.",
};
const WHERE_TO_CHANGE = {
  workspace: "ask an administrator of the workspace to change it",
  config: "change it in the config file",
};

function titleOfFix(kind: GuardrailResult["kind"], { moment, action, principal }: Witness): string {
  if (moment === "during") return "Apply the change in two steps";
  const access = action === "*" ? "this access" : code(action);
  return kind === "never"
    ? `Take ${access} away from ${principal.name}`
    : `Restore the access of ${principal.name}`;
}

export const guardrailBroken: Wording<Data> = ({ result, first, isOld, certain }) => {
  const { name, kind, source, witnesses } = result;
  const state = !certain ? "may be broken" : isOld ? "was already broken" : "is broken";
  // One principal in several accounts gives witnesses that read the same.
  const others = unique(witnesses.map(({ text }) => text)).filter((text) => text !== first.text);
  return {
    title: `The guardrail “${name}” ${state}: ${first.text}.`,
    explanation: [...first.details, ...others.map((text) => `Also, ${text}.`)],
    advice: advice(titleOfFix(kind, first), [
      (first.moment === "during" ? IN_TWO_STEPS : BY_EDIT)[kind],
      `If the guardrail no longer says what is wanted, ${WHERE_TO_CHANGE[source]}.`,
    ]),
  };
};
