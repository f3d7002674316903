import { LRUCache } from "lru-cache";
import type { Settings } from "../settings";
import { Pool } from "./pool";
import type { Part, ViewAnswer, ViewTask, Wish } from "./view-worker";

const ANSWER_CACHE_BYTES = 32 * 1024 * 1024;

/** Something packed that never changes under its key. */
type Source = { key: string; load: () => Promise<Uint8Array> };

/** The inventory is loaded only for a view that asks for it. */
export type Sources = { report: Source; inventory: Source; previous?: Source };

/** Answers views from a worker of its own, so that readers wait neither for analyses nor the other way round. */
export class Views {
  private readonly pool: Pool;
  /** A page asks for several views at once, and a what-if must be analysed only once for them. */
  private readonly loading = new LRUCache<string, Uint8Array, Source>({
    max: 16,
    ttl: 10_000,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => context.load(),
  });

  /** Every reader of a link opens on the same views. */
  private readonly answered = new LRUCache<string, Uint8Array>({
    maxSize: ANSWER_CACHE_BYTES,
    sizeCalculation: (answer, key) => answer.length + key.length,
  });

  constructor(packageRoot: string, settings: Settings) {
    this.pool = new Pool(packageRoot, "view-worker", { ...settings, workers: 1 }).prepare();
  }

  async answer(wish: Wish, sources: Sources): Promise<Uint8Array> {
    if (!("view" in wish)) return this.compute(wish, sources);
    const key = JSON.stringify([wish, sources.report.key]);
    const answer = this.answered.get(key) ?? (await this.compute(wish, sources));
    this.answered.set(key, answer);
    return answer;
  }

  /** The worker says what it lacks, and is asked again with that. */
  private async compute(wish: Wish, sources: Sources): Promise<Uint8Array> {
    const { report, inventory, previous } = sources;
    const keys = { report: report.key, inventory: inventory.key, previous: previous?.key };
    const packed: ViewTask["packed"] = {};
    for (;;) {
      const answer = await this.pool.run<ViewAnswer>({ wish, keys, packed });
      if (!("lacks" in answer)) return answer.bytes;
      packed[answer.lacks] = await this.load(sources, answer.lacks);
    }
  }

  private load(sources: Sources, part: Part): Promise<Uint8Array> {
    const source = sources[part];
    if (!source) throw new Error(`A view asked for a ${part} that there is none of.`);
    return this.loading.forceFetch(source.key, { context: source });
  }

  stop(): Promise<void> {
    return this.pool.stop();
  }
}
