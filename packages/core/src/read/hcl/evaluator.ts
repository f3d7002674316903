import { Evaluator, type Functions } from "@iam-radius/hcl";
import { LIMITS, overLimit } from "../limits";

/** An evaluator within the limits on source. `more` adds functions to the standard ones. */
export function newEvaluator(more?: (evaluator: Evaluator) => Functions[]): Evaluator {
  return new Evaluator({ ...LIMITS, exceeded: overLimit }, more);
}
