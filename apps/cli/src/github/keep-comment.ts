import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "../failure";
import type { PullRequest } from "./pull-request";
import {
  COMMENT_MARK,
  formatComment,
  holdsSection,
  opening,
  parseSections,
  sectionKey,
} from "./sections";

const ATTEMPTS = 8;
const SETTLE_MILLISECONDS = 1000;

export type Section = { stack: string; markdown: string; isSafe: boolean };

/**
 * Puts one stack's section into the pull request's one comment. Jobs of a matrix do this at the same
 * time and GitHub has no lock, so each looks again after it wrote, and merges what others made.
 */
export async function keepComment(
  pull: PullRequest,
  { stack, markdown, isSafe }: Section,
): Promise<void> {
  const key = sectionKey(stack);
  const text = isSafe ? opening(markdown.trim()) : markdown.trim();

  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const comments = (await pull.ownComments()).filter(({ body }) => body.startsWith(COMMENT_MARK));
    const [first, ...doubles] = comments;
    if (!first && isSafe) return;
    if (attempt > 0 && first && doubles.length === 0 && holdsSection(first.body, key, text)) return;

    const sections = new Map(comments.toReversed().flatMap(({ body }) => [...parseSections(body)]));
    await pull.write(formatComment(sections.set(key, text)), first);
    for (const double of doubles) await pull.remove(double);
    await sleep(SETTLE_MILLISECONDS * (1 + Math.random()));
  }
  throw new Failure("Other jobs kept overwriting the comment. Run this job again.");
}
