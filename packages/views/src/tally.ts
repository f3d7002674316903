import { FATES } from "@iam-radius/common";
import type { Fate } from "@iam-radius/contract";

/** `words` follow the count: "30 lose access". */
export type Tally = { fate: Fate; count: number; words: string };

export function worstFirst(a: Tally, b: Tally): number {
  return FATES.indexOf(a.fate) - FATES.indexOf(b.fate) || b.count - a.count;
}
