// The statements that AWS makes of a resource's arguments.
import { groupBy } from "@iam-radius/common";
import type { Values } from "../model/resource-type";
import { isUnknown, placeholder, type Attributes, type Value } from "../model/value";

/** A service, an account or an ARN, as a statement's `Principal`. */
export function principalElement(value: Value | undefined): Value {
  const text = isUnknown(value) ? value.text : String(typeof value === "object" ? "" : value);
  const isService = /\.amazon(?:aws)?\.com(?:\.cn)?$/.test(text ?? "");
  return {
    [isService ? "Service" : "AWS"]:
      typeof value === "number" ? String(value) : (value ?? placeholder()),
  };
}

/** For each attribute that is set, a test of its condition key. */
export function conditionElement(
  values: Values,
  tests: [attribute: string, operator: string, key: string][],
): Attributes {
  const set = tests.filter(([attribute]) => !values.isUnset(attribute));
  return Object.fromEntries(
    Array.from(
      groupBy(set, ([, operator]) => operator),
      ([operator, own]) => [
        operator,
        Object.fromEntries(own.map(([attribute, , key]) => [key, values.raw(attribute) ?? null])),
      ],
    ),
  );
}

export function allowStatement(
  Principal: Value,
  Action: Value | undefined,
  Condition: Value = {},
  Resource: Value = "*",
): Value {
  return { Effect: "Allow", Principal, Action: Action ?? placeholder(), Resource, Condition };
}
