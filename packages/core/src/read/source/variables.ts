import { oncePer } from "@iam-radius/common";
import {
  attempt,
  conform,
  expressionOf,
  external,
  literalOf,
  markSensitive,
  NOT_KNOWN,
  typeConstraint,
  type Body,
  type Expression,
  type Value,
} from "@iam-radius/hcl";
import { newEvaluator } from "../hcl/evaluator";

/** Terraform allows only constants in a type, so it is the same in every instance of a module. */
const typeOfVariable = oncePer((declaration: Body) => {
  const written = expressionOf(declaration, "type");
  const evaluator = newEvaluator();
  const valueOf = (part: Expression) => evaluator.valueOf(part, external);
  return written && attempt(() => typeConstraint(written, valueOf));
});

/** Converts to the declared type. A value that does not fit it, which Terraform rejects, is unknown. */
export function conformed(value: Value, declaration: Body | undefined, label: string): Value {
  const type = declaration && typeOfVariable(declaration);
  if (!type) return value;
  try {
    const converted = attempt(() => conform(value, type));
    if (converted !== undefined) return converted;
  } catch (error) {
    if (error !== NOT_KNOWN) throw error;
  }
  return external(label, value);
}

export function markedAsDeclared(value: Value, declaration: Body | undefined): Value {
  return literalOf(expressionOf(declaration, "sensitive")) === true ? markSensitive(value) : value;
}
