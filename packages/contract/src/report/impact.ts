import { z } from "zod";

export const accessSchema = z.object({
  /** "s3:Get*" only if every action that it matches changed. */
  actions: z.array(z.string()),
  resources: z.array(z.string()),
  exceptResources: z.array(z.string()).optional(),
  condition: z.record(z.string(), z.unknown()).optional(),
  certain: z.boolean(),
});
export type Access = z.infer<typeof accessSchema>;

/** Principals that lose and gain the same share a row. */
export const impactSchema = z.object({
  principals: z.array(z.string()),
  account: z.string().optional(),
  lost: z.array(accessSchema),
  gained: z.array(accessSchema),
  workloads: z.array(z.string()),
});
export type Impact = z.infer<typeof impactSchema>;
