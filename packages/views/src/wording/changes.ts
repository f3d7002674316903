// What one changed resource does, and why the apply may stop at it.

import {
  capitalised,
  code,
  concatMap,
  counted,
  displayName,
  EDGE_KINDS,
  FATES,
  groupBy,
  isPair,
  named,
  nounOf,
  unique,
  verb,
  type Named,
} from "@iam-radius/common";
import type { ChangeAction, Fate } from "@iam-radius/contract";
import type { Grant } from "../findings/shared/wording";

type GrantOutcome = { grant: Grant; fate: Fate; flaps: boolean };
type DocumentOutcome = { of: Named; before?: object; after?: object };

/** `self` is the role, policy or the like that the resource defines, if it defines one. */
type Instance = {
  type?: { defines?: unknown };
  before?: { self: Named };
  after?: { self: Named };
  peers?: unknown;
  resource: { movedFrom?: string };
};

/** The plural and the singular, for edges that are nothing to gain or lose. */
const LINK_VERBS: Partial<Record<Grant["kind"], Record<"gained" | "lost", [string, string]>>> = {
  "runs-as": {
    gained: ["now run as", "now runs as"],
    lost: ["no longer run as", "no longer runs as"],
  },
  trust: {
    gained: ["can now assume", "can now assume"],
    lost: ["can no longer assume", "can no longer assume"],
  },
  "resource-policy": {
    gained: ["now name", "now names"],
    lost: ["no longer name", "no longer names"],
  },
  profile: {
    gained: ["now pass on", "now passes on"],
    lost: ["no longer pass on", "no longer passes on"],
  },
};

function statement(
  fate: Exclude<Fate, "kept">,
  outcomes: [GrantOutcome, ...GrantOutcome[]],
  isOneOf: boolean,
): string {
  const holders = unique(outcomes.map(({ grant }) => grant.from));
  const ends = unique(outcomes.map(({ grant }) => grant.to));
  const [only] = ends.length === 1 ? ends : [];
  const isNamesake = only && (named(holders) === displayName(only) || only.kind === "statement");
  const targets = isNamesake ? `the ${nounOf(only)} ${displayName(only)}` : named(ends);
  const what = isOneOf && ends.length > 1 ? `one of ${targets}` : targets;
  const { verb: state, isState, sense } = EDGE_KINDS[outcomes[0].grant.kind];
  if (isState && (fate === "lost" || fate === "gained")) {
    // Such a policy only limits, so whoever loses one may gain access.
    const hint = fate === "lost" && sense === "holds" ? ", and may gain access" : "";
    return `${named(holders)} ${verb(holders, "are", "is")} ${state.replace("is", fate === "lost" ? "no longer" : "now")} ${what}${hint}`;
  }
  const link = LINK_VERBS[outcomes[0].grant.kind];
  if (link && (fate === "lost" || fate === "gained"))
    return `${named(holders)} ${verb(holders, ...link[fate])} ${what}`;
  const predicate = {
    lost: `${verb(holders, "lose")} ${what}`,
    raced: `may end up without ${what}`,
    interrupted: `${verb(holders, "go", "goes")} without ${what} for a moment`,
    gained: `${verb(holders, "gain")} ${what}`,
  }[fate];
  const isOneHolder = isOneOf && holders.length > 1;
  return `${isOneHolder ? "one of " : ""}${named(holders)} ${predicate}`;
}

/** What becomes of some grants, the worst first: "30 roles lose logs; billing may end up without logs". */
export function summariseFates(outcomes: GrantOutcome[], isOneOf = false): string | undefined {
  if (outcomes.length === 0) return undefined;
  const real = outcomes.filter(({ grant, fate }) => isPair(grant) && fate !== "kept");
  const byFate = groupBy(real.length > 0 ? real : outcomes, ({ fate }) => fate);
  const clauses = concatMap(FATES, (fate) => {
    const alike = byFate.get(fate);
    if (!alike || fate === "kept") return [];
    const byWording = groupBy(
      alike,
      ({ grant }) => (EDGE_KINDS[grant.kind].isState ?? grant.kind === "profile") && grant.kind,
    );
    return [...byWording.values()].map((some) => statement(fate, some, isOneOf));
  });
  return clauses.length > 0 ? `${clauses.join("; ")}.` : undefined;
}

function summariseDocument({ of, before, after }: DocumentOutcome, holders: GrantOutcome[]) {
  const what = { role: "the trust policy of ", resource: "the policy of " }[String(of.kind)] ?? "";
  const doing = !before ? "Writes" : after ? "Rewrites" : "Deletes";
  const reach =
    holders.length > 1 ? `, which is attached to ${counted(holders.length, "principal")}` : "";
  return `${doing} ${what}${displayName(of)}${reach}.`;
}

const WITHOUT_EFFECT: Record<ChangeAction, string> = {
  create: "Declares what AWS already has.",
  update: "Changes no access.",
  delete: "Removes nothing from AWS.",
  replace: "Ends with the same access.",
  forget: "Leaves the state. Nothing is removed from AWS.",
  move: "Changes its address only.",
  import: "Enters the state. AWS is not changed.",
};

export function summariseChange(change: {
  instance: Instance;
  action: ChangeAction;
  isAssumed: boolean;
  grants: GrantOutcome[];
  documents: DocumentOutcome[];
  holders: GrantOutcome[];
}): string {
  const { instance, action, grants, documents, holders } = change;
  const self = instance.type?.defines ? (instance.after ?? instance.before)?.self : undefined;
  const doing = { create: "creates", delete: "deletes", replace: "replaces" }[String(action)];
  const rewritten = documents.find(
    ({ before, after, of }) => (before && after) ?? of.kind === "resource",
  );
  const flapping = grants.filter(({ flaps }) => flaps).length;
  const old = self && instance.before?.self;
  if (action === "update" && self && old && old !== self) {
    return `Renames the ${nounOf(self)} ${displayName(old)} to ${displayName(self)}.`;
  }
  const sentences = [
    self && doing && `${capitalised(doing)} the ${nounOf(self)} ${displayName(self)}.`,
    rewritten && summariseDocument(rewritten, holders),
    summariseFates(grants, instance.peers !== undefined),
    flapping > 0 && `${counted(flapping, "grant")} will come and go with later applies.`,
  ].filter(Boolean);
  const { movedFrom } = instance.resource;
  if (action === "move" && movedFrom) return `Moves from ${code(movedFrom)}. AWS is not changed.`;
  if (sentences.length > 0) return sentences.join(" ");
  return change.isAssumed && action === "update"
    ? "Is taken to change no access."
    : WITHOUT_EFFECT[action];
}

/** By AWS's error. `name` is that of the role, policy or the like. */
export const REFUSALS = {
  DeleteConflict: (name: string) => `AWS refuses to delete ${name} while it is in use.`,
  EntityAlreadyExists: (name: string) => `AWS refuses to create what already exists (${name}).`,
  NoSuchEntity: (name: string) => `AWS does not find ${name}.`,
  NothingToRead: (name: string) =>
    `The provider finds no attachment of ${name} after its write, and reports an inconsistent result.`,
  MalformedPolicy: (name: string) => `AWS refuses the document of ${name}.`,
  PolicyAlreadyExists: (name: string) => `CloudFormation refuses a second policy on ${name}.`,
  PublicAccessBlocked: (name: string) =>
    `S3 refuses to make ${name} public while public access is blocked.`,
  InvalidArgument: (name: string) => `AWS does not find ${name} by what the code gives for it.`,
  CannotAssume: (name: string) => `AWS refuses the role ${name}, which does not trust the service.`,
  InvalidPrincipal: (name: string) => `AWS refuses the policy of ${name} for an invalid principal.`,
};

export const notReady = (of: Named, principal: Named) =>
  `AWS refuses the policy of ${displayName(of)} if it does not see ${displayName(principal)} yet.`;

export const waitsForRefused = (operation: string) =>
  `Its ${operation} waits for a change that AWS refuses.`;
