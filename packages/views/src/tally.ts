import type { Fate } from "@iam-radius/contract";
import { FATES } from "./harm";

/** `words` follow the count: "30 lose access". */
export type Tally = { fate: Fate; count: number; words: string };

export function worstFirst(a: Tally, b: Tally): number {
  return FATES.indexOf(a.fate) - FATES.indexOf(b.fate) || b.count - a.count;
}
