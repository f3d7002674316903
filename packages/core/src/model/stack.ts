import { concatMap } from "@iam-radius/common";
import type {
  AnalysisOptions,
  GuardrailResult,
  InputKind,
  InputSummary,
  NodeKind,
} from "@iam-radius/contract";
import type { Account, Entity } from "./entity";
import type { Input, Resource } from "./input";
import type { Claim, ResourceType, Values } from "./resource-type";
import type { ToolProfile } from "./tool";
import type { Uncertainty } from "./uncertainty";
import type { Usage } from "./usage";

/** The inputs of one Terraform root, template or account snapshot, merged. */
export type Stack = {
  name: string;
  /** `subject`: under review. `context`: what lies outside. `earlier`: the old side of a comparison. */
  role: "subject" | "context" | "earlier";
  /** It is one of several under review, whose addresses may be the same. */
  isOneOfMany?: boolean;
  /** The environments that it stands for: several, if they give the same result. */
  environments?: string[];
  /** That of its leading input: a plan if it has one. */
  kind: InputKind;
  tool: ToolProfile;
  /** Its inputs as one. */
  input: Input;
  instances: Instance[];
  /** The stacks of its CDK assembly, itself included. They share one space of addresses. */
  siblings?: Stack[];
};

/** A resource in its stack and account. */
export type Instance = {
  readonly stack: Stack;
  resource: Resource;
  readonly address: string;
  /** Its address without keys. */
  readonly block: string;
  /** Absent for a type that is not analysed. */
  readonly type?: ResourceType;
  readonly account: Account;
  stored?: Values;
  before?: Values;
  /** Absent once it is destroyed or forgotten. For a no-op it is `before`. */
  after?: Values;
  /** What it claims once the apply is done. */
  claims: Claim[];
  /** What it claimed as the refresh found it. */
  claimsBefore: Claim[];
  /** What it claimed when it was last applied. The same as `claimsBefore` unless it has drifted. */
  claimsApplied: Claim[];
  /** Its values and references that are not in the inputs and were guessed. See `isAssumed`. */
  assumptions?: Uncertainty[];
  /** Only the values that change are shown. The others, and its dependencies, are unseen. */
  readonly isExcerpt: boolean;
  /** Instances of its block, itself included, where the plan does not show which holds which grant. */
  peers?: Instance[];
  /** It has an unknown value. `referenced`: its references are known. `unshown`: not all of them are. */
  unread?: "referenced" | "unshown";
};

/** Every entity that the inputs name. */
export interface Directory {
  readonly all: Iterable<Entity>;
  /** The entity that an ARN or a whole `placeholder` names, if the inputs have it. */
  find(text: string, from: Stack | undefined): Entity | undefined;
  /** The one entity of that identity, made if need be. */
  named(kind: NodeKind, account: Account | undefined, name: string): Entity;
  /** The role, user, group, policy or profile that an ARN names, made if need be. */
  ofIamArn(text: string, near: Account): Entity | undefined;
  /** An entity that is known only by its resource. */
  addressed(kind: NodeKind, instance: Instance): Entity;
  inlinePolicy(holder: Entity, name: string | undefined, writer: Instance): Entity;
  account(id: string, partition?: string): Account;
}

/** All inputs, sorted into stacks and accounts, with every name resolved to an entity. */
export type World = {
  mode: "plan" | "audit" | "comparison";
  stacks: Stack[];
  directory: Directory;
  inputs: InputSummary[];
  options: AnalysisOptions;
  uncertainties: Uncertainty[];
  usage?: Usage;
  checkedGuardrails?: GuardrailResult[];
};

export function instancesOf(stacks: Stack[]): readonly Instance[] {
  const [first, second] = stacks;
  return first && !second ? first.instances : concatMap(stacks, ({ instances }) => instances);
}
