import type { InputComparison, Report } from "@iam-radius/contract";
import { renderHtml, type ExportedReview } from "@iam-radius/core/render/html";
import { isViewName, runView } from "@iam-radius/views";
import { LRUCache } from "lru-cache";
import { readFileSync } from "node:fs";
import { z } from "zod";
import { unpack } from "./packing";
import { serveTasks, type Outcome } from "./serve-tasks";

export type Wish =
  | { view: string; query: unknown; comparison?: InputComparison }
  | { page: string; review: Omit<ExportedReview, "report"> };

/** The report comes first, and then the one before it. One without `packed` is hoped to be cached. */
export type ViewTask = { wish: Wish; reports: { key: string; packed?: Uint8Array }[] };

/** In packed bytes. Parsed and indexed, a report takes some fifty times as much. */
const CACHE_SIZE = 8 * 1024 * 1024;
const parsed = new LRUCache<string, Report>({ max: 200, maxSize: CACHE_SIZE });

function reportOf({ key, packed }: ViewTask["reports"][number]): Report | undefined {
  if (!packed) return parsed.get(key);
  const report = parsed.get(key) ?? unpack<Report>(packed);
  parsed.set(key, report, { size: Math.min(packed.length, CACHE_SIZE) });
  return report;
}

serveTasks(work);

/** Its value is `undefined` if a report is not cached. */
function work({ wish, reports }: ViewTask): Outcome<Uint8Array | undefined> {
  const all = reports.map(reportOf);
  const [report, previous] = all;
  if (!report || all.includes(undefined)) return { value: undefined };
  if ("page" in wish) {
    return {
      value: Buffer.from(renderHtml(readFileSync(wish.page, "utf8"), { ...wish.review, report })),
    };
  }
  if (!isViewName(wish.view))
    return { refused: { code: "not-found", message: "There is no such view." } };
  try {
    return {
      value: Buffer.from(
        JSON.stringify(
          runView(report, wish.view, wish.query, { previous, comparison: wish.comparison }),
        ),
      ),
    };
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw error;
    return { refused: { code: "bad-request", message: z.prettifyError(error) } };
  }
}
