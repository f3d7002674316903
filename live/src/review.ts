import type { Report } from "@iam-radius/contract";
import { analyze, reduce } from "@iam-radius/core";

/** What iam-radius says about some files, by their names. */
export async function review(files: Record<string, string>): Promise<Report> {
  const given = Object.entries(files).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
  return analyze(await reduce(given));
}
