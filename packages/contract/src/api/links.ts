import { z } from "zod";
import { lineSchema, timeSchema } from "./common";

export const linkRoleSchema = z.enum(["view", "comment", "owner"]);
export type LinkRole = z.infer<typeof linkRoleSchema>;

export const linkSchema = z.object({
  id: z.string(),
  role: linkRoleSchema,
  label: z.string().optional(),
  createdAt: timeSchema,
  /** Absent for the owner's key, which lasts as long as the review. */
  expiresAt: timeSchema.optional(),
  status: z.enum(["active", "expired", "revoked"]),
});
export type Link = z.infer<typeof linkSchema>;

export const newLinkSchema = z.strictObject({
  role: linkRoleSchema.exclude(["owner"]),
  label: lineSchema(100).optional(),
  expiresInDays: z.number().positive().max(3650).optional(),
});
export type NewLink = z.infer<typeof newLinkSchema>;

/** Only a hash of the token is stored, so this is the one time that it is shown. */
export const createdLinkSchema = linkSchema.extend({ token: z.string(), url: z.string() });
export type CreatedLink = z.infer<typeof createdLinkSchema>;
