import type { Input } from "../model/input";

const FORMAT = "iam-radius-reduced";

/** The file that `share` and `publish` send and that the server stores. */
export type ReducedFile = { format: typeof FORMAT; inputs: Input[] };

export function reducedFile(inputs: Input[]): ReducedFile {
  return { format: FORMAT, inputs };
}

export function isReduced(json: Record<string, unknown>): boolean {
  return json.format === FORMAT;
}
