import { z } from "zod";

export const acceptedRiskSchema = z.strictObject({
  rule: z.string().min(1),
  /** One of the finding's addresses. Without an instance key it stands for every instance. */
  address: z.string().min(1),
  reason: z.string().trim().min(1, "Say why the risk is acceptable").max(1000),
  /** The last day on which it holds, in UTC. */
  expires: z.iso.date("Write the date as YYYY-MM-DD"),
});
export type AcceptedRisk = z.infer<typeof acceptedRiskSchema>;
