import { z } from "zod";
import { locationSchema } from "./graph";

export const changeActionSchema = z.enum([
  "create",
  "update",
  "delete",
  "replace",
  "forget",
  "move",
  "import",
]);
export type ChangeAction = z.infer<typeof changeActionSchema>;

/** One changed resource and its blast radius. The most harmful comes first. */
export const changeSchema = z.object({
  id: z.string(),
  address: z.string(),
  type: z.string(),
  action: changeActionSchema,
  /** Set when several plans are reviewed together. */
  stack: z.string().optional(),
  at: locationSchema.optional(),
  /** What it does to access, in a sentence. */
  summary: z.string(),
  /** The node at the centre of the radius. */
  centre: z.string().optional(),
  edges: z.array(z.string()),
  principals: z.array(z.string()),
  workloads: z.array(z.string()),
  /** AWS refuses one of its calls, or it waits for a change that AWS refuses. */
  stops: z
    .object({
      kind: z.enum(["refused", "skipped"]),
      certain: z.boolean(),
      reason: z.string(),
    })
    .optional(),
});
export type Change = z.infer<typeof changeSchema>;
