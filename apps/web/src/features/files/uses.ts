import type { InputSummary } from "@iam-radius/contract";

/** What a file was taken for. */
export const USES: Record<InputSummary["use"], string> = {
  "this-stack": "this stack",
  "other-stack": "another stack",
  account: "the account",
  before: "the older one",
  unused: "not used",
};
