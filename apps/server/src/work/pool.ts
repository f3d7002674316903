import type { ApiErrorCode } from "@iam-radius/contract";
import { join } from "node:path";
import { Piscina } from "piscina";
import { ApiError } from "../api-error";

/** A thrown error loses its class between threads, so a refusal travels as a value. */
export type Outcome<T> = { value: T } | { refused: { code: ApiErrorCode; message: string } };

export function openPool(
  packageRoot: string,
  worker: string,
  threads: number,
  megabytes: number,
): Piscina {
  const pool = new Piscina({
    filename: join(packageRoot, "dist", `${worker}.js`),
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: { maxOldGenerationSizeMb: megabytes },
  });
  // A thread that dies fails its own task, and the pool replaces it.
  return pool.on("error", () => undefined);
}

export async function runIn<T>(pool: Piscina, task: unknown, seconds: number): Promise<T> {
  const signal = AbortSignal.timeout(Math.ceil(seconds * 1000));
  let outcome: Outcome<T>;
  try {
    outcome = (await pool.run(task, { signal })) as Outcome<T>;
  } catch (error) {
    if (signal.aborted) throw tooCostly(`more than ${seconds} seconds`);
    if ((error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY")
      throw tooCostly("more memory than it may have");
    throw error;
  }
  if ("value" in outcome) return outcome.value;
  throw new ApiError(outcome.refused.code, outcome.refused.message);
}

function tooCostly(what: string): ApiError {
  return new ApiError(
    "too-costly",
    `The analysis needed ${what}, and was stopped. Send fewer stacks at once, run \`iam-radius analyze\` on your own machine, or ask whoever runs the server to raise the limit.`,
  );
}
