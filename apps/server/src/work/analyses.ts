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

/** Runs analyses in workers, behind a bounded queue. */
export class Analyses {
  private readonly pool: Pool;

  constructor(
    packageRoot: string,
    private readonly settings: Settings,
  ) {
    this.pool = new Pool(packageRoot, "analysis-worker", settings);
  }

  get load(): number {
    return this.pool.load;
  }

  async run<Name extends keyof Jobs>(name: Name, job: Parameters<Jobs[Name]>[0]) {
    const { workers, queue } = this.settings;
    if (this.load >= workers + queue) throw busy();
    return this.pool.run<Awaited<ReturnType<Jobs[Name]>>>({ name, job });
  }

  stop(): Promise<void> {
    return this.pool.stop();
  }
}
