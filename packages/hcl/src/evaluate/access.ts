// Attributes, indexes and splats.
import type { TraversalStep } from "../syntax/syntax";
import { convert } from "../values/convert";
import { fail } from "../values/errors";
import { elementsOf, memberOf, ownMember } from "../values/members";
import { markedLike } from "../values/sensitive";
import { textOf } from "../values/text";
import { ANY, NUMBER, UNKNOWN_TYPE, type Type } from "../values/types";
import { unify } from "../values/unify";
import { labelOf, oneOf, unknownResult } from "../values/unknowns";
import {
  bare,
  isCollection,
  isNull,
  isOpenList,
  isSet,
  Lazy,
  listOf,
  opened,
  Sensitive,
  Sequence,
  typeOf,
  Unknown,
  unmarked,
  type Unmarked,
  type Value,
} from "../values/value";
import type { Evaluation, Scope } from "./scope";

function stepLabel(key: Value): string {
  if (typeof key === "number") return `[${key}]`;
  return typeof key === "string" ? `.${key}` : "[…]";
}

function element(collection: Unmarked, given: Value, isAttribute: boolean): Value {
  const key = typeof unmarked(given) === "number" ? bare(given) : textOf(given);
  if (collection instanceof Lazy)
    return collection.get(typeof key === "number" ? key : textOf(key), isAttribute);
  if (collection instanceof Unknown || isOpenList(collection))
    return unknownResult(labelOf(collection) + stepLabel(given), [collection, key], "index");
  if (!isCollection(collection) || isSet(collection)) return fail();

  if (key instanceof Unknown) {
    const own = collection instanceof Map ? ownMember(collection, key) : undefined;
    if (own !== undefined) return own;
    const elements = elementsOf(collection);
    const decider = [key, elements.map(([name]) => name)];
    return oneOf(
      `choice by ${labelOf(key)}`,
      decider,
      elements.map(([, item]) => item),
    );
  }
  const position = collection instanceof Map ? textOf(key) : convert(key, NUMBER);
  const item =
    collection instanceof Map
      ? typeof position === "string"
        ? memberOf(collection, position)
        : undefined
      : typeof position === "number"
        ? collection[position]
        : undefined;
  return item === undefined ? fail() : item;
}

function index(collection: Value, key: Value, isAttribute = false): Value {
  if (collection instanceof Lazy && typeof key === "string")
    return collection.get(key, isAttribute);
  const item = element(unmarked(collection), key, isAttribute);
  // Terraform drops the mark of a key into an object, but keeps that of a key into a map or a list.
  const keepsKeyMark = key instanceof Sensitive && typeOf(collection).kind !== "object";
  return markedLike(item, collection, keepsKeyMark ? key : null);
}

/** The type that these steps lead to. It gives the element type of a splat over an empty list. */
function typeAfter(type: Type, [step, ...rest]: TraversalStep[]): Type {
  if (!step || type.kind === "any") return type;
  if (type.kind === "unknown" || step.kind === "splat" || step.key.kind !== "literal")
    return UNKNOWN_TYPE;
  const key = step.key.value;
  if (type.kind === "object") return typeAfter(type.attributes.get(String(key)) ?? fail(), rest);
  if (type.kind === "tuple") return typeAfter(type.elements[Number(key)] ?? fail(), rest);
  const isIndexable = type.kind === "map" || (type.kind === "list" && !step.isAttribute);
  return isIndexable ? typeAfter(type.element, rest) : fail();
}

/** A splat over a value that is not a sequence treats it as a tuple of one element, or of none if it is null. */
function splat(source: Unmarked, steps: TraversalStep[], apply: (item: Value) => Value): Value {
  if (isNull(source)) return /list|set|tuple/.test(typeOf(source).kind) ? fail() : [];
  const results = (Array.isArray(source) ? source : [source]).map(apply);
  if (source instanceof Unknown || isOpenList(source)) return opened(results);
  if (!(source instanceof Sequence)) return results;
  const type = results.length > 0 ? unify(results.map(typeOf)) : typeAfter(source.element, steps);
  return listOf(type ?? ANY, results);
}

export function access(
  start: Value,
  steps: TraversalStep[],
  scope: Scope,
  evaluation: Evaluation,
): Value {
  let value = start;
  for (const step of steps) {
    if (step.kind === "splat") {
      const rest = steps.slice(steps.indexOf(step) + 1);
      const apply = (item: Value) => access(item, rest, scope, evaluation);
      return markedLike(splat(unmarked(value), rest, apply), value);
    }
    value = index(value, evaluation.evaluate(step.key, scope), step.isAttribute);
  }
  return value;
}
