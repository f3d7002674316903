import { cached } from "@iam-radius/common";
import type { Instance } from "../model/stack";
import { unknownsIn, type Reference, type Unknown } from "../model/value";
import { isPending } from "./candidates";
import { readsLate } from "./late-reads";
import type { ReferenceIndex } from "./reference-index";

/** Why a plan cannot show a value. */
type Cause = "none" | "late" | "new";

function worst(causes: Cause[]): Cause {
  return causes.includes("new") ? "new" : causes.includes("late") ? "late" : "none";
}

function causeOfTarget(references: ReferenceIndex, target: Instance, reference: Reference): Cause {
  if (!isPending(target, reference.attribute)) return "none";
  const { actions, after } = target.resource;
  if (actions.includes("read")) {
    const inputs = unknownsIn(after).map((input) => causeOf(references, target, input));
    return worst(["late", ...inputs]);
  }
  const isKeptName = target.type?.defines && target.before?.self === target.after?.self;
  // An ARN holds the path too.
  const isMoved =
    reference.attribute !== "name" &&
    reference.attribute !== "id" &&
    target.before?.raw("path") !== target.after?.raw("path");
  return isKeptName && !isMoved && reference.attribute !== "unique_id" ? "late" : "new";
}

const causes = new WeakMap<Instance[], Map<string | undefined, Cause>>();

function causeOf(references: ReferenceIndex, instance: Instance, unknown: Unknown): Cause {
  return worst(
    unknown.$unknown.map((reference) => {
      const targets = references.targetsOf(instance.stack, reference);
      const known = cached(causes, targets, () => new Map<string | undefined, Cause>());
      return cached(known, reference.attribute, () => {
        known.set(reference.attribute, "none");
        return worst(targets.map((target) => causeOfTarget(references, target, reference)));
      });
    }),
  );
}

/** Whether a value is unknown only because a data source is read late, or its target keeps its name. */
export function isLikelyUnchanged(
  references: ReferenceIndex,
  instance: Instance,
  unknown: Unknown,
): boolean {
  const cause = causeOf(references, instance, unknown);
  return cause === "late" || (cause === "none" && !!unknown.opaque && readsLate(instance.stack));
}
