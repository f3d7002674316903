// What this package gives for an expression, in the form in which Terraform's answer is recorded.
import { sortedBy } from "@iam-radius/common";
import {
  attempt,
  encodeJson,
  Evaluator,
  external,
  isWhollyKnown,
  parseFile,
  typeOf,
  withoutMarks,
  type Sensitive,
  type Type,
} from "../src/index";
import { libraryFunctions } from "../src/libraries/index";

/** `json` is absent for a value that JSON cannot hold, which is an infinity. */
export type Outcome = "error" | "unknown" | { type: string; json?: string; sensitive?: true };

export function testEvaluator(evaluationSteps = 200_000_000): Evaluator {
  const limits = {
    evaluationSteps,
    valueSize: 1 << 24,
    exceeded: (limit: string) => new Error(limit),
  };
  return new Evaluator(limits, () => [libraryFunctions()]);
}

/** As Terraform's `type` function prints it, without white space or trailing commas. */
function typeText(type: Type): string {
  if (type.kind === "tuple") return `tuple([${type.elements.map(typeText).join()}])`;
  if (type.kind === "object") {
    const attributes = sortedBy(type.attributes, ([name]) => name);
    return `object({${attributes.map(([name, inner]) => `${name.replace(/\s/g, "")}:${typeText(inner)}`).join()}})`;
  }
  if ("element" in type) return `${type.kind}(${typeText(type.element)})`;
  return type.kind === "any" ? "dynamic" : type.kind;
}

export function outcomeOf(source: string): Outcome {
  const { attributes, errorLine } = parseFile(`value = (${source}\n)`);
  const expression = attributes.get("value")?.expression;
  if (errorLine !== undefined || !expression) throw new Error(`Not valid HCL: ${source}`);
  const value = testEvaluator().exactValueOf(expression, external);
  if (value === undefined) return "error";
  if (!isWhollyKnown(value)) return "unknown";
  const marks: Sensitive[] = [];
  const json = attempt(() => encodeJson(withoutMarks(value, marks)));
  return {
    type: typeText(typeOf(value)),
    ...(typeof json === "string" && { json }),
    ...(marks.length > 0 && { sensitive: true }),
  };
}
