import { ACCESS_LEVELS } from "@iam-radius/common";
import { z } from "zod";
import { nodeKindSchema } from "./graph";

/** A pattern has the highest level that it matches. */
export const accessLevelSchema = z.enum(ACCESS_LEVELS);
export type AccessLevel = z.infer<typeof accessLevelSchema>;

/** As a policy writes it: operator → key → values. */
const conditionSchema = z.record(z.string(), z.record(z.string(), z.array(z.string())));
export type ConditionBlock = z.infer<typeof conditionSchema>;

/** A statement behind some access: `report.documents` has the `id`, and its `statements` the index. */
export const accessSourceSchema = z.object({ document: z.string(), statement: z.int() });
export type AccessSource = z.infer<typeof accessSourceSchema>;

/** What evidence of use says of a line. Not being seen never proves that it is not used. */
export const evidenceSchema = z.object({
  /** `maybe-used`: the evidence does not name the resource, or the action. */
  status: z.enum(["used", "maybe-used", "not-seen", "not-logged"]),
  /** "used 412 times, last on 20 December 2026". */
  text: z.string(),
  count: z.number().optional(),
  /** The day of the last call. */
  last: z.string().optional(),
  /** Those of the row's principals that made the calls. */
  by: z.array(z.string()).optional(),
});
export type UseEvidence = z.infer<typeof evidenceSchema>;

export const accessSchema = z.object({
  /** "s3:Get*" only if every action that it matches changed. */
  actions: z.array(z.string()),
  /** That of all the actions. Absent for actions that the catalogue lacks. */
  level: accessLevelSchema.optional(),
  resources: z.array(z.string()),
  /** Only where a resource also matches each of these. */
  withinResources: z.array(z.string()).optional(),
  exceptResources: z.array(z.string()).optional(),
  /** Only for requests that meet it. */
  condition: conditionSchema.optional(),
  /** Only for requests that meet none of these. */
  unless: z.array(conditionSchema).optional(),
  /** The action is allowed before and after, and it is the condition that differs. */
  conditionChange: z.enum(["added", "removed", "changed"]).optional(),
  /** It happens in some orders of the apply only. */
  raced: z.boolean().optional(),
  /** Later applies keep undoing and redoing it. */
  flaps: z.boolean().optional(),
  certain: z.boolean(),
  sources: z.array(accessSourceSchema),
  /** On lost and interrupted lines, where an input is evidence of use. */
  evidence: evidenceSchema.optional(),
});
export type Access = z.infer<typeof accessSchema>;

/** Principals that lose and gain the same share a row. */
export const impactSchema = z.object({
  /** Also a workload that changes its role, and an outside party that a trust policy names. */
  principals: z.array(z.string()),
  /** For Identity Center's principals, which have a row for each account. */
  account: z.string().optional(),
  lost: z.array(accessSchema),
  gained: z.array(accessSchema),
  /** There before and after, with a gap. */
  interrupted: z.array(accessSchema).optional(),
  /** One policy stops giving it and another still does. The sources are those that still do. */
  kept: z.array(accessSchema).optional(),
  /** Policies that come, go or change, and whose text the inputs do not show. */
  unreadPolicies: z.array(z.string()).optional(),
  /** What runs as the principals, or as one of their `dependents`. */
  workloads: z.array(z.string()),
  /** Roles and users that assume the principals, directly or through other roles. */
  dependents: z.array(z.string()).optional(),
});
export type Impact = z.infer<typeof impactSchema>;

/** One list of a statement. An empty side is left out. */
export const statementFieldSchema = z.object({
  /** "Action", "NotResource", "Principal Service", "Condition StringEquals aws:SourceVpc". */
  name: z.string(),
  kept: z.array(z.string()).optional(),
  removed: z.array(z.string()).optional(),
  added: z.array(z.string()).optional(),
});
export type StatementField = z.infer<typeof statementFieldSchema>;

export const statementDiffSchema = z.object({
  status: z.enum(["kept", "removed", "added", "changed"]),
  /** Its place in the new document, or in the old one if it is removed, from 1. */
  position: z.int(),
  sid: z.string().optional(),
  effect: z.enum(["Allow", "Deny"]),
  fields: z.array(statementFieldSchema),
});
export type StatementDiff = z.infer<typeof statementDiffSchema>;

/** A document that is rewritten, compared by meaning, or the statements of one that `impact` cites. */
export const documentDiffSchema = z.object({
  id: z.string(),
  kind: z.enum(["permissions", "trust", "resource"]),
  /** The policies, roles or resources that have this text, each with the changes that rewrite it. */
  owners: z.array(z.object({ node: z.string(), changes: z.array(z.string()) })),
  /** `equivalent`: other statements, the same access. `unknown`: only the apply can tell the new text. */
  change: z.enum(["none", "rewritten", "equivalent", "unknown"]),
  statements: z.array(statementDiffSchema),
});
export type DocumentDiff = z.infer<typeof documentDiffSchema>;

export type WhoCanQuestion = { action: string; resource: string };

/**
 * `partly`: for some of the actions or resources that the question matches. `conditional`: it hangs
 * on a condition or a policy variable. `raced`: on the order of the apply. `unknown`: on a policy
 * whose text the inputs do not show.
 */
export const abilitySchema = z.enum(["yes", "partly", "conditional", "raced", "unknown", "no"]);
export type Ability = z.infer<typeof abilitySchema>;

export const partySchema = z.object({ id: z.string(), kind: nodeKindSchema, name: z.string() });

export const whoCanRowSchema = z.object({
  principal: partySchema,
  account: z.string().optional(),
  before: abilitySchema,
  after: abilitySchema,
  /** What a conditional answer hangs on: "if aws:SourceVpc StringEquals vpc-1". */
  conditions: z.array(z.string()).optional(),
  /** The statements that allow it: those after the apply, or else those before. */
  through: z.array(
    z.object({ policy: partySchema, position: z.int(), sid: z.string().optional() }),
  ),
  workloads: z.array(partySchema),
});
export type WhoCanRow = z.infer<typeof whoCanRowSchema>;

export const indirectRowSchema = whoCanRowSchema
  .pick({ principal: true, account: true, before: true, after: true })
  .extend({
    /** The roles that it assumes, in order. The last one can do it. */
    path: z.array(partySchema),
  });
export type IndirectRow = z.infer<typeof indirectRowSchema>;

export const whoCanAnswerSchema = z.object({
  action: z.string(),
  resource: z.string(),
  /** False for a lone state, snapshot or template, where `before` and `after` are the same. */
  compares: z.boolean(),
  /** Those whose answer changes come first. Whoever can neither before nor after is left out. */
  rows: z.array(whoCanRowSchema),
  /** Those who cannot do it as themselves, and can after assuming roles. */
  indirect: z.array(indirectRowSchema).optional(),
  /** What the answer does not cover, and likely typing errors in the question. */
  caveats: z.array(z.string()),
});
export type WhoCanAnswer = z.infer<typeof whoCanAnswerSchema>;
