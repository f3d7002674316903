import type { GuardrailResult, InputKind, Location } from "@iam-radius/contract";
import type { Derivation, RootCode, Written } from "./code";
import type { Cycle } from "./cycle";
import type { BlockLayout } from "./layout";
import type { Rejection } from "./rejection";
import type { UnanalysedArgument, UnanalysedEdit } from "./setting";
import type { Usage } from "./usage";
import type { Attributes } from "./value";

export type Tool = { name: "terraform" | "opentofu" | "cloudformation"; version?: string };

export type Action = "no-op" | "create" | "read" | "update" | "delete" | "forget";

/**
 * One resource instance. Types that are not analysed are kept too, without attributes, since they
 * affect the order of an apply.
 */
export type Resource = {
  /**
   * Absolute, with keys. In a template it is the logical id, prefixed in a CDK assembly by those of
   * its stacks.
   */
  address: string;
  /** What the CDK calls it: "Api/Handler/ServiceRole". */
  constructPath?: string;
  /** A data source's type starts with `data.`. */
  type: string;
  /** The provider configuration, as a key of `Input.providers`. Absent: cannot tell. */
  provider?: string;
  deposed?: string;
  /** As in plan JSON's `change.actions`. A resource that is not from a plan has `["no-op"]`. */
  actions: Action[];
  reason?: string;
  /** Before the refresh. Absent: the same as `before`. */
  stored?: Attributes;
  /** Absent for what does not exist yet, or what the refresh found gone. */
  before?: Attributes;
  /** Only in plan text without its state: what the drift section shows after the refresh. */
  drifted?: Attributes;
  /** Absent for a no-op, which stays as `before`. */
  after?: Attributes;
  /** The listed arguments that the code sets. Absent: cannot tell. */
  configured?: string[];
  /** Listed arguments under `ignore_changes`. */
  ignored?: string[];
  /** Inside a module: for each listed argument that reads one variable and nothing else, its name. */
  variables?: Record<string, string>;
  /** It is in a plan, but its values come from a state or the source and were not refreshed. */
  unrefreshed?: true;
  /** The resources that its code waits for, as addresses without any key. */
  dependsOn: string[];
  /** The dependencies recorded in the state, which order a destroy. Absent: the same as `dependsOn`. */
  dependedOn?: string[];
  /** Its code also reads something that the input lacks, so `dependsOn` may be incomplete. */
  opaque?: true;
  createBeforeDestroy?: true;
  /** The arguments that decide access and are not analysed. In a plan, only those that change. */
  settings?: UnanalysedArgument[];
  /** Blocks of a new resource that are unknown, because the provider fills them in or a `dynamic` block does. */
  unknownBlocks?: Pick<UnanalysedArgument, "name" | "concern">[];
  /** A template's `DeletionPolicy` keeps it in AWS when it leaves the template. */
  retained?: true;
  movedFrom?: string;
  importing?: true;
  /** A hash of which object it acts on: its own `region`, its import id, or what a deferred read looks up. */
  target?: string;
  at?: Location;
  /** Where its block lies in the file of `at`. */
  spans?: Spans;
  written?: Written;
};

/** Offsets into a file's decoded text: the first, and the one after the last. */
export type Span = [start: number, end: number];

/** Each span is whole lines. */
export type Spans = {
  block: Span;
  /** Where the line of its closing brace starts. */
  closing: number;
  /** A listed argument has one span, or one for each of its nested blocks. So has `lifecycle`. */
  arguments: Record<string, Span[]>;
  /** Only for the types whose text a fix may move. */
  layout?: BlockLayout;
  /** Only for the types that a fix may delete. */
  referrers?: Referrer[];
};

/** One reference to a resource from another block of its module. */
export type Referrer = {
  /** That block's address within the module. */
  address: string;
  /** Where the reference is written, if it is a whole member of `depends_on`. */
  dependsOn?: { file: string; range: Span };
};

/** An error of an apply that was pasted with the plan. Its text is not kept. */
export type ApplyError = {
  kind: "invalid-principal" | "delete-conflict" | "already-exists" | "already-managed";
  /** The resource that Terraform blames. It has no module or key where only the block is quoted. */
  address?: string;
  /** The name or ARN that AWS quotes. */
  subject?: string;
};

export type ProviderConfiguration = {
  /** From `assume_role` or `allowed_account_ids`. */
  account?: string;
  partition?: string;
  /** The key of another configuration that signs in the same way, and so to the same account. */
  signsInAs?: string;
  /** The role that the apply runs as. */
  assumedRole?: string;
  /** A hash of the arguments that choose its account and region. */
  target?: string;
};

/** Something that a reader could not tell, in its own words. Assembly makes an `Uncertainty` of it. */
export type InputProblem = {
  title: string;
  message: string;
  /** The change cannot be judged with it, so the verdict is `unknown`. */
  blocks?: true;
  /** The change can be judged with it, but is not `safe`. */
  needsReview?: true;
};

/** What a CloudFormation stack shares with others. Of an export: a hash of its value, and the resources that it reads. */
export type Sharing = {
  exports: Record<string, { hash: string; reads: string[] }>;
  imports: string[];
};

/** A file with only what decides access left in it. It is stored and sent: see docs/formats.md. */
export type Input = {
  version: 2;
  label: string;
  kind: InputKind;
  /** For people: "plan JSON", "state v4". */
  format: string;
  /** False for an errored plan, cut-off text or one page of a snapshot. */
  complete: boolean;
  tool?: Tool;
  /** Actions, deferred changes and macros. */
  looseSettings?: UnanalysedEdit[];
  /** Distinguishes two plans of the same code. For a template, a hash of its content. */
  stamp?: string;
  /** The count that plan text ends with. */
  summary?: { add: number; change: number; destroy: number };
  /** Set when the stack was named on publishing, or by its place among others. */
  stack?: string;
  /** The folder of the CDK assembly that it is a stack of. Its references may lead into the others. */
  assembly?: string;
  /** Where it is deployed, if a CDK assembly or the config file says. */
  environment?: { account?: string; region?: string };
  /** It comes from the workspace's published stacks, and is never merged into another stack. */
  published?: true;
  /** The code of a stack that a branch does not change. Only guardrails need it. */
  unchanged?: true;
  lineage?: string;
  serial?: number;
  providers?: Record<string, ProviderConfiguration>;
  /** The version of the AWS provider, where the file shows it. */
  providerVersion?: string;
  /** By module address without keys: whether its code is in the user's repository. */
  modules?: Record<string, "local" | "remote">;
  /** Plan JSON only: the folder of each local module, by the same address. */
  moduleFolders?: Record<string, string>;
  problems?: InputProblem[];
  /** Plan text without its state: what does not change, be it a resource or an attribute, is unseen. */
  partial?: true;
  errors?: ApplyError[];
  /** A template's circular dependencies. */
  cycles?: Cycle[];
  sharing?: Sharing;
  /** In the change between two templates: that of the old one. */
  sharingBefore?: Sharing;
  /** Why nothing was read of a file that came in a folder or an archive. */
  skipped?: string;
  /** The SHA-256 of each source file, by its name. */
  hashes?: Record<string, string>;
  /** By local module, the root being "": the end of its main file, where new blocks can go. */
  fileEnds?: Record<string, { file: string; offset: number }>;
  usage?: Usage;
  /** What a server found against all its workspace's stacks, of which a review keeps only a part. */
  guardrails?: GuardrailResult[];
  /** Blocks of the source that have no instance with the variables' defaults. */
  dormant?: Resource[];
  /** Only in source. */
  code?: RootCode;
  /** Only in source: its values in each environment that the keys of its maps show. */
  environments?: EnvironmentValues[];
  derived?: Derivation;
  /** In source, and in a plan that is derived from it. */
  rejections?: Rejection[];
  resources: Resource[];
};

export type EnvironmentValues = Pick<
  Input,
  "resources" | "dormant" | "providers" | "problems" | "rejections" | "complete" | "code"
> & {
  name: string;
  /** It stands for every value that the code has no key for. */
  isOther?: true;
};

/** A file as the user gave it. Files of a folder carry their path within it in `name`. */
export type InputFile = { name: string; bytes: Uint8Array };

/** An address names one current object and any number of deposed ones. */
export function objectKey(address: string, deposed?: string): string {
  return deposed ? `${address} ${deposed}` : address;
}

export function isManaged(resource: Resource): boolean {
  return !resource.type.startsWith("data.");
}
