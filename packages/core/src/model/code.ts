// What deriving a plan needs of the source, beside its values. A fingerprint is a symbol: see symbol.ts.
import { type Concern } from "@iam-radius/common";
import type { Reference, Value } from "./value";

/** What the code of one instance says, besides its kept values. */
export type Written = {
  /** A fingerprint of the arguments that are not kept. */
  rest?: string;
  /**
   * A fingerprint of each argument that is not kept and forces a replacement, and of the
   * description, which a state also has.
   */
  fixed?: Record<string, string>;
  /** A fingerprint of each `count` or `for_each` around it that cannot be evaluated. */
  repeats?: string[];
  /** The values of unknown flags that it, or its policy, needs to exist. See `read/source/conditions.ts`. */
  conditions?: string[];
  /** All that `ignore_changes` names. */
  ignores?: string[];
  /** What `replace_triggered_by` names. */
  triggers?: Reference[];
  /** For a data source: the blocks whose change puts off reading it until the apply. */
  waitsFor?: string[];
  preventsDestroy?: true;
  /** The events of its `action_trigger` blocks, such as `after_create`. */
  actionEvents?: string[];
};

/** What one argument that decides access is made from, along every branch. See `read/references`. */
export type Trace = {
  hash: string;
  /** Something in it that a real run may give another value, such as a variable's default. */
  inexact?: string;
  /** A hash of the branches that such a value chooses among, and what that value is. */
  branches?: [hash: string, choosingBy: string];
  /** Patterns of the keys of the exports that it reads. */
  imports?: string[];
  /** Set for an argument that matters only where a resource in use changes. */
  concern?: Concern;
  /** It is under `ignore_changes`. */
  ignored?: true;
};

export type References = {
  /** By a block's address without keys, and then by argument. */
  blocks: Record<string, Record<string, Trace>>;
  /** The outputs and parameters that stacks can read, by key. */
  exports: Record<string, Trace>;
};

/** One instance of a call of a module whose code is missing. */
export type MissingCall = {
  /** Why the code is missing, and what to do. */
  reason: string;
  /** A fingerprint of each `count` or `for_each` around it that cannot be evaluated. */
  context: string;
  /** `value` holds what may be shown, and `hidden` is a fingerprint of the rest: see `read/source/shown-arguments.ts`. */
  arguments: Record<string, { value: Value; hidden?: string }>;
};

/** What the code of a root module says, besides its resources. Every address is absolute. */
export type RootCode = {
  /** Its folder within the repository or upload, and its environment if it has several. */
  place: string;
  /** The environment that it was evaluated for, and the place of its folder. */
  environment?: { name: string; stack: string };
  /** The folders of the local modules that it calls, in the same terms. */
  calls?: string[];
  /** A fingerprint of where its state lies, if the code says. */
  backend?: string;
  /** Fingerprints of the provider configuration and other settings of the whole apply, by name. */
  configuration?: Record<string, string>;
  /** Fingerprints of the calls of modules whose code is not among the inputs, by address. */
  unread?: Record<string, string>;
  /** The same calls, as a review shows them. */
  missingCalls?: Record<string, MissingCall>;
  /** By address: where each installed module should come from, and where it did. */
  installed?: Record<string, [wanted: string, found: string]>;
  /** Files that the code reads and an upload lacks. */
  lacks?: string[];
  /** The region of each provider configuration that names one. */
  regions?: Record<string, string>;
  references?: References;
  /** Hashes of the files beside it that a pipeline may pass to Terraform, by path. */
  sideFiles?: Record<string, string>;
  moves?: [from: string, to: string][];
  /** What `removed` blocks take out of the state without destroying it. */
  forgets?: string[];
  imports?: string[];
  /** Fingerprints of the ids that AWS resources are imported by, by address. */
  importIds?: Record<string, string>;
  /** Hashes of the scripts, charts and other files that the code hands to a provider or a command, by path. */
  namedFiles?: Record<string, string>;
};

/** Two versions are of one stack if they share one of these. A place gains a suffix when a second environment is added. */
export function stackKeysOf(code: RootCode | undefined): [place: string, environment: string] {
  const { place = ".", environment } = code ?? {};
  return [place, environment ? `${environment.stack}\n${environment.name}` : place];
}

/** The name or place of a stack without the environment that follows it: `app` for `app (prod)`. */
export function withoutEnvironment(name: string): string {
  return name.replace(/ \(.*\)$/, "");
}

/** Marks a plan that no tool made. */
export type Derivation = {
  /** The input that is assumed to describe AWS before the change. */
  from: "source" | "state";
  /** A hash of the expressions behind the symbols in what changes. */
  symbols: string;
  /** The addresses of the modules whose code is not among the inputs. */
  missingModules?: string[];
  /** A hash of where the stack lies, and of the files and import ids that no value shows. */
  context?: string;
};
