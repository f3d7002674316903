import { objectOf, type JsonObject } from "../json";
import { soleVariable, type Outline } from "./outline";

/**
 * An expression's value, where it is a constant or only hands one on through variables. Plan JSON
 * hides functions and templates, so a value that came through a variable may be a mere ingredient.
 */
export function constantOf(node: unknown, module: Outline, rootValues: JsonObject): unknown {
  const expression = objectOf(node);
  if ("constant_value" in expression) return expression.constant_value;
  const name = soleVariable(expression);
  if (!name) return undefined;

  const { caller } = module;
  if (!caller && name in rootValues) return objectOf(rootValues[name]).value ?? null;
  const argument = caller?.call.expressions[name];
  if (caller && argument) return constantOf(argument, caller.module, rootValues);
  return objectOf(module.variables[name]).default;
}
