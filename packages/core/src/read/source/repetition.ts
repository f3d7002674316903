import type { InstanceKey } from "../../model/address";
import { elementsOf, withNames, type Evaluator, type Names } from "../hcl/evaluate";
import { expressionOf, type Body } from "../hcl/syntax";
import { forced, type Hcl } from "../hcl/values";
import { OPAQUE, Unresolved } from "../keep";
import { LIMITS, overLimit } from "../limits";

/** One instance of a block, with `each` or `count` among its names. */
export type Repeat = { key?: InstanceKey; names: Names };

export type Repetition = {
  /** `unknown`: there is one repeat, without a key, that stands for any. */
  kind: "single" | "count" | "for_each" | "unknown";
  repeats: Repeat[];
};

function repeat(names: Names, key: InstanceKey | undefined, value: Hcl): Repeat {
  const each = new Map([
    ["key", key ?? OPAQUE],
    ["value", value],
  ]);
  return { key, names: withNames(names, { each, count: new Map([["index", key ?? OPAQUE]]) }) };
}

export function anyRepeat(names: Names): Repeat {
  return repeat(names, undefined, OPAQUE);
}

/** `plannedKeys` are the instances that a plan has, for a repetition that the source leaves open. */
export function repetitionOf(
  block: Body,
  names: Names,
  evaluator: Evaluator,
  plannedKeys?: InstanceKey[],
): Repetition {
  const [count, forEach] = [expressionOf(block, "count"), expressionOf(block, "for_each")];
  const expression = forEach ?? count;
  if (!expression) return { kind: "single", repeats: [{ names }] };
  const kind = forEach ? "for_each" : "count";
  const value = evaluator.valueOf(expression, names);

  const whole = forced(value);
  const isCollection = whole instanceof Map || whole instanceof Unresolved || Array.isArray(whole);
  const elements = forEach && isCollection ? elementsOf(value) : [];
  const values = new Map(
    elements.map(([key, item]) => [typeof key === "number" ? item : key, item]),
  );
  const anyValue = values.get(OPAQUE) ?? OPAQUE;
  if (plannedKeys) {
    const repeats = plannedKeys.map((key) =>
      repeat(names, key, values.has(key) ? (values.get(key) ?? null) : anyValue),
    );
    return { kind, repeats };
  }

  const length = typeof whole === "string" ? Number(whole) : whole;
  if (!forEach && typeof length === "number" && length >= 0) {
    if (length > LIMITS.sourceInstances) throw overLimit("sourceInstances");
    return { kind, repeats: Array.from({ length }, (_, index) => repeat(names, index, null)) };
  }
  const repeats = [...values].flatMap(([key, item]) =>
    typeof key === "string" ? [repeat(names, key, item)] : [],
  );
  if (forEach && isCollection && repeats.length === values.size) return { kind, repeats };
  return { kind: "unknown", repeats: [repeat(names, undefined, anyValue)] };
}

/** What the name of a repeated block evaluates to. */
export function collectionOf<T extends Repeat>(
  kind: Repetition["kind"],
  instances: T[],
  valueOf: (instance: T) => Hcl,
): Hcl {
  if (kind === "count") return instances.map(valueOf);
  if (kind === "for_each")
    return new Map(instances.map((instance) => [String(instance.key), valueOf(instance)]));
  return instances[0] ? valueOf(instances[0]) : OPAQUE;
}
