import { join } from "node:path";
import pLimit, { type LimitFunction } from "p-limit";
import { ApiError } from "../api-error";
import { WorkerProcess, type WorkerLimits } from "./worker-process";

type PoolSize = WorkerLimits & { workers: number };

/** Gives each task a worker to itself. Waiting for one does not count as the task's time. */
export class Pool {
  private readonly workers: WorkerProcess[];
  private readonly idle: WorkerProcess[];
  private readonly limit: LimitFunction;
  private stopped = false;

  constructor(packageRoot: string, program: string, size: PoolSize) {
    const file = join(packageRoot, "dist", `${program}.js`);
    this.workers = Array.from({ length: size.workers }, () => new WorkerProcess(file, size));
    this.idle = [...this.workers];
    this.limit = pLimit(size.workers);
  }

  /** Starts the idle workers now, and not with their first task. */
  prepare(): this {
    if (!this.stopped) for (const worker of this.idle) worker.ready();
    return this;
  }

  get load(): number {
    return this.limit.activeCount + this.limit.pendingCount;
  }

  run<T>(task: object): Promise<T> {
    return this.limit(async () => {
      const worker = this.stopped ? undefined : this.idle.pop();
      if (!worker) throw new ApiError("busy", "The server is shutting down. Try again shortly.");
      try {
        return await worker.run<T>(task);
      } finally {
        this.idle.push(worker);
      }
    });
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all(this.workers.map((worker) => worker.stop()));
  }
}
