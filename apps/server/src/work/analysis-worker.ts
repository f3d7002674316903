import { InputError } from "@iam-radius/core";
import { getPriority, setPriority } from "node:os";
import { jobs, type Jobs } from "./jobs";
import type { Outcome } from "./pool";

// Readers come before uploads, though not so far that a busy machine starves an analysis. Only on
// Linux does a priority belong to the one thread.
const NICENESS = 5;
if (process.platform === "linux") setPriority(Math.max(getPriority(), NICENESS));

export default async function work({
  name,
  job,
}: {
  name: keyof Jobs;
  job: never;
}): Promise<Outcome<unknown>> {
  try {
    return { value: await jobs[name](job) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      refused: {
        code: error.code === "too-large" ? "too-large" : "bad-input",
        message: error.message,
      },
    };
  }
}
