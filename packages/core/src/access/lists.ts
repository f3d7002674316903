/** `flatMap`, for code that runs for every principal: the built-in one is ten times slower. */
export function concatMap<T, U>(items: Iterable<T>, listOf: (item: T) => readonly U[]): U[] {
  const all: U[] = [];
  for (const item of items) for (const each of listOf(item)) all.push(each);
  return all;
}

/** An optional list of the report is left out when it is empty. */
export function orNothing<T>(values: T[]): T[] | undefined {
  return values.length > 0 ? values : undefined;
}
