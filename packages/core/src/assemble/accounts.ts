import { cached, code, groupBy, isDefined, unique } from "@iam-radius/common";
import type { AnalysisOptions } from "@iam-radius/contract";
import { isAccountId, parseArn } from "@iam-radius/iam";
import { withoutKeys } from "../model/address";
import type { Account } from "../model/entity";
import type { Resource } from "../model/input";
import { uncertainty, type Uncertainty } from "../model/uncertainty";
import { resourceType } from "../resources";
import { CALLER_IDENTITY } from "../resources/helpers";
import type { EntityDirectory } from "./directory";
import type { MergedStack } from "./merge";

export type AccountOf = (stack: MergedStack, resource: Resource) => Account;

const DEFAULT_PROVIDER = "aws";

/** These ARNs reveal a resource's account: a customer policy attaches only within its own account. */
const PLACING_ATTRIBUTES = ["arn", "policy_arn", "permissions_boundary"];

function only<T>(values: Iterable<T | undefined>): T | undefined {
  const distinct = unique(values).filter(isDefined);
  return distinct.length === 1 ? distinct[0] : undefined;
}

function shownAccount(resource: Resource, directory: EntityDirectory): Account | undefined {
  if (resource.type.startsWith("data.") && resource.type !== CALLER_IDENTITY) {
    if (!resource.type.startsWith("data.aws_iam_")) return undefined;
  }
  for (const attribute of PLACING_ATTRIBUTES) {
    const value = resource.before?.[attribute] ?? resource.after?.[attribute];
    const arn = typeof value === "string" ? parseArn(value) : undefined;
    if (arn && isAccountId(arn.account)) return directory.account(arn.account, arn.partition);
  }
  return undefined;
}

/** AWS refuses to pass a role of another account to these arguments. */
const PASSED_ROLE = /^(?:(?:node_|task_|service_|(?:pod_)?execution_)?role(?:_arn)?)$/;

/** The one account of the roles that the stack's workloads run as. */
function accountOfPassedRoles({ input }: MergedStack): string | undefined {
  const arns = input.resources
    .filter(({ type }) => resourceType(type)?.defines?.kind === "workload")
    .flatMap(({ before = {}, after = {} }) =>
      [before, after].flatMap((side) => Object.entries(side)),
    )
    .flatMap(([name, value]) =>
      PASSED_ROLE.test(name) && typeof value === "string" ? (parseArn(value) ?? []) : [],
    );
  return only(
    arns
      .filter(({ partition }) => partition === "aws")
      .map(({ account }) => account)
      .filter(isAccountId),
  );
}

/**
 * The environments that define an IAM name which an earlier one of their folder has in the same
 * account. They cannot all be deployed there, so each is judged as if it were the only one.
 */
function alternativesAmong(stacks: MergedStack[], accountOf: AccountOf): Set<MergedStack> {
  const owners = new Map<string, MergedStack>();
  const clashes = (stack: MergedStack, resource: Resource) => {
    const { name } = resource.before ?? {};
    if (!/^aws_iam_(?:role|user|group|policy)$/.test(resource.type) || typeof name !== "string")
      return false;
    const key = [stack.environments?.folder, accountOf(stack, resource).key, resource.type, name];
    return cached(owners, key.join(" "), () => stack) !== stack;
  };
  return new Set(
    stacks
      .filter(({ environments }) => environments?.isByKey)
      .filter((stack) => stack.input.resources.filter((each) => clashes(stack, each)).length > 0),
  );
}

/** What one stack shows about its accounts. */
class StackAccounts {
  private readonly shown = new Map<Resource, Account>();
  private readonly byProvider = new Map<string, Account | undefined>();
  private byBlock?: Map<string, Resource[]>;
  readonly known: Account[];
  /** The provider configurations in use whose account nothing shows. */
  readonly unknownProviders: string[];

  constructor(
    readonly stack: MergedStack,
    directory: EntityDirectory,
  ) {
    const { resources, providers } = stack.input;
    for (const resource of resources) {
      const account = shownAccount(resource, directory);
      if (account) this.shown.set(resource, account);
    }
    const inAws = resources.filter(
      ({ type }) => type.startsWith("aws_") || type.startsWith("data.aws_"),
    );
    for (const [key, own] of groupBy(inAws, (resource) => this.providerOf(resource))) {
      if (key === undefined) continue;
      const declared = providers?.[key];
      const account =
        only(own.map((resource) => this.shown.get(resource))) ??
        (declared?.account ? directory.account(declared.account, declared.partition) : undefined);
      this.byProvider.set(key, account);
    }
    this.known = unique([...this.shown.values(), ...this.byProvider.values()]).filter(isDefined);
    this.unknownProviders = [...this.byProvider]
      .filter(([, account]) => !account)
      .map(([key]) => key);
  }

  providerOf({ provider }: Resource): string | undefined {
    return provider && (this.stack.input.providers?.[provider]?.signsInAs ?? provider);
  }

  accountOf(resource: Resource): Account | undefined {
    const own = this.shownOrConfigured(resource);
    if (own || resource.provider !== undefined) return own;
    // A deleted resource has no configuration left, and a printed state names none.
    if (this.known.length <= 1 && this.unknownProviders.length === 0) return this.known[0];
    return this.accountOfDependencies(resource) ?? this.byProvider.get(DEFAULT_PROVIDER);
  }

  private shownOrConfigured(resource: Resource): Account | undefined {
    return this.shown.get(resource) ?? this.byProvider.get(this.providerOf(resource) ?? "");
  }

  private accountOfDependencies({ dependedOn, dependsOn }: Resource): Account | undefined {
    this.byBlock ??= groupBy(this.stack.input.resources, ({ address }) => withoutKeys(address));
    const blocks = (dependedOn ?? dependsOn).map((block) => this.byBlock?.get(block)?.[0]);
    return only(blocks.map((first) => first && this.shownOrConfigured(first)));
  }
}

/** Gives the account of every resource: from its ARNs, else from its provider configuration. */
export function placeInAccounts(
  stacks: MergedStack[],
  options: AnalysisOptions,
  directory: EntityDirectory,
): {
  accountOf: AccountOf;
  /** The guesses that `accountOf` has made so far. */
  guesses: Uncertainty[];
} {
  const guesses: Uncertainty[] = [];
  const accounts = new Map(stacks.map((stack) => [stack, new StackAccounts(stack, directory)]));
  const all = [...accounts.values()];
  const showsNoAccount = ({ known, unknownProviders }: StackAccounts) =>
    known.length === 0 && unknownProviders.length <= 1;
  const known = unique(all.flatMap((stack) => stack.known));
  const subjects = all.filter(({ stack }) => stack.role === "subject");
  const knownUnderReview = unique(subjects.flatMap((stack) => stack.known));
  // Dev and prod look alike, so two plans or folders that show no account id are never assumed to share one.
  const plansWithoutAccount = subjects.filter(
    (own) => showsNoAccount(own) && /plan|source/.test(own.stack.input.kind),
  );
  // The stacks of one CDK application that name no account go to the same one.
  const areSeparate =
    unique(plansWithoutAccount.map(({ stack }) => stack.input.assembly ?? stack)).length > 1;

  function fallback(own: StackAccounts, provider: string): Account {
    const isAlone = known.length === 0 && showsNoAccount(own);
    const given =
      own.stack.account ??
      options.account ??
      (isAlone ? accountOfPassedRoles(own.stack) : undefined);
    if (given) return known.find(({ id }) => id === given) ?? directory.account(given);
    const label = code(own.stack.input.label);
    const isSeparate = areSeparate && plansWithoutAccount.includes(own);
    if (
      showsNoAccount(own) &&
      !isSeparate &&
      (known.length <= 1 || knownUnderReview.length === 1)
    ) {
      const { assembly } = own.stack.input;
      if (
        stacks.some(
          (other) => other !== own.stack && (!assembly || other.input.assembly !== assembly),
        )
      )
        guesses.push(uncertainty("assumed-account", label));
      return knownUnderReview[0] ?? known[0] ?? directory.untoldAccount("");
    }
    guesses.push(uncertainty("accounts-apart", `the provider ${code(provider)} in ${label}`));
    return directory.untoldAccount(stacks.length > 1 ? `${own.stack.name}/${provider}` : provider);
  }

  const fallbacks = new Map<string, Account>();
  const accountOf = (stack: MergedStack, resource: Resource) => {
    const own = accounts.get(stack);
    if (!own || !(resource.before ?? resource.after)) return directory.untoldAccount("");
    const provider = own.providerOf(resource) ?? DEFAULT_PROVIDER;
    if (!/^(data\.)?(aws_|snapshot_|AWS::)/.test(resource.type)) return directory.untoldAccount("");
    return (
      own.accountOf(resource) ??
      cached(fallbacks, `${stack.role} ${stack.name} ${provider}`, () => fallback(own, provider))
    );
  };
  const alternatives = alternativesAmong(stacks, accountOf);
  return {
    accountOf(stack, resource) {
      const account = accountOf(stack, resource);
      return alternatives.has(stack) && account.id
        ? directory.twinOf(account, stack.name)
        : account;
    },
    guesses,
  };
}
