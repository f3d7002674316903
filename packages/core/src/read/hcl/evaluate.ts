import { OPAQUE, Unresolved } from "../keep";
import { LIMITS, overLimit } from "../limits";
import { FUNCTIONS, NOT_KNOWN } from "./functions";
import { operate, truthOf } from "./operators";
import type { Expression, Loop, Step } from "./syntax";
import {
  attempt,
  builtFrom,
  derivedFrom,
  FAILURE,
  forced,
  HclSet,
  Lazy,
  sizeOf,
  sortedEntries,
  textOf,
  type Hcl,
} from "./values";

/** The value of each name that an expression may start at. */
export type Names = (name: string) => Hcl;

/** The files that `file` and `templatefile` may read. */
export type Files = {
  text(path: string): string | undefined;
  template(path: string): Expression | undefined;
};

type Of<Kind extends Expression["kind"]> = Extract<Expression, { kind: Kind }>;

/** What one expression costs, against one character that a function reads. */
const STEP = 10;

export function withNames(names: Names, bound: Record<string, Hcl>): Names {
  return (name) => (Object.hasOwn(bound, name) ? (bound[name] ?? null) : names(name));
}

/** A collection's keys and values. An unknown one has a single unknown element, to stand for any. */
export function elementsOf(collection: Hcl): [key: Hcl, value: Hcl][] {
  if (collection instanceof Lazy && forced(collection) instanceof Unresolved)
    return [[OPAQUE, collection]];
  const whole = forced(collection);
  if (whole instanceof Unresolved) return [[OPAQUE, derivedFrom([whole])]];
  if (whole instanceof Map) return sortedEntries(whole);
  if (!Array.isArray(whole)) throw FAILURE;
  return whole.map((item, index) => [whole instanceof HclSet ? item : index, item]);
}

function index(value: Hcl, key: Hcl, isAttribute = false): Hcl {
  const at = forced(key);
  if (value instanceof Lazy)
    return value.get(
      at instanceof Unresolved || typeof at === "number" ? at : textOf(at),
      isAttribute,
    );
  if (value instanceof Unresolved) return derivedFrom([value]);
  if (at instanceof Unresolved) return anyOf(elementsOf(value).map(([, item]) => item));
  const item =
    value instanceof Map
      ? value.get(textOf(at))
      : Array.isArray(value)
        ? value[Number(textOf(at))]
        : undefined;
  if (item === undefined) throw FAILURE;
  return item;
}

/** One of several values, with no telling which. */
function anyOf(candidates: Hcl[]): Hcl {
  const set = candidates.filter((candidate) => candidate !== null);
  const areAllUnknown = set.every((candidate) => forced(candidate) instanceof Unresolved);
  return derivedFrom(areAllUnknown ? set : [...set, OPAQUE]);
}

/** Evaluates what the source alone decides. All else is unknown, with the references that it reads. */
export class Evaluator {
  private stepsLeft = LIMITS.evaluationSteps;

  constructor(private readonly files: Files) {}

  /** An expression that fails is unknown: the source may be an excerpt, or meant for other variables. */
  valueOf(expression: Expression, names: Names): Hcl {
    const value = attempt(() => this.evaluate(expression, names));
    return value === undefined ? OPAQUE : value;
  }

  private spend(steps: number): void {
    if ((this.stepsLeft -= steps) < 0) throw overLimit("evaluationSteps");
  }

  private evaluate(expression: Expression, names: Names): Hcl {
    this.spend(STEP);
    const value = this.compute(expression, names);
    if (sizeOf(value) > LIMITS.valueSize) throw overLimit("valueSize");
    return value;
  }

  private compute(expression: Expression, names: Names): Hcl {
    const inner = (part: Expression) => this.evaluate(part, names);
    switch (expression.kind) {
      case "literal":
        return expression.value;
      case "name":
        return names(expression.name);
      case "access":
        return this.access(inner(expression.of), expression.steps, names);
      case "template": {
        const parts = this.read(expression.parts.map(inner));
        return builtFrom(parts, parts.map(textOf).join(""));
      }
      case "tuple":
        return expression.items.map(inner);
      case "object":
        return new Map(
          expression.items.map(([key, value]) => [textOf(inner(key)), this.valueOf(value, names)]),
        );
      case "operation": {
        const [left, right] = expression.operands;
        if (!left) throw FAILURE;
        return operate(
          expression.operator,
          this.read(inner(left)),
          right && (() => this.read(inner(right))),
        );
      }
      case "conditional": {
        const test = truthOf(inner(expression.test));
        if (test !== undefined) return inner(test ? expression.yes : expression.no);
        return anyOf(
          this.read(
            [expression.yes, expression.no].map((branch) => attempt(() => inner(branch)) ?? null),
          ),
        );
      }
      case "call":
        return this.call(expression, names);
      case "for":
        return this.comprehension(expression, names);
      case "invalid":
        return OPAQUE;
    }
  }

  /** Pays for a value that is about to be walked. */
  private read<T extends Hcl>(value: T): T {
    if (sizeOf(value) > LIMITS.valueSize) throw overLimit("valueSize");
    this.spend(sizeOf(value));
    return value;
  }

  private access(start: Hcl, steps: Step[], names: Names): Hcl {
    let value = start;
    for (const [position, step] of steps.entries()) {
      if (step.kind === "index") {
        value = index(value, this.evaluate(step.key, names), step.isAttribute);
        continue;
      }
      const items = Array.isArray(value) ? value : value === null ? [] : [value];
      return items.map((item) => this.access(item, steps.slice(position + 1), names));
    }
    return value;
  }

  private call({ name, args, spreads }: Of<"call">, names: Names): Hcl {
    if (name === "try" || name === "can") return this.guarded(name, args, names);
    const values = args.map((arg) => this.evaluate(arg, names));
    if (spreads) values.push(...[values.pop() ?? null].flat());
    if (name === "file" || name === "templatefile") return this.readFile(name, values);
    // These look at one element, and are often called for each.
    if (name !== "lookup" && name !== "element" && name !== "length") this.read(values);
    try {
      const result = FUNCTIONS.get(name)?.(values);
      return result === undefined ? derivedFrom([...values, OPAQUE]) : result;
    } catch (error) {
      if (error === NOT_KNOWN) return anyOf(values);
      throw error;
    }
  }

  private guarded(name: "try" | "can", args: Expression[], names: Names): Hcl {
    for (const arg of args) {
      const value = attempt(() => this.evaluate(arg, names));
      if (name === "can")
        return value instanceof Unresolved && value.unknown.opaque ? OPAQUE : value !== undefined;
      if (value !== undefined) return value;
    }
    throw FAILURE;
  }

  private readFile(name: "file" | "templatefile", [path = null, given = null]: Hcl[]): Hcl {
    if (typeof path !== "string") return OPAQUE;
    if (name === "file") return this.files.text(path) ?? OPAQUE;
    const template = this.files.template(path);
    const variables = forced(given);
    if (!template || !(variables instanceof Map)) return derivedFrom([variables, OPAQUE]);
    return this.evaluate(
      template,
      withNames(() => OPAQUE, Object.fromEntries(variables)),
    );
  }

  private comprehension(expression: Of<"for">, names: Names): Hcl {
    const collection = this.evaluate(expression.collection, names);
    let isKnown = !(forced(collection) instanceof Unresolved);
    const items: Hcl[] = [];
    const members = new Map<string, Hcl>();
    for (const [key, value] of elementsOf(collection)) {
      const inner = bind(names, expression, key, value);
      const isKept = expression.filter ? truthOf(this.evaluate(expression.filter, inner)) : true;
      if (isKept === false) continue;
      const item = this.evaluate(expression.value, inner);
      const name = expression.key ? forced(this.evaluate(expression.key, inner)) : "";
      isKnown &&= isKept === true && !(name instanceof Unresolved);
      items.push(item);
      if (!expression.key) continue;
      const group = members.get(textOf(name));
      if (expression.groups && Array.isArray(group)) group.push(item);
      else members.set(textOf(name), expression.groups ? [item] : item);
    }
    if (!isKnown) return derivedFrom(this.read(items));
    return expression.key ? members : items;
  }
}

function bind(names: Names, { keyName, valueName }: Loop, key: Hcl, value: Hcl): Names {
  return (name) => (name === valueName ? value : name === keyName ? key : names(name));
}
