import { cached, oncePer } from "@iam-radius/common";
import { blocksOf, expressionOf, literalOf, traversalOf, type Body } from "@iam-radius/hcl";
import type { ProviderConfiguration, Resource } from "../../model/input";
import { providerConfiguration } from "../code/providers";
import { providerTarget } from "../code/targets";
import { identityOf, plainOf, secretsIn } from "../hcl/plain";
import { argumentsOf } from "./arguments";
import type { Declaration, ModuleCode } from "./module-code";
import type { ModuleInstance } from "./module-instance";
import type { ModuleNode } from "./module-tree";

function localName(provider: Declaration): string {
  const alias = literalOf(expressionOf(provider, "alias"));
  return [provider.labels[0], ...(typeof alias === "string" ? [alias] : [])].join(".");
}

function ownKey({ outline }: ModuleNode, name: string): string {
  return outline.prefix ? `${outline.prefix.slice(0, -1)}:${name}` : name;
}

export function providerKeyIn(node: ModuleNode, provider: Declaration): string {
  return ownKey(node, localName(provider));
}

/** A block with nothing but an alias only declares that the caller passes the provider. */
const configuredIn = oncePer(({ providers }: ModuleCode) => {
  const isConfigured = (provider: Declaration) =>
    provider.attributes.size + provider.blocks.length > (localName(provider).includes(".") ? 1 : 0);
  return new Set(providers.filter(isConfigured).map(localName));
});

function resolve(node: ModuleNode, name: string): string {
  if (!node.caller || configuredIn(node.code).has(name)) return ownKey(node, name);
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

/** `signIn` is equal for two configurations that use the same credentials, and so the same account. */
export type DeclaredProvider = { configuration: ProviderConfiguration; signIn: string };

const SAYS_NOTHING_OF_ACCOUNT =
  /^(?:alias|region|version|default_tags|ignore_tags|max_retries|skip_\w+)$/;
const NAMED_AFTER_REGION =
  /^aws\.(?:[a-z]{2}[-_]?)?(?:east|west|north|south|central|global)[a-z]*[-_]?\d?$/;

/** Most aliases only choose another region, and share an account. An alias with no block is judged by its name. */
export function withSharedAccounts(declared: Map<string, DeclaredProvider>, resources: Resource[]) {
  const all = new Map(declared);
  const plain = all.get("aws") ?? { configuration: {}, signIn: identityOf(new Map()) };
  for (const key of new Set(resources.map(({ provider = "" }) => provider)))
    if (!all.has(key) && NAMED_AFTER_REGION.test(key)) all.set(key, plain);
  const first = new Map([[plain.signIn, "aws"]]);
  const entries = Array.from(
    all,
    ([key, { configuration, signIn }]): [string, ProviderConfiguration] => {
      const signsInAs = cached(first, signIn, () => key);
      return [key, signsInAs === key ? configuration : { ...configuration, signsInAs }];
    },
  );
  return Object.fromEntries(entries);
}

/** Sensitive texts in what is kept of them are added to `secrets`. */
export function providersIn(
  module: ModuleInstance,
  secrets: Set<string>,
): [string, DeclaredProvider][] {
  const { names, context } = module;
  const isTelling = (name: string) => !SAYS_NOTHING_OF_ACCOUNT.test(name);
  const valueOf = (body: Body | undefined, name: string) => {
    const expression = expressionOf(body, name);
    const value = expression ? context.evaluator.valueOf(expression, names) : null;
    for (const secret of secretsIn(value)) secrets.add(secret);
    return plainOf(value);
  };
  return module.node.code.providers
    .filter((provider) => provider.labels[0] === "aws")
    .map((provider) => [
      providerKeyIn(module.node, provider),
      {
        configuration: {
          ...providerConfiguration(
            valueOf(blocksOf(provider, "assume_role").at(-1), "role_arn"),
            valueOf(provider, "allowed_account_ids"),
          ),
          target: providerTarget((name, block) =>
            valueOf(block ? blocksOf(provider, block).at(-1) : provider, name),
          ),
        },
        signIn: identityOf(argumentsOf(provider, names, context.evaluator, isTelling)),
      },
    ]);
}

export const LOCK_FILE = ".terraform.lock.hcl";

/** The version of the AWS provider in a `.terraform.lock.hcl`. */
export function lockedVersion(lockFile: string | undefined): string | undefined {
  return /provider "[^"]*\/aws" \{\s*version\s*=\s*"([\w.-]+)"/.exec(lockFile ?? "")?.[1];
}

/** The locked version of every provider, by the name that a review shows. */
export function lockedVersions(lockFile = ""): Record<string, string> {
  const entries = lockFile.matchAll(
    /provider "(?:[^"]*\/)?([\w-]+)" \{\s*version\s*=\s*"([\w.-]+)"/g,
  );
  return Object.fromEntries(
    Array.from(entries, ([, name, version = ""]) => [`.terraform.lock.hcl (${name})`, version]),
  );
}
