import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "../failure";

const ATTEMPTS = 5;
const TIMEOUT_MILLISECONDS = 10 * 60 * 1000;
const LONGEST_WAIT_SECONDS = 60;
const PASSING_TROUBLE = [429, 502, 503, 504];

/** Fetches, and tries again while the other side is busy or away. Only for requests that may be repeated. */
export async function fetchPatiently(
  url: string,
  init: RequestInit,
  attempts = ATTEMPTS,
): Promise<Response> {
  for (let attempt = 1; ; attempt++) {
    const signal = AbortSignal.timeout(TIMEOUT_MILLISECONDS);
    const outcome = await fetch(url, { ...init, signal }).catch((error: Error) => error);
    const isAnswer = outcome instanceof Response;
    if (isAnswer && (attempt === attempts || !PASSING_TROUBLE.includes(outcome.status)))
      return outcome;
    if (!isAnswer && attempt === attempts) {
      const cause = outcome.cause instanceof Error ? outcome.cause.message : outcome.name;
      throw new Failure(
        `${new URL(url).origin} cannot be reached (${cause}). Check the address, and that the server is running.`,
      );
    }
    const asked = isAnswer ? Number(outcome.headers.get("retry-after")) : 0;
    await sleep(1000 * Math.min(asked || 2 ** (attempt - 3), LONGEST_WAIT_SECONDS));
  }
}
