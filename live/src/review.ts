import type { Report } from "@iam-radius/contract";
import type * as Core from "@iam-radius/core";

// Reading source takes the HCL parser, whose WebAssembly only the build can load.
const LIBRARY = new URL("../../dist/library.js", import.meta.url);
const { analyze, reduce } = (await import(LIBRARY.href)) as Pick<typeof Core, "analyze" | "reduce">;

/** What iam-radius says about some files, by their names. */
export async function review(files: Record<string, string | Uint8Array>): Promise<Report> {
  const given = Object.entries(files).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
  return analyze(await reduce(given));
}
