import { Unresolved } from "../keep";
import { isSurelySet, nameIn, symbolOf } from "./symbols";
import { FAILURE, forced, identityOf, textOf, unresolvedIn, type Hcl } from "./values";

const ARITHMETIC: Record<string, (a: number, b: number) => Hcl> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

/** `undefined` while it is unknown. */
export function truthOf(value: Hcl): boolean | undefined {
  return forced(value) instanceof Unresolved ? undefined : textOf(value) === "true";
}

function areEqual(a: Hcl, b: Hcl): boolean | undefined {
  if (unresolvedIn([a, b]).length === 0) return identityOf(a) === identityOf(b);
  const isSet = (side: Hcl) => !(side instanceof Unresolved) || isSurelySet(side);
  const isUnset = (side: Hcl) => side === null || side === "";
  return [a, b].every(isSet) && [a, b].some(isUnset) ? false : undefined;
}

/** `right` is evaluated only if it is needed. */
export function operate(operator: string, left: Hcl, right: (() => Hcl) | undefined): Hcl {
  const unknown = (...operands: Hcl[]) => symbolOf(nameIn(...operands), operands, operator);
  if (operator === "&&" || operator === "||") {
    const decisive = operator === "||";
    if (truthOf(left) === decisive) return decisive;
    const other = right?.() ?? null;
    if (truthOf(other) === decisive) return decisive;
    return truthOf(left) === undefined || truthOf(other) === undefined
      ? unknown(left, other)
      : !decisive;
  }
  const [a, b] = right ? [left, right()] : [0, left];
  if (operator === "==" || operator === "!=") {
    const equal = areEqual(a, b);
    return equal === undefined ? unknown(a, b) : equal === (operator === "==");
  }
  if (unresolvedIn([a, b]).length > 0) return unknown(a, b);
  if (operator === "!") return !truthOf(b);
  const result = ARITHMETIC[operator]?.(Number(textOf(a)), Number(textOf(b)));
  if (result === undefined || (typeof result === "number" && !Number.isFinite(result)))
    throw FAILURE;
  return result;
}
