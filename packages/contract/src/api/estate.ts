import { z } from "zod";
import { verdictSchema } from "../report/report";
import { lineSchema, timeSchema } from "./common";
import { reviewStatusSchema } from "./discussion";
import { flagSchema } from "./files";
import { linkSchema } from "./links";
import { checkedSchema, reviewFieldsSchema, stackNameSchema } from "./reviews";

export const publishedStackSchema = z.object({
  name: z.string(),
  kind: z.enum(["state", "snapshot"]),
  serial: z.int().optional(),
  accounts: z.array(z.string()),
  principals: z.int(),
  /** It came with a plan or source, which alone show whether a role owns its list of policies. */
  showsOwnership: z.boolean(),
  publishedAt: timeSchema,
});
export type PublishedStack = z.infer<typeof publishedStackSchema>;

export const publishFieldsSchema = reviewFieldsSchema.pick({ options: true }).extend({
  /** When the file was written. It orders snapshots, and states that have no serial. */
  takenAt: timeSchema.optional(),
  /** Replace what is there, even if it is newer or of another lineage. */
  force: flagSchema.optional(),
});

export const approverSchema = z.strictObject({
  /** The verified email address under OIDC; otherwise the name that they give. */
  name: lineSchema(200),
  /** What a pipeline may call them in `author`, such as a GitHub login. */
  aliases: z.array(lineSchema(200)).max(20),
});
export type Approver = z.infer<typeof approverSchema>;

export const workspaceSettingsSchema = z.strictObject({
  approvers: z.array(approverSchema).max(1000),
});

export const listedReviewSchema = z.object({
  id: z.string(),
  title: z.string(),
  stack: z.string().optional(),
  author: z.string().optional(),
  verdict: verdictSchema,
  headline: z.string(),
  status: reviewStatusSchema,
  /** Whether `status` would pass. */
  passed: z.boolean(),
  updatedAt: timeSchema,
});
export type ListedReview = z.infer<typeof listedReviewSchema>;

export const workspaceSchema = z.object({
  name: z.string(),
  approvers: z.array(approverSchema),
  /** It changes whenever a stack is published or removed. */
  version: z.string(),
  stacks: z.array(publishedStackSchema),
  /** The hundred that were last updated. */
  reviews: z.array(listedReviewSchema),
});
export type Workspace = z.infer<typeof workspaceSchema>;

/** A policy that several stacks attach, at least one of them exclusively. */
export const sharedPolicySchema = z.object({
  id: z.string(),
  name: z.string(),
  account: z.string().optional(),
  /** A stack with an address in `exclusive` can still detach the policy from all the others. */
  stacks: z.array(z.object({ name: z.string(), exclusive: z.array(z.string()) })),
});
export type SharedPolicy = z.infer<typeof sharedPolicySchema>;

export const gateFieldsSchema = reviewFieldsSchema.pick({
  options: true,
  stack: true,
  author: true,
});

export const gateSchema = z.object({
  passed: z.boolean(),
  /** Why, in a sentence. */
  reason: z.string(),
  verdict: verdictSchema,
  headline: z.string(),
  digest: z.string(),
  checked: checkedSchema,
});
export type Gate = z.infer<typeof gateSchema>;

export const newApiTokenSchema = z.strictObject({
  label: lineSchema(100),
  /** It may then only publish, share and check this stack. */
  stack: stackNameSchema.optional(),
  expiresInDays: z.number().positive().max(3650).optional(),
});

export const apiTokenSchema = linkSchema
  .omit({ role: true })
  .extend({ stack: z.string().optional() });
export type ApiToken = z.infer<typeof apiTokenSchema>;

export const createdApiTokenSchema = apiTokenSchema.extend({ token: z.string() });
