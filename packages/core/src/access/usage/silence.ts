import type { Entity } from "../../model/entity";
import { coverageInWords, daysBetween, RECENT_DAYS, type UseHistory } from "./history";

/** A shorter trail would flag every monthly job. */
const LEAST_DAYS = 30;

/** Why the evidence shows no recent use, as the end of a sentence. */
export function silenceOf(history: UseHistory, entity: Entity): string | undefined {
  const uses = history.usesOf(entity);
  if (uses.some(({ last }) => history.isRecent(last))) return undefined;
  if (uses.length > 0 || history.isIdle(entity))
    return `in the last ${RECENT_DAYS} days of the evidence`;
  const coverage = history.coverageOf(entity);
  return coverage && daysBetween(coverage.from, coverage.to) >= LEAST_DAYS
    ? coverageInWords(coverage)
    : undefined;
}
