export function append<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

export function groupBy<K, V>(values: Iterable<V>, keyOf: (value: V) => K): Map<K, [V, ...V[]]> {
  const groups = new Map<K, [V, ...V[]]>();
  for (const value of values) append(groups, keyOf(value), value);
  return groups;
}

/** The map's value for a key, made on first use. */
export function cached<K, V>(
  map: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

/** `flatMap` for hot paths: Node 20's own is many times slower. */
export function concatMap<T, R>(
  values: Iterable<T>,
  map: (value: T) => readonly R[] | undefined,
): R[] {
  const all: R[] = [];
  for (const value of values) {
    const some = map(value);
    if (some?.length) for (const each of some) all.push(each);
  }
  return all;
}

export function unique<T>(values: Iterable<T>): T[] {
  const all = [...values];
  // Most lists are this short, and a set costs many times what they do.
  return all.length < 2 ? all : [...new Set(all)];
}

export function sortedUnique(texts: Iterable<string>): string[] {
  const distinct = unique(texts);
  return distinct.length < 2 ? distinct : distinct.sort();
}

export function isDefined<T>(value: T | undefined): value is T {
  return value !== undefined;
}

/** By code unit, which unlike `localeCompare` is the same on every machine. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function sortedBy<T>(values: Iterable<T>, keyOf: (value: T) => string): T[] {
  const all = [...values];
  return all.length < 2 ? all : all.sort((a, b) => compareText(keyOf(a), keyOf(b)));
}

/** An optional list is left out when it is empty. */
export function orNothing<T>(values: T[]): T[] | undefined {
  return values.length > 0 ? values : undefined;
}

/** Computes once for each object, and lets the result go with it. */
export function oncePer<Key extends object, Value>(compute: (key: Key) => Value) {
  const results = new WeakMap<Key, Value>();
  return (key: Key): Value => {
    const known = results.get(key);
    // A result may itself be `undefined`.
    if (known !== undefined || results.has(key)) return known as Value;
    const value = compute(key);
    results.set(key, value);
    return value;
  };
}

/** The starts and all that they lead to, nearest first. */
export function reachable<T>(
  starts: Iterable<T>,
  nextOf: (from: T) => Iterable<T> | undefined,
): Set<T> {
  const reached = new Set(starts);
  // A set's iterator also visits what is added on the way.
  for (const each of reached) for (const next of nextOf(each) ?? []) reached.add(next);
  return reached;
}
