import type { Standing } from "@iam-radius/contract";

export const QUESTIONS = [
  "administrators",
  "escalations",
  "outside",
  "secrets",
  "idle",
  "unread",
] as const;
export type Question = (typeof QUESTIONS)[number];

/** The words follow a count: one of them, and then several. */
export const ANSWERS: Record<
  Question,
  { words: [string, string]; holds: (standing: Standing) => boolean }
> = {
  administrators: {
    words: ["Administrator", "Administrators"],
    holds: ({ administrator }) => administrator !== undefined,
  },
  escalations: {
    words: ["Can become one", "Can become one"],
    holds: ({ escalation }) => escalation !== undefined,
  },
  outside: {
    words: ["Way in from outside", "Ways in from outside"],
    holds: ({ outsiders }) => outsiders !== undefined,
  },
  secrets: {
    words: ["Can read every secret", "Can read every secret"],
    holds: ({ readsEverySecret }) => readsEverySecret === true,
  },
  idle: {
    words: ["Not seen in use", "Not seen in use"],
    holds: ({ isIdle }) => isIdle === true,
  },
  unread: {
    words: ["Not fully known", "Not fully known"],
    holds: ({ unread }) => unread !== undefined,
  },
};
