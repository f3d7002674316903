import about from "../data/about.json";
import { keyOfType, type TypeArguments } from "./arguments";
import { shardOf, type ActionGroup, type Collection, type Level, type Shard } from "./shards";

export { isCloudControlType, plainName } from "./arguments";
export type { ArgumentBlock, Concern, DecidingArgument, TypeArguments } from "./arguments";
export { actionsOfEvent } from "./events";
export { replacingArguments } from "./replacing";

export type CatalogueAction = {
  /** Without its service: `GetObject`. */
  name: string;
  level: Level;
  /** The services of the ARNs that it acts on, with S3 as `s3-bucket` and `s3-object`. Empty if it takes none. */
  families: string[];
};

/** The day on which the newest AWS managed policy in the snapshot was written. */
export const MANAGED_POLICIES_DATE: string = about.policies.date;

/** The prefix of every service that has actions, sorted. */
export const SERVICES: readonly string[] = about.services;

/** Those of them whose resources a resource control policy can limit. */
export const RCP_SERVICES: readonly string[] = about.rcpServices;

const IMPORTERS: Record<Collection, (shard: number) => Promise<{ default: Shard }>> = {
  actions: (shard) => import(`../data/actions/${shard}.json`),
  policies: (shard) => import(`../data/policies/${shard}.json`),
  arguments: (shard) => import(`../data/arguments/${shard}.json`),
  blocks: (shard) => import(`../data/blocks/${shard}.json`),
};

async function loadEntries(collection: Collection, keys: Iterable<string>) {
  const wanted = [...new Set(keys)];
  const numbers = new Set(wanted.map((key) => shardOf(collection, key)));
  const shards = await Promise.all([...numbers].map(IMPORTERS[collection]));
  return new Map(shards.flatMap((shard) => Object.entries(shard.default)));
}

/** Loads the actions of the services, whose prefixes are in lower case, and gives a way to look them up. */
export async function loadActions(
  services: Iterable<string>,
): Promise<(service: string) => CatalogueAction[]> {
  const entries = await loadEntries("actions", services);
  return (service) => {
    const groups = JSON.parse(entries.get(service) ?? "[]") as ActionGroup[];
    return groups.flatMap(([level, families, names]) =>
      names.map((name) => ({ name, level, families })),
    );
  };
}

/** The same for the JSON text of AWS managed policies, by name. A retired policy has none. */
export async function loadManagedPolicies(
  names: string[],
): Promise<(name: string) => string | undefined> {
  const entries = await loadEntries(
    "policies",
    names.map((name) => name.toLowerCase()),
  );
  return (name) => entries.get(name.toLowerCase());
}

/** The same for their paths, such as `/service-role/`. */
export async function loadManagedPolicyPaths(
  names: string[],
): Promise<(name: string) => string | undefined> {
  const textOf = await loadManagedPolicies(names);
  const paths = names.length > 0 ? (await import("../data/paths.json")).default : {};
  const byName = new Map<string, string>(Object.entries(paths));
  return (name) => textOf(name) && (byName.get(name.toLowerCase()) ?? "/");
}

/** Parsed entries by key, since most stacks use the same types. It cannot grow beyond the table. */
const loadedArguments = new Map<string, TypeArguments>();

/** Which arguments of these Terraform or CloudFormation types decide access. A type that is too new has no entry. */
export async function loadArguments(types: Iterable<string>): Promise<Map<string, TypeArguments>> {
  const wanted = [...new Set(types)];
  const lacking = wanted.map(keyOfType).filter((key) => !loadedArguments.has(key));
  const entries = await loadEntries("arguments", lacking);
  for (const key of lacking) {
    const entry = entries.get(key);
    if (entry) loadedArguments.set(key, JSON.parse(entry) as TypeArguments);
  }
  return new Map(
    wanted.flatMap((type) => {
      const loaded = loadedArguments.get(keyOfType(type));
      return loaded ? [[type, loaded]] : [];
    }),
  );
}

/** For each nested block of a type, by its path: whether the provider fills it in where the code has none. */
export async function loadBlocks(types: string[]): Promise<Map<string, Map<string, boolean>>> {
  const entries = await loadEntries("blocks", types);
  const blocksOf = (entry: string) => {
    const { configured, computed } = JSON.parse(entry) as Record<string, string>;
    const marked = (paths = "", isComputed = false) =>
      (paths.match(/\S+/g) ?? []).map((path) => [path, isComputed] as const);
    return new Map([...marked(configured), ...marked(computed, true)]);
  };
  return new Map(
    [...new Set(types)].flatMap((type) => {
      const entry = entries.get(type);
      return entry ? [[type, blocksOf(entry)]] : [];
    }),
  );
}
