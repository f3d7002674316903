import { z } from "zod";
import { severitySchema, stepSchema } from "./finding";
import { partySchema } from "./impact";

/** One request that shows a guardrail broken. */
export const witnessSchema = z.object({
  principal: partySchema,
  action: z.string(),
  resource: z.string(),
  /** `before`: it was broken already. `later`: a later apply breaks it. */
  moment: z.enum(["before", "during", "after", "later"]),
  /** False where it hangs on a condition, or on how a race ends. */
  certain: z.boolean(),
  /** The steps from the principal to the one that makes the request. A step with no `to` widens its own access. */
  path: z.array(z.object({ from: partySchema, to: partySchema.optional(), action: z.string() })),
  /** The same as a finding's `path`, which goes on to the statement that decides. */
  steps: z.array(stepSchema).optional(),
  /** All of it as a clause, and then the steps and statements as sentences. */
  text: z.string(),
  details: z.array(z.string()),
  nodes: z.array(z.string()),
  edges: z.array(z.string()),
});
export type Witness = z.infer<typeof witnessSchema>;

export const guardrailResultSchema = z.object({
  name: z.string(),
  kind: z.enum(["never", "always"]),
  /** A workspace's guardrail cannot be accepted in a config file. */
  source: z.enum(["config", "workspace"]),
  severity: severitySchema,
  status: z.enum(["held", "broken", "unknown"]),
  /** It is this change that breaks it, or that makes it impossible to tell. */
  introduced: z.boolean(),
  /** The first few. */
  witnesses: z.array(witnessSchema),
  /** Why it is impossible to tell. */
  reason: z.string().optional(),
  /** An action that AWS lacks, or a pattern that matches nothing. */
  mistakes: z.array(z.string()),
});
export type GuardrailResult = z.infer<typeof guardrailResultSchema>;
