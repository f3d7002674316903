import { isObject, type Concern } from "@iam-radius/common";
import {
  guardrailResultSchema,
  inputKindSchema,
  locationSchema,
  patchSchema,
} from "@iam-radius/contract";
import { z } from "zod";
import type { Derivation, MissingCall, References, RootCode, Trace, Written } from "../model/code";
import type { EnvironmentValues, Input, Resource, Sharing } from "../model/input";
import { InputError } from "../model/input-error";
import type { Rejection } from "../model/rejection";
import type { UnanalysedArgument } from "../model/setting";
import type { Usage, Use } from "../model/usage";
import { unknownsIn, type Attributes, type Unknown, type Value } from "../model/value";
import { keepReduced } from "./keep";
import { layoutSchema } from "./reduced-layout";
import { upgradeInput } from "./upgrade";

/**
 * A field that the model gains is a type error here until it has a schema. One from a newer release
 * is refused: to drop it could change the answer.
 */
type Shape<T> = Record<keyof T, z.ZodType>;

const text = z.string().optional();
const texts = z.array(z.string());
const mark = z.literal(true).optional();
const textByName = z.record(z.string(), z.string()).optional();
const span = z.tuple([z.int(), z.int()]);

const unknownSchema = z.strictObject({
  $unknown: z.array(
    z.strictObject({
      address: z.string(),
      attribute: text,
      sameKey: z.union([z.string(), z.number()]).optional(),
    }),
  ),
  opaque: mark,
  likely: text,
  text,
  hidden: z.number().optional(),
  shown: z.unknown().optional(),
} satisfies Shape<Unknown>);

const attributes = z
  .custom<Attributes>(isObject)
  .refine((value) => unknownsIn(value).every((unknown) => unknownSchema.safeParse(unknown).success))
  .optional();

const settingShape = {
  name: z.string(),
  concern: z.custom<Concern>((concern) => typeof concern === "string"),
  hash: z.string().max(64),
  unknown: z.enum(["referenced", "unshown", "maybe-default", "likely-default"]).optional(),
} satisfies Shape<UnanalysedArgument>;

const writtenSchema = z.strictObject({
  rest: text,
  fixed: textByName,
  repeats: texts.optional(),
  conditions: texts.optional(),
  ignores: texts.optional(),
  triggers: z.array(z.strictObject({ address: z.string(), attribute: text })).optional(),
  waitsFor: texts.optional(),
  preventsDestroy: mark,
  actionEvents: texts.optional(),
} satisfies Shape<Written>);

const rejectionSchema = z.strictObject({
  address: z.string(),
  problem: z.string(),
  at: locationSchema.optional(),
  isUndeclared: mark,
  isUncertain: mark,
} satisfies Shape<Rejection>);

const sharingSchema = z.strictObject({
  exports: z.record(z.string(), z.strictObject({ hash: z.string(), reads: texts })),
  imports: texts,
} satisfies Shape<Sharing>);

const pair = z.tuple([z.string(), z.string()]);

const traceSchema = z.strictObject({
  hash: z.string(),
  inexact: text,
  branches: pair.optional(),
  imports: texts.optional(),
  concern: settingShape.concern.optional(),
  ignored: mark,
} satisfies Shape<Trace>);

const referencesSchema = z.strictObject({
  blocks: z.record(z.string(), z.record(z.string(), traceSchema)),
  exports: z.record(z.string(), traceSchema),
} satisfies Shape<References>);

const missingCallSchema = z.strictObject({
  reason: z.string(),
  context: z.string(),
  arguments: z.record(z.string(), z.strictObject({ value: z.custom<Value>(), hidden: text })),
} satisfies Shape<MissingCall>);

const rootCodeSchema = z.strictObject({
  place: z.string(),
  environment: z.strictObject({ name: z.string(), stack: z.string() }).optional(),
  calls: texts.optional(),
  backend: text,
  configuration: textByName,
  unread: textByName,
  missingCalls: z.record(z.string(), missingCallSchema).optional(),
  installed: z.record(z.string(), pair).optional(),
  lacks: texts.optional(),
  regions: textByName,
  references: referencesSchema.optional(),
  sideFiles: textByName,
  moves: z.array(pair).optional(),
  forgets: texts.optional(),
  imports: texts.optional(),
  importIds: textByName,
  namedFiles: textByName,
} satisfies Shape<RootCode>);

const derivationSchema = z.strictObject({
  from: z.enum(["source", "state"]),
  symbols: z.string(),
  missingModules: z.array(z.string()).optional(),
  context: text,
} satisfies Shape<Derivation>);

const referrerSchema = z.object({
  address: z.string(),
  dependsOn: z.object({ file: z.string(), range: span }).optional(),
});

const resourceSchema = z.strictObject({
  address: z.string(),
  constructPath: text,
  type: z.string(),
  provider: text,
  deposed: text,
  actions: z.array(z.enum(["no-op", "create", "read", "update", "delete", "forget"])),
  reason: text,
  stored: attributes,
  before: attributes,
  drifted: attributes,
  after: attributes,
  configured: texts.optional(),
  ignored: texts.optional(),
  variables: textByName,
  unrefreshed: mark,
  dependsOn: texts,
  dependedOn: texts.optional(),
  opaque: mark,
  createBeforeDestroy: mark,
  settings: z.array(z.strictObject(settingShape)).optional(),
  unknownBlocks: z
    .array(z.strictObject({ name: z.string(), concern: settingShape.concern }))
    .optional(),
  movedFrom: text,
  importing: mark,
  target: text,
  retained: mark,
  written: writtenSchema.optional(),
  at: locationSchema.optional(),
  spans: z
    .object({
      block: span,
      closing: z.int(),
      arguments: z.record(z.string(), z.array(span)),
      layout: layoutSchema.optional(),
      referrers: z.array(referrerSchema).optional(),
    })
    .optional(),
} satisfies Shape<Resource>);

const applyErrorSchema = z.object({
  kind: z.enum(["invalid-principal", "delete-conflict", "already-exists", "already-managed"]),
  address: text,
  subject: text,
});

const links = z.array(
  z.object({ from: z.string(), to: z.string(), property: z.string(), line: z.int() }),
);

const cutSchema = z.object({
  patch: patchSchema,
  policies: z.array(z.object({ id: z.string(), holder: z.string() })),
  dropped: links,
  narrowable: z.array(z.object({ wildcard: z.string(), narrowed: z.string() })),
});

const usageSchema = z.strictObject({
  uses: z.array(
    z.strictObject({
      principal: z.string(),
      action: z.string(),
      resource: text,
      isPossible: mark,
      count: z.number().optional(),
      last: z.iso.date(),
    } satisfies Shape<Use>),
  ),
  coverage: z.array(z.strictObject({ account: z.string(), from: z.iso.date(), to: z.iso.date() })),
  idle: texts.optional(),
} satisfies Shape<Usage>);

const valuesSchema = z.strictObject({
  version: z.literal(2),
  label: z.string(),
  kind: inputKindSchema,
  format: z.string(),
  complete: z.boolean(),
  tool: z
    .object({ name: z.enum(["terraform", "opentofu", "cloudformation"]), version: text })
    .optional(),
  looseSettings: z.array(z.strictObject({ ...settingShape, address: z.string() })).optional(),
  stamp: text,
  summary: z.object({ add: z.int(), change: z.int(), destroy: z.int() }).optional(),
  stack: text,
  assembly: text,
  environment: z.object({ account: text, region: text }).optional(),
  published: mark,
  unchanged: mark,
  lineage: text,
  serial: z.number().optional(),
  providers: z
    .record(
      z.string(),
      z.object({
        account: text,
        partition: text,
        assumedRole: text,
        signsInAs: text,
        target: text,
      }),
    )
    .optional(),
  providerVersion: text,
  modules: z.record(z.string(), z.enum(["local", "remote"])).optional(),
  moduleFolders: textByName,
  problems: z
    .array(z.object({ title: z.string(), message: z.string(), blocks: mark, needsReview: mark }))
    .optional(),
  partial: mark,
  errors: z.array(applyErrorSchema).optional(),
  skipped: text,
  hashes: textByName,
  sharing: sharingSchema.optional(),
  sharingBefore: sharingSchema.optional(),
  cycles: z.array(z.object({ links, cut: cutSchema.optional() })).optional(),
  fileEnds: z.record(z.string(), z.object({ file: z.string(), offset: z.int() })).optional(),
  usage: usageSchema.optional(),
  guardrails: z.array(guardrailResultSchema).optional(),
  dormant: z.array(resourceSchema).optional(),
  code: rootCodeSchema.optional(),
  derived: derivationSchema.optional(),
  rejections: z.array(rejectionSchema).optional(),
  resources: z.array(resourceSchema),
} satisfies Shape<Omit<Input, "environments">>);

const environmentSchema = z.strictObject({
  name: z.string(),
  isOther: mark,
  resources: valuesSchema.shape.resources,
  dormant: valuesSchema.shape.dormant,
  providers: valuesSchema.shape.providers,
  problems: valuesSchema.shape.problems,
  rejections: valuesSchema.shape.rejections,
  complete: valuesSchema.shape.complete,
  code: valuesSchema.shape.code,
} satisfies Shape<EnvironmentValues>);

const inputSchema = valuesSchema.extend({ environments: z.array(environmentSchema).optional() });

const resourceOfVersion1 = resourceSchema.extend({ governsAccess: mark, fingerprint: text });

const version1Schema = valuesSchema.omit({ problems: true }).extend({
  version: z.literal(1),
  sortsArguments: mark,
  gaps: inputSchema.shape.problems,
  resources: z.array(resourceOfVersion1),
  dormant: z.array(resourceOfVersion1).optional(),
  code: rootCodeSchema.extend({ surroundings: textByName, usesDefaults: mark }).optional(),
});

const fileSchema = z.object({
  inputs: z.array(z.discriminatedUnion("version", [inputSchema, version1Schema])),
});

/** Reads inputs that were reduced elsewhere. Whoever did that is not trusted, so they are reduced again. */
export function readReduced(json: unknown): Input[] {
  const file = fileSchema.safeParse(json);
  if (!file.success) {
    throw new InputError(
      "unsupported",
      "is a reduced input that is damaged, or from a newer iam-radius. Give the original files, or upgrade this side.",
    );
  }
  const reduced = <T extends Input | EnvironmentValues>(values: T): T => ({
    ...values,
    dormant: values.dormant?.map(withListedOnly),
    resources: values.resources.map(withListedOnly),
  });
  return file.data.inputs
    .map(upgradeInput)
    .map((input) => ({ ...reduced(input), environments: input.environments?.map(reduced) }));
}

function withListedOnly(resource: Resource): Resource {
  const { type, stored, before, drifted, after } = resource;
  const kept = (values?: Attributes) => values && keepReduced(type, values);
  return {
    ...resource,
    stored: kept(stored),
    before: kept(before),
    drifted: kept(drifted),
    after: kept(after),
  };
}
