// Mistakes in the code for which Terraform makes no plan.
import { code, oncePer } from "@iam-radius/common";
import { expressionOf, partsOf, traversalOf, type Body, type Expression } from "@iam-radius/hcl";
import type { Resource } from "../../model/input";
import type { Rejection } from "../../model/rejection";
import { fieldOf } from "../../model/value";
import { POLICY_DOCUMENT_SOURCE } from "../../resources/helpers";
import { nameOfBlock } from "./arguments";
import type { Declaration, ModuleCode } from "./module-code";
import type { ModuleNode, ModuleTree } from "./module-tree";

/** These arguments hold names of something other than values. */
const NOT_EVALUATED = /^(?:provider|providers|ignore_changes|iterator)$/;
const OF_THE_CALL = /^(?:source|version|count|for_each|providers|depends_on)$/;

/** The leading names of each reference in an expression, such as `["var", "env"]`. `bound` are the loop variables. */
export function referencesIn(
  expression: Expression | undefined,
  bound: (string | undefined)[],
): string[][] {
  if (!expression) return [];
  const inside =
    expression.kind === "for" ? [...bound, expression.keyName, expression.valueName] : bound;
  const inner = partsOf(expression).flatMap((part) => referencesIn(part, inside));
  if (expression.kind !== "access" || expression.of.kind !== "name") return inner;
  const names = [expression.of.name];
  for (const step of expression.steps.slice(0, 2)) {
    if (step.kind !== "index" || !step.isAttribute) break;
    names.push(traversalOf(step.key) ?? "");
  }
  return bound.includes(names[0]) ? inner : [names, ...inner];
}

export function referencesInBody(body: Body, bound: (string | undefined)[] = []): string[][] {
  const own = [...body.attributes].flatMap(([name, { expression }]) =>
    NOT_EVALUATED.test(name) ? [] : referencesIn(expression, bound),
  );
  const nested = body.blocks.flatMap((block) => {
    const iterator = traversalOf(expressionOf(block, "iterator")) ?? nameOfBlock(block);
    return referencesInBody(block, block.type === "dynamic" ? [...bound, iterator] : bound);
  });
  return [...own, ...nested];
}

export const referencesInBlock = oncePer((block: Declaration) => referencesInBody(block));

/** The address that a reference names, if the module does not declare it. */
function undeclaredIn(module: ModuleCode, [root = "", name, third]: string[]): string | undefined {
  if (name === undefined) return undefined;
  const address = root === "data" ? `data.${name}.${third}` : `${root}.${name}`;
  if (root === "var") return module.variables.has(name) ? undefined : address;
  if (root === "local") return module.locals.has(name) ? undefined : address;
  if (root === "module") return module.calls.has(name) ? undefined : address;
  // In JSON syntax, the iterator of a `dynamic` block looks like a resource type.
  const isResource =
    root === "data" ? third !== undefined : root.includes("_") && !/^(?:key|value)$/.test(name);
  return isResource && !module.resources.has(address) ? address : undefined;
}

const placeOf = ({ file, line }: Declaration) => (line === undefined ? undefined : { file, line });

/** By the address within the module. */
export function blocksIn({
  resources,
  calls,
  outputs,
  providers,
}: ModuleCode): [string, Declaration][] {
  return [
    ...resources,
    ...Array.from(calls, ([name, block]): [string, Declaration] => [`module.${name}`, block]),
    ...Array.from(outputs, ([name, block]): [string, Declaration] => [`output.${name}`, block]),
    ...providers.map((block): [string, Declaration] => [`provider.${block.labels[0]}`, block]),
  ];
}

const errorsOfCode = oncePer((module: ModuleCode): Rejection[] => {
  const undeclared = (address: string, references: string[][], at?: Rejection["at"]) =>
    [...new Set(references.flatMap((names) => undeclaredIn(module, names) ?? []))].map(
      (name): Rejection => ({
        address,
        at,
        problem: `refers to ${code(name)}, which is not declared`,
        isUndeclared: true,
      }),
    );
  return [
    ...module.misdeclared,
    ...[...module.locals].flatMap(([name, expression]) =>
      undeclared(`local.${name}`, referencesIn(expression, [])),
    ),
    ...blocksIn(module).flatMap(([address, block]) => [
      ...undeclared(address, referencesInBlock(block), placeOf(block)),
      ...(block.attributes.has("count") && block.attributes.has("for_each")
        ? [{ address, at: placeOf(block), problem: "has both `count` and `for_each`" }]
        : []),
    ]),
  ];
});

export function undeclaredArguments(call: Declaration, variables: ModuleCode["variables"]) {
  return [...call.attributes.keys()].filter(
    (name) => !OF_THE_CALL.test(name) && !variables.has(name),
  );
}

/** A call must set each variable without a default, and no argument that the module lacks. */
function errorsOfCall({ caller, code: { variables }, outline }: ModuleNode): Rejection[] {
  if (!caller) return [];
  const { attributes } = caller.call;
  const unsupported = undeclaredArguments(caller.call, variables);
  const missing = [...variables].filter(
    ([name, block]) => !attributes.has(name) && !block.attributes.has("default"),
  );
  const about = { address: outline.prefix.slice(0, -1), at: placeOf(caller.call) };
  return [
    ...unsupported.map((name): Rejection => ({
      ...about,
      problem: `sets ${code(name)}, which the module does not declare`,
      isUndeclared: true,
    })),
    ...missing.map(([name]) => ({
      ...about,
      problem: `does not set the required variable ${code(name)}`,
    })),
  ];
}

/** An installed module may be out of date, and a module with a syntax error was read only in part. */
export function staticErrorsOf({ nodes }: ModuleTree): Rejection[] {
  const seen = new Set<ModuleCode>();
  return nodes
    .filter((node) => node.outline.isLocal && node.code.errors.length === 0)
    .flatMap((node) => {
      const own = seen.has(node.code) ? [] : errorsOfCode(node.code);
      seen.add(node.code);
      const prefixed = own.map((error) => ({
        ...error,
        address: node.outline.prefix + error.address,
      }));
      return [...prefixed, ...errorsOfCall(node)];
    });
}

/** The provider refuses a policy document in which two `statement` blocks have one `sid`. */
export function duplicateSidsOf({ type, before, address, at }: Resource): Rejection[] {
  if (type !== POLICY_DOCUMENT_SOURCE || !Array.isArray(before?.statement)) return [];
  const sids = before.statement
    .map((block) => fieldOf(block, "sid"))
    .filter((sid) => typeof sid === "string" && sid !== "");
  return new Set(sids).size < sids.length
    ? [{ address, at, problem: "has two statements with the same `sid`" }]
    : [];
}
