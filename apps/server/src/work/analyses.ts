import { ApiError } from "../api-error";
import type { Settings } from "../settings";
import type { Jobs } from "./jobs";
import { Pool } from "./pool";

export function busy(): ApiError {
  return new ApiError(
    "busy",
    "The server is analysing as much as it can. Try again in a few seconds.",
  );
}

/** A job with no more than this to read is taken to be quick. */
const SMALL_BYTES = 1024 * 1024;
/** One that takes longer after all gives way, and waits its turn. */
const QUICK_SECONDS = 3;
/** After this long in the queue or at work, a job has the spare worker started for those behind it. */
const SLOW_MILLISECONDS = 300;

function bytesIn(value: unknown): number {
  if (typeof value === "string" || value instanceof Uint8Array) return value.length;
  if (typeof value !== "object" || value === null) return 0;
  return Object.values(value).reduce<number>((sum, each) => sum + bytesIn(each), 0);
}

/** Only a slice of the estate is opened, so its size does not count. */
const isSmall = (job: object) => bytesIn({ ...job, estate: undefined }) <= SMALL_BYTES;

/** Runs analyses in workers, behind a bounded queue. A spare worker takes small jobs while the others are busy. */
export class Analyses {
  private readonly pool: Pool;
  private readonly spare: Pool;

  constructor(
    packageRoot: string,
    private readonly settings: Settings,
  ) {
    const analysisSeconds = Math.min(settings.analysisSeconds, QUICK_SECONDS);
    this.pool = new Pool(packageRoot, "analysis-worker", settings).prepare();
    this.spare = new Pool(packageRoot, "analysis-worker", {
      ...settings,
      workers: 1,
      analysisSeconds,
    });
  }

  get load(): number {
    return this.pool.load + this.spare.load;
  }

  async run<Name extends keyof Jobs>(name: Name, job: Parameters<Jobs[Name]>[0]) {
    type Result = Awaited<ReturnType<Jobs[Name]>>;
    const { workers, queue } = this.settings;
    if (this.load >= workers + queue) throw busy();
    if (this.pool.load >= workers && isSmall(job)) {
      try {
        return await this.spare.run<Result>({ name, job });
      } catch (error) {
        if (!(error instanceof ApiError && error.code === "too-costly")) throw error;
      }
    }
    const slow = setTimeout(() => this.spare.prepare(), SLOW_MILLISECONDS);
    return this.pool.run<Result>({ name, job }).finally(() => clearTimeout(slow));
  }

  async stop(): Promise<void> {
    await Promise.all([this.pool.stop(), this.spare.stop()]);
  }
}
