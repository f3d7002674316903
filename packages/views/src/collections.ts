import { unique } from "@iam-radius/common";

/** The items that `ids` name, without the ids that name nothing. */
export function lookUp<Item>(items: Map<string, Item>, ids: Iterable<string>): Item[] {
  return [...ids].flatMap((id) => items.get(id) ?? []);
}

/** The value that all the items share, if they do. */
export function shared<Item, Value>(items: Item[], valueOf: (item: Item) => Value) {
  const values = unique(items.map(valueOf));
  return values.length === 1 ? values[0] : undefined;
}

export function mean(values: number[]): number | undefined {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : undefined;
}

/** Puts service-2 before service-10. */
export const compareNames = new Intl.Collator("en", { numeric: true }).compare;
