import { cached } from "@iam-radius/common";
import { STANDARD_FUNCTIONS } from "../functions";
import type { Definition, Functions } from "../functions/definition";
import { partsOf, traversalOf, type Expression } from "../syntax/syntax";
import { attempt, fail, NOT_KNOWN, TOO_LARGE } from "../values/errors";
import { keyInterner } from "../values/members";
import { parseNumber } from "../values/numbers";
import { markedLike, passingMarks } from "../values/sensitive";
import { sizeOf } from "../values/summary";
import { concatenate, textOf } from "../values/text";
import { external } from "../values/unknowns";
import { Sensitive, Unknown, unmarked, type Members, type Value } from "../values/value";
import { access } from "./access";
import { call } from "./calls";
import { comprehension } from "./comprehension";
import { conditional } from "./conditional";
import { operation } from "./operators";
import { namesIn, type Evaluation, type Names, type Of, type Scope } from "./scope";

export type Limits = {
  evaluationSteps: number;
  valueSize: number;
  /** The error to throw when a limit is passed. */
  exceeded(limit: "evaluationSteps" | "valueSize"): Error;
};

/** The cost of one expression, in characters that a function reads. */
const STEP = 10;

/** Evaluates what the code alone decides. Anything else is an unknown that keeps its expression. */
export class Evaluator {
  private tables?: Functions[];
  private stepsLeft: number;
  /** Whether an error is about to be caught, as by `try`, so that it must not be replaced by an unknown. */
  private isStrict = false;
  /** Whether the expression under evaluation has read an unknown that may make it fail. */
  private mayFail = false;

  private readonly evaluation: Evaluation = {
    evaluate: (expression, scope) => this.evaluate(expression, scope),
    guarded: (expression, scope) =>
      this.isolated(true, () => attempt(() => this.evaluate(expression, scope))),
    charge: (value) => this.charge(value),
  };

  /** `more` adds functions, such as those that read files. The first table with a name decides. */
  constructor(
    private readonly limits: Limits,
    private readonly more?: (evaluator: Evaluator) => Functions[],
  ) {
    this.stepsLeft = limits.evaluationSteps;
  }

  /** Never fails. The part that fails is an unknown, as the code may be an excerpt or meant for other variables. */
  valueOf(expression: Expression, names: Names): Value {
    return this.isolated(false, () => this.tolerating(expression, { names })).value;
  }

  /** `undefined` where Terraform reports an error. */
  exactValueOf(expression: Expression, names: Names): Value | undefined {
    return this.evaluation.guarded(expression, { names }).value;
  }

  /** For a function that evaluates a template: an error in it is an error of the call. */
  render(template: Expression, names: Names): Value {
    return this.tolerating(template, { names });
  }

  /** Many evaluators call no function, so those of `more` are made on first use. */
  private readonly functionNamed = (name: string): Definition | undefined => {
    this.tables ??= [...(this.more?.(this) ?? []), STANDARD_FUNCTIONS];
    return this.tables.find((functions) => Object.hasOwn(functions, name))?.[name];
  };

  private isolated<T>(isStrict: boolean, compute: () => T): { value: T; mayFail: boolean } {
    const outer = { isStrict: this.isStrict, mayFail: this.mayFail };
    this.isStrict = isStrict;
    this.mayFail = false;
    try {
      return { value: compute(), mayFail: this.mayFail };
    } finally {
      this.isStrict = outer.isStrict;
      this.mayFail = outer.mayFail;
    }
  }

  private tolerating(expression: Expression, scope: Scope): Value {
    if (this.isStrict) return this.evaluate(expression, scope);
    const value = attempt(() => this.evaluate(expression, scope));
    return value === undefined ? this.unevaluated(expression, scope) : value;
  }

  /** An unknown for an expression without a value. It covers the operands, so that a change to one shows. */
  private unevaluated(expression: Expression, { names }: Scope): Value {
    if (expression.kind === "literal") return external("number", expression.digits ?? null);
    let parts = partsOf(expression);
    if (expression.kind === "access") {
      const last = expression.steps.at(-1);
      const before = { ...expression, steps: expression.steps.slice(0, -1) };
      parts = last ? [before, last.kind === "index" ? last.key : undefined] : [expression.of];
    }
    const operands = parts.map((part) => (part ? this.valueOf(part, names) : null));
    const label = traversalOf(expression) ?? ("name" in expression ? `${expression.name}(…)` : "…");
    const operator = "operator" in expression ? expression.operator : expression.kind;
    return external(label, operator, this.charge(operands));
  }

  private spend(steps: number): void {
    if ((this.stepsLeft -= steps) < 0) throw this.limits.exceeded("evaluationSteps");
  }

  private checkedSize(value: Value): number {
    const size = sizeOf(value);
    if (size > this.limits.valueSize) throw this.limits.exceeded("valueSize");
    return size;
  }

  private charge<T extends Value>(value: T): T {
    this.spend(this.checkedSize(value));
    return value;
  }

  private evaluate(expression: Expression, scope: Scope): Value {
    this.spend(STEP);
    if (expression.kind === "literal" && !expression.digits) {
      this.checkedSize(expression.value);
      return expression.value;
    }
    const { loop } = scope;
    const isInvariant =
      loop &&
      expression.kind !== "literal" &&
      !loop.variables.some((name) => name && namesIn(expression).has(name));
    if (isInvariant) {
      const { value, mayFail } = cached(loop.invariants, expression, () =>
        this.isolated(this.isStrict, () => this.evaluate(expression, loop.outer)),
      );
      this.mayFail ||= mayFail;
      return value;
    }
    try {
      const value = this.compute(expression, scope);
      this.checkedSize(value);
      const inner = unmarked(value);
      this.mayFail ||= inner instanceof Unknown && inner.origin.kind === "expression";
      return value;
    } catch (error) {
      if (error === NOT_KNOWN) return this.unevaluated(expression, scope);
      throw error === TOO_LARGE ? this.limits.exceeded("valueSize") : error;
    }
  }

  private compute(expression: Expression, scope: Scope): Value {
    const inner = (part: Expression) => this.evaluate(part, scope);
    switch (expression.kind) {
      case "literal":
        return expression.digits ? (parseNumber(expression.digits) ?? fail()) : expression.value;
      case "name":
        return scope.names(expression.name);
      case "access":
        return access(inner(expression.of), expression.steps, scope, this.evaluation);
      case "template":
        return passingMarks(this.charge(expression.parts.map(inner)), (parts) =>
          concatenate(parts.map(textOf)),
        );
      case "tuple":
        return expression.items.map(inner);
      case "object":
        return this.object(expression, scope);
      case "operation":
        return operation(expression, scope, this.evaluation);
      case "conditional":
        return conditional(expression, scope, this.evaluation);
      case "call":
        return call(expression, scope, this.evaluation, this.functionNamed);
      case "for":
        return comprehension(expression, scope, this.evaluation);
      case "invalid":
        return external("invalid text", expression.text);
    }
  }

  /** One attribute that fails does not hide the others, such as the other statements of a policy. */
  private object({ items }: Of<"object">, scope: Scope): Value {
    const members: Members = new Map();
    const intern = keyInterner();
    let markedKey: Value = null;
    for (const [written, item] of items) {
      const key = this.evaluate(written, scope);
      if (key instanceof Sensitive) markedKey = key;
      members.set(intern(textOf(key)), this.tolerating(item, scope));
    }
    return markedLike(members, markedKey);
  }
}
