import { athenaQuery } from "@iam-radius/core/read/evidence/athena";
import { Failure } from "../failure";

export function runEvidenceQuery({ table, days }: { table: string; days: number }): Promise<void> {
  if (!/^[A-Za-z_]\w*(\.[A-Za-z_]\w*)?$/.test(table))
    throw new Failure(
      "Give the table as NAME or DATABASE.NAME, in letters, digits and underscores.",
    );
  console.log(athenaQuery(table, Math.ceil(days)));
  return Promise.resolve();
}
