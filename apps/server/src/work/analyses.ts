import pLimit, { type LimitFunction } from "p-limit";
import type { Piscina } from "piscina";
import { ApiError } from "../api-error";
import type { Settings } from "../settings";
import type { Jobs } from "./jobs";
import { openPool, runIn } from "./pool";

export function busy(): ApiError {
  return new ApiError(
    "busy",
    "The server is analysing as much as it can. Try again in a few seconds.",
  );
}

/** Runs analyses in worker threads. The queue is here, so that waiting does not count as a job's time. */
export class Analyses {
  private readonly pool: Piscina;
  private readonly limit: LimitFunction;

  constructor(
    packageRoot: string,
    private readonly settings: Settings,
  ) {
    this.pool = openPool(
      packageRoot,
      "analysis-worker",
      settings.workers,
      settings.analysisMegabytes,
    );
    this.limit = pLimit(settings.workers);
  }

  get load(): number {
    return this.limit.activeCount + this.limit.pendingCount;
  }

  async run<Name extends keyof Jobs>(name: Name, job: Parameters<Jobs[Name]>[0]) {
    const { workers, queue, analysisSeconds } = this.settings;
    if (this.load >= workers + queue) throw busy();
    return this.limit(() =>
      runIn<Awaited<ReturnType<Jobs[Name]>>>(this.pool, { name, job }, analysisSeconds),
    );
  }

  stop(): Promise<void> {
    return this.pool.destroy();
  }
}
