import { LRUCache } from "lru-cache";
import type { Settings } from "../settings";
import { Pool } from "./pool";
import type { ViewTask, Wish } from "./view-worker";

const ANSWER_CACHE_BYTES = 32 * 1024 * 1024;

/** A report that never changes under its key. */
export type ReportSource = { key: string; load: () => Promise<Uint8Array> };

/** Answers views from a worker of its own, so that readers wait neither for analyses nor the other way round. */
export class Views {
  private readonly pool: Pool;
  /** A page asks for several views at once, and a what-if must be analysed only once for them. */
  private readonly loading = new LRUCache<string, Uint8Array, ReportSource>({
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
    this.pool = new Pool(packageRoot, "view-worker", { ...settings, workers: 1 });
  }

  async answer(wish: Wish, sources: ReportSource[]): Promise<Uint8Array> {
    if (!("view" in wish)) return this.compute(wish, sources);
    const key = JSON.stringify([wish, sources.map((source) => source.key)]);
    const answer = this.answered.get(key) ?? (await this.compute(wish, sources));
    this.answered.set(key, answer);
    return answer;
  }

  private async compute(wish: Wish, sources: ReportSource[]): Promise<Uint8Array> {
    const ask = <T>(reports: ViewTask["reports"]) => this.pool.run<T>({ wish, reports });
    const load = async (source: ReportSource) => ({
      key: source.key,
      packed: await this.loading.forceFetch(source.key, { context: source }),
    });
    const cached = await ask<Uint8Array | undefined>(sources.map(({ key }) => ({ key })));
    return cached ?? ask<Uint8Array>(await Promise.all(sources.map(load)));
  }

  stop(): Promise<void> {
    return this.pool.stop();
  }
}
