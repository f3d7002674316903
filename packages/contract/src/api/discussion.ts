import { z } from "zod";
import { lineSchema, timeSchema } from "./common";

export const authorSchema = z.object({
  name: z.string(),
  /** False for a name that a link's holder typed. */
  signedIn: z.boolean(),
});
export type Author = z.infer<typeof authorSchema>;

export const commentTargetSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("review") }),
  z.strictObject({ kind: z.enum(["finding", "edge"]), id: lineSchema(2000) }),
]);
export type CommentTarget = z.infer<typeof commentTargetSchema>;

const textSchema = z
  .string()
  .trim()
  .min(1)
  .max(10_000)
  .refine((text) => !text.includes("\0"), "A NUL is not allowed");

/** Needed unless the caller is signed in, and then ignored. */
const typedNameSchema = lineSchema(100).optional();

export const newCommentSchema = z.strictObject({
  name: typedNameSchema,
  revision: z.int32().positive(),
  target: commentTargetSchema,
  text: textSchema,
});
export type NewComment = z.infer<typeof newCommentSchema>;

export const commentSchema = z.object({
  id: z.string(),
  author: authorSchema,
  revision: z.int(),
  target: commentTargetSchema,
  text: z.string(),
  createdAt: timeSchema,
});
export type ReviewComment = z.infer<typeof commentSchema>;

export const decisionKindSchema = z.enum(["approve", "request-changes"]);
export type DecisionKind = z.infer<typeof decisionKindSchema>;

export const newDecisionSchema = z.strictObject({
  name: typedNameSchema,
  /** The revision that the reviewer is looking at. */
  revision: z.int32().positive(),
  kind: decisionKindSchema,
  text: textSchema.optional(),
});
export type NewDecision = z.infer<typeof newDecisionSchema>;

export const decisionSchema = z.object({
  id: z.string(),
  author: authorSchema,
  revision: z.int(),
  kind: decisionKindSchema,
  text: z.string().optional(),
  createdAt: timeSchema,
  /** It is its author's last word on the access change that the newest revision makes. */
  current: z.boolean(),
});
export type Decision = z.infer<typeof decisionSchema>;

/** From the current decisions. A request for changes outweighs an approval. */
export const reviewStatusSchema = z.enum(["open", "approved", "changes-requested"]);
export type ReviewStatus = z.infer<typeof reviewStatusSchema>;
