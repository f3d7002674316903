/** An optional list of the report is left out when it is empty. */
export function orNothing<T>(values: T[]): T[] | undefined {
  return values.length > 0 ? values : undefined;
}
