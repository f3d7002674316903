import { Unresolved } from "../keep";
import { derivedFrom, FAILURE, forced, identityOf, textOf, unresolvedIn, type Hcl } from "./values";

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
  const unknowns = unresolvedIn([a, b]);
  if (unknowns.length === 0) return identityOf(a) === identityOf(b);
  // An ARN or a name that is yet to come is neither null nor empty.
  const isToCome = unknowns.every(({ opaque, text }) => !opaque || text !== undefined);
  return isToCome && [a, b].some((side) => side === null || side === "") ? false : undefined;
}

/** `right` is evaluated only if it is needed. */
export function operate(operator: string, left: Hcl, right: (() => Hcl) | undefined): Hcl {
  if (operator === "&&" || operator === "||") {
    const decisive = operator === "||";
    if (truthOf(left) === decisive) return decisive;
    const other = right?.() ?? null;
    if (truthOf(other) === decisive) return decisive;
    return truthOf(left) === undefined || truthOf(other) === undefined
      ? derivedFrom([left, other])
      : !decisive;
  }
  const [a, b] = right ? [left, right()] : [0, left];
  if (operator === "==" || operator === "!=") {
    const equal = areEqual(a, b);
    return equal === undefined ? derivedFrom([a, b]) : equal === (operator === "==");
  }
  if (unresolvedIn([a, b]).length > 0) return derivedFrom([a, b]);
  if (operator === "!") return !truthOf(b);
  const result = ARITHMETIC[operator]?.(Number(textOf(a)), Number(textOf(b)));
  if (result === undefined || (typeof result === "number" && !Number.isFinite(result)))
    throw FAILURE;
  return result;
}
