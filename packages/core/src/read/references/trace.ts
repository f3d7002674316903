// Finds the signature of one part of an expression. Asking for a part, such as `.name` of a map's
// entries, keeps an edit of `.size` in the same map from reaching it.
import { hasWildcard } from "@iam-radius/common";
import type { Expression } from "@iam-radius/hcl";
import { traceCall } from "./calls";
import type { Scope } from "./scope";
import {
  ABSENT,
  chosenBy,
  combined,
  concatenations,
  constant,
  EACH,
  FLATTENED,
  isLiteralStep,
  KEYS,
  oneOf,
  pathInElement,
  soleKey,
  unknown,
  withoutFlattening,
  type Path,
  type Signature,
} from "./signature";

type Of<Kind> = Extract<Expression, { kind: Kind }>;

export function trace(expression: Expression, path: Path, scope: Scope): Signature {
  const whole = (each: Expression) => trace(each, [], scope);
  switch (expression.kind) {
    case "literal": {
      const { value } = expression;
      if (typeof value === "string") return constant(value);
      return { text: String(value), strings: value === null ? [] : [String(value)] };
    }
    case "name":
      return scope.resolve(expression.name, path);
    case "access":
      return traceAccess(expression, path, scope);
    case "template": {
      const parts = expression.parts.map(whole);
      return { ...combined("template", parts), strings: concatenations(parts) };
    }
    case "tuple":
      return traceTuple(expression, path, scope);
    case "object":
      return traceObject(expression, withoutFlattening(path), scope);
    case "call":
      return traceCall(expression, path, scope, trace);
    case "operation":
      return combined(expression.operator, expression.operands.map(whole));
    case "conditional": {
      const test = whole(expression.test);
      const arms = [expression.yes, expression.no].map((arm) => trace(arm, path, scope));
      const either = oneOf("if", arms, [test]);
      return either.isAbsent ? ABSENT : chosenBy(test, either);
    }
    case "for":
      return traceFor(expression, path, scope);
    case "invalid":
      return unknown("code that cannot be parsed", [constant(expression.text)]);
  }
}

function traceAccess({ of, steps }: Of<"access">, path: Path, scope: Scope): Signature {
  const keys: Signature[] = [];
  const own = steps.map((step) => {
    if (step.kind === "splat") return FLATTENED;
    if (step.key.kind === "literal") return String(step.key.value);
    const key = trace(step.key, [], scope);
    keys.push(key);
    return soleKey(key) ?? EACH;
  });
  const isSplat = own.includes(FLATTENED);
  const part = trace(of, [...own, ...(isSplat ? pathInElement(path) : path)], scope);
  const asked = isSplat ? oneOf(`splat ${path[0]}`, [part]) : part;
  if (keys.length === 0) return asked;
  return chosenBy(combined("keys", keys), oneOf("index", [asked], keys));
}

function traceTuple({ items }: Of<"tuple">, path: Path, scope: Scope): Signature {
  const [step] = path;
  if (step === KEYS) {
    // The members of a set of strings are its keys.
    const members = items.map((item) =>
      item.kind === "object" ? constant("") : trace(item, [], scope),
    );
    return combined("members", members);
  }
  const item = step !== undefined && isLiteralStep(step) ? items[Number(step)] : undefined;
  const parts = (item ? [item] : items).map((each) => trace(each, pathInElement(path), scope));
  return { ...oneOf("tuple", parts), isAbsent: undefined };
}

function traceObject({ items }: Of<"object">, path: Path, scope: Scope): Signature {
  const [step = EACH, ...rest] = path;
  // A map of many entries is asked for each in turn, so the other keys are not traced each time.
  const isOtherKey = (key: Expression) =>
    key.kind === "literal" &&
    typeof key.value === "string" &&
    key.value !== step &&
    !hasWildcard(key.value);
  const candidates = isLiteralStep(step) ? items.filter(([key]) => !isOtherKey(key)) : items;
  const entries = candidates.map(([key, value]) => ({ key: trace(key, [], scope), value }));
  const keys = entries.map(({ key }) => key);
  if (step === KEYS) return { ...oneOf("keys", keys), isAbsent: undefined };
  const isAsked = (key: Signature) => !isLiteralStep(step) || (soleKey(key) ?? step) === step;
  const asked = entries.filter(({ key }) => isAsked(key));
  if (asked.length === 0 && path.length > 0) {
    // An index that was meant for one of the lists that a splat has flattened.
    return /^\d+$/.test(step) ? traceObject({ kind: "object", items }, [], scope) : ABSENT;
  }
  const values = asked.map(({ value }) => trace(value, rest, scope));
  const context = asked.map(({ key }) => key);
  return { ...oneOf("object", values, context), isAbsent: undefined };
}

/** A scope in which the names of a loop stand for any key and any element of its collection. */
export function withLoop(
  scope: Scope,
  collection: Expression,
  names: { key?: string; value?: string; pair?: string },
): Scope {
  const key = () => trace(collection, [KEYS], scope);
  const value = (path: Path) => trace(collection, [EACH, ...path], scope);
  return scope.with((name, path) => {
    if (name === names.key) return key();
    if (name === names.value) return value(path);
    if (name !== names.pair) return undefined;
    const [member, ...rest] = path;
    if (member === "value") return value(rest);
    return member === "key" ? key() : combined("pair", [key(), value([])]);
  });
}

function traceFor(loop: Of<"for">, path: Path, scope: Scope): Signature {
  const inner = withLoop(scope, loop.collection, { key: loop.keyName, value: loop.valueName });
  const optional = (part: Expression | undefined) => (part ? trace(part, [], inner) : ABSENT);
  const [key, filter] = [optional(loop.key), optional(loop.filter)];
  const size = trace(loop.collection, [KEYS], scope);
  const asked = loop.key ? withoutFlattening(path) : path;
  const kind = `for ${!!loop.groups} ${asked[0]}`;
  if (asked[0] === KEYS && loop.key) return oneOf(kind, [key], [size, filter]);

  const inElement = pathInElement(asked);
  const value = trace(loop.value, loop.groups ? pathInElement(inElement) : inElement, inner);
  const whole = { ...oneOf(kind, [value], [size, key, filter]), isAbsent: undefined };
  return chosenBy(filter, whole);
}
