import about from "../data/about.json";
import { shardOf, type ActionGroup, type Collection, type Level, type Shard } from "./shards";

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

const IMPORTERS: Record<Collection, (shard: number) => Promise<{ default: Shard }>> = {
  actions: (shard) => import(`../data/actions/${shard}.json`),
  policies: (shard) => import(`../data/policies/${shard}.json`),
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
