import type { ProviderConfiguration } from "../../model/input";
import { providerConfiguration } from "../code/providers";
import { blocksOf, expressionOf, literalOf, traversalOf, type Body } from "../hcl/syntax";
import { plainOf } from "../hcl/values";
import type { Declaration } from "./module-code";
import type { ModuleInstance } from "./module-instance";
import type { ModuleNode } from "./module-tree";

function localName(provider: Declaration): string {
  const alias = literalOf(expressionOf(provider, "alias"));
  return [provider.labels[0], ...(typeof alias === "string" ? [alias] : [])].join(".");
}

function ownKey({ outline }: ModuleNode, name: string): string {
  return outline.prefix ? `${outline.prefix.slice(0, -1)}:${name}` : name;
}

function resolve(node: ModuleNode, name: string): string {
  const isOwn = node.code.providers.some(
    (provider) =>
      localName(provider) === name &&
      provider.attributes.size + provider.blocks.length > (name.includes(".") ? 1 : 0),
  );
  if (isOwn || !node.caller) return ownKey(node, name);
  const passed = expressionOf(node.caller.call, "providers");
  const given =
    passed?.kind === "object"
      ? passed.items.find(([key]) => traversalOf(key) === name)?.[1]
      : undefined;
  return resolve(node.caller.node, traversalOf(given) ?? name);
}

/** The key of the configuration that a resource uses, as plan JSON spells it. */
export function providerOf(node: ModuleNode, resource: Declaration): string {
  const implied = resource.labels[0]?.split("_")[0] ?? "";
  return resolve(node, traversalOf(expressionOf(resource, "provider")) ?? implied);
}

export function providersIn(module: ModuleInstance): [string, ProviderConfiguration][] {
  const valueOf = (body: Body | undefined, name: string) => {
    const expression = expressionOf(body, name);
    return expression && plainOf(module.context.evaluator.valueOf(expression, module.names));
  };
  return module.node.code.providers
    .filter((provider) => provider.labels[0] === "aws")
    .map((provider) => [
      ownKey(module.node, localName(provider)),
      providerConfiguration(
        valueOf(blocksOf(provider, "assume_role").at(-1), "role_arn"),
        valueOf(provider, "allowed_account_ids"),
      ),
    ]);
}

/** The version of the AWS provider in a `.terraform.lock.hcl`. */
export function lockedVersion(lockFile: string | undefined): string | undefined {
  return /provider "[^"]*\/aws" \{\s*version\s*=\s*"([\w.-]+)"/.exec(lockFile ?? "")?.[1];
}
