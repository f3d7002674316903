import type { InputComparison, Inventory, Report } from "@iam-radius/contract";
import type { z } from "zod";

export type ViewContext = {
  /** All standing access. It is dear to work out, so it is asked for only where it is needed. */
  inventory?: () => Inventory;
  /** The report of the revision before this one. For a preview, the one without the fix. */
  previous?: Report;
  /** How its inputs differ from those of this one. Absent: they are the same files, edited. */
  comparison?: InputComparison;
};

export type View<Schema extends z.ZodType, Result> = {
  query: Schema;
  run: (report: Report, query: unknown, context: ViewContext) => Result;
};

/** A view is a pure function of a report and a query. A query that does not fit throws a `ZodError`. */
export function defineView<Schema extends z.ZodType, Result>(
  schema: Schema,
  compute: (report: Report, query: z.output<Schema>, context: ViewContext) => Result,
): View<Schema, Result> {
  return {
    query: schema,
    run: (report, query, context) => compute(report, schema.parse(query ?? {}), context),
  };
}
