import { unique } from "@iam-radius/common";
import type { AnalysisOptions, PublishedStack } from "@iam-radius/contract";
import { isOnKey, lastSegment, parseArn } from "@iam-radius/iam";
import { reportOn } from "../analyze";
import { assemble } from "../assemble";
import { joinPages } from "../assemble/merge/snapshots";
import type { Input } from "../model/input";
import { InputError } from "../model/input-error";
import { instancesOf, type Directory, type Instance } from "../model/stack";
import { joinUsage, type Usage } from "../model/usage";
import { withSource } from "../read/code/with-source";
import { indexNames, type Name } from "./name-index";
import { ownedBy } from "./ownership";

export type Publication = {
  /** The stack as it stands, which plans are then checked against. */
  input: Input;
  nameIndex: Uint8Array;
  summary: Omit<PublishedStack, "publishedAt">;
};

/**
 * Makes one input, with no changes in it, from a state and its last plan or source, or from a
 * snapshot's pages.
 */
export async function publication(
  name: string,
  inputs: Input[],
  options: AnalysisOptions,
): Promise<Publication> {
  const usage = joinUsage(inputs.map((each) => each.usage));
  const [lead, ...others] = inputs.filter(({ skipped }) => !skipped);
  if (lead && usage && [lead, ...others].every(({ kind }) => kind === "evidence"))
    return publishedEvidence(name, { ...lead, usage }, usage);
  const code = inputs.filter(
    ({ kind, skipped }) => (kind === "plan" || kind === "source") && !skipped,
  );
  const standing = code.reduce(withSource, recordIn(inputs));
  const input: Input = {
    ...standing,
    label: name,
    stack: name,
    published: true,
    usage,
    guardrails: undefined,
    providers: withAccount(standing, options.account),
    // Places in the source are of no use in another team's review.
    hashes: undefined,
    resources: standing.resources.map((resource) => ({
      ...resource,
      at: undefined,
      spans: undefined,
      settings: undefined,
    })),
  };

  const world = assemble([input], {});
  const instances = instancesOf(world.stacks);
  const named = undrawn(instances, world.directory);
  const { nodes, inputs: summaries } = await reportOn(world);
  const isSnapshot = input.kind === "snapshot";
  const owned = new Set(instances.flatMap(ownedBy).map(({ id }) => id));
  const managed = nodes.filter(({ id, outside }) => !outside || owned.has(id));
  const principals = nodes.filter(
    ({ kind, outside }) => !outside && ["role", "user", "group"].includes(kind),
  );
  return {
    input,
    nameIndex: indexNames([...nodes, ...named], managed),
    summary: {
      name,
      kind: isSnapshot ? "snapshot" : "state",
      serial: input.serial,
      accounts: unique(summaries.flatMap(({ accounts }) => accounts)),
      principals: principals.length,
      showsOwnership: code.length > 0,
    },
  };
}

/** Evidence is indexed by account, so that any change to a principal there loads it. */
function publishedEvidence(name: string, input: Input, { uses, coverage }: Usage): Publication {
  const principals = unique(uses.map(({ principal }) => principal));
  const accounts = unique([
    ...coverage.map(({ account }) => account),
    ...principals.flatMap((arn) => parseArn(arn)?.account ?? []),
  ]).sort();
  return {
    input: { ...input, label: name, stack: name, published: true, guardrails: undefined },
    nameIndex: indexNames(
      accounts.map((id) => ({ kind: "account", name: id })),
      [],
    ),
    summary: {
      name,
      kind: "evidence",
      accounts,
      principals: principals.length,
      showsOwnership: false,
    },
  };
}

/** Entities that the stack names and its graph may lack, such as a key's user or a role that a Deny exempts. */
function undrawn(instances: readonly Instance[], directory: Directory): Name[] {
  // Reading the observed state adds its entities to the directory.
  for (const { type, before } of instances) if (before) type?.observedStates?.(before);
  const spared = instances
    .flatMap(({ claims }) => claims)
    .flatMap((claim) => (claim.kind === "writes" ? claim.document.statements : []))
    .flatMap(({ conditions }) => conditions.filter((test) => isOnKey(test, "aws:PrincipalArn")))
    .flatMap(({ values }) =>
      values.map((arn): Name => ({
        kind: arn.includes(":user/") ? "user" : "role",
        name: lastSegment(arn),
      })),
    );
  return [...directory.all, ...spared];
}

function recordIn(inputs: Input[]): Input {
  const [first, ...others] = inputs.filter(({ kind }) => kind === "state" || kind === "snapshot");
  if (!first) {
    throw new InputError(
      "wrong-file",
      "Publishing needs the stack's state, since a plan may never be applied. After the apply, run `terraform state pull > state.json` and give that too.",
    );
  }
  if (others.length > 0 && [first, ...others].some(({ kind }) => kind === "state")) {
    throw new InputError(
      "ambiguous",
      "Publish one state or one account snapshot at a time, each under its own name.",
    );
  }
  return joinPages(first, others);
}

function withAccount(
  { providers, resources }: Input,
  account: string | undefined,
): Input["providers"] {
  if (account === undefined) return providers;
  const keys = unique(resources.flatMap(({ provider }) => provider ?? []));
  return Object.fromEntries(keys.map((key) => [key, { account, ...providers?.[key] }]));
}
