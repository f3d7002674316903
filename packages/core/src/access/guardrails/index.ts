import { oncePer } from "@iam-radius/common";
import type { Guardrail, GuardrailResult, Witness } from "@iam-radius/contract";
import { uncertainty, type Uncertainty } from "../../model/uncertainty";
import { laterApplies } from "../../predict/moments";
import { modelOf, type AccessModel } from "../model";
import { Always } from "./always";
import { searchApply } from "./during";
import { disablingMistakes, otherMistakes } from "./mistakes";
import { Never } from "./never";
import { NEXT_STEPS } from "./next-steps";
import { notAnalysed } from "./not-analysed";
import type { Check, Doubt, Violation } from "./violation";
import { witnessOf } from "./witness";

const MOST_WITNESSES = 5;

const laterModels = oncePer((first: AccessModel) =>
  laterApplies(first.prediction).map((later) => modelOf(first, later, first.world.directory.all)),
);

type Judged = Pick<GuardrailResult, "status" | "introduced" | "witnesses" | "reason">;

/** Lists what this change breaks first, then what it leaves undecided, then what was already broken. */
function judge(model: AccessModel, check: Check, unread: Doubt[], mistake?: string): Judged {
  const broken = (violations: Violation[], moment: Witness["moment"]): Judged | undefined => {
    const witnesses = violations
      .slice(0, MOST_WITNESSES)
      .map((each) => witnessOf(model, each, moment));
    return witnesses.length > 0
      ? { status: "broken", introduced: moment !== "before", witnesses }
      : undefined;
  };
  const unknown = (reason: string, introduced: boolean): Judged => ({
    status: "unknown",
    introduced,
    witnesses: [],
    reason,
  });

  const atTheEnd = broken(check.introduced(model, "after"), "after");
  if (atTheEnd) return atTheEnd;
  const { found, isCutShort } = searchApply(model, check, MOST_WITNESSES);
  if (found.length > 0) {
    const witnesses = found.map(({ violation, moment }) =>
      witnessOf(model, violation, "during", moment),
    );
    return { status: "broken", introduced: true, witnesses };
  }
  for (const each of laterModels(model)) {
    const later = broken(check.introduced(each, "later"), "later");
    if (later) return later;
  }
  if (isCutShort)
    return unknown(
      `The apply has too many orders to try them all. ${NEXT_STEPS.tooManyOrders}`,
      true,
    );

  const doubts = [...check.doubts(), ...unread];
  const touched = doubts.find(({ isTouched }) => isTouched);
  if (touched) return unknown(touched.reason, true);
  const excerpt = model.world.uncertainties.some(({ code }) => code === "partial-text")
    ? `The inputs show only a part of the stack. ${NEXT_STEPS.excerpt}`
    : undefined;
  const reason = mistake ?? doubts[0]?.reason ?? excerpt;
  return (
    broken(check.standing(), "before") ??
    (reason ? unknown(reason, false) : { status: "held", introduced: false, witnesses: [] })
  );
}

function resultOf(
  model: AccessModel,
  { name, severity = "high", never, always }: Guardrail,
): GuardrailResult[] {
  const terms = never ?? always;
  if (!terms) return [];
  const check = never ? new Never(model, terms) : new Always(model, terms);
  const mistakes = disablingMistakes(model, terms);
  return [
    {
      name,
      kind: never ? "never" : "always",
      source: "config",
      severity,
      ...judge(model, check, notAnalysed(model, terms.actions), mistakes[0]),
      mistakes: [...mistakes, ...otherMistakes(model, terms)],
    },
  ];
}

/** If a server has checked the guardrails against all the stacks of its workspace, its results are used. */
export function checkGuardrails(model: AccessModel): GuardrailResult[] {
  const { options, checkedGuardrails } = model.world;
  return checkedGuardrails ?? (options.guardrails ?? []).flatMap((each) => resultOf(model, each));
}

/** The guardrails that this change makes it impossible to check. */
export function undecidedAmong(results: GuardrailResult[]): Uncertainty[] {
  return results
    .filter(({ status, introduced }) => status === "unknown" && introduced)
    .map(({ name }) => uncertainty("guardrail-undecided", `“${name}”`));
}
