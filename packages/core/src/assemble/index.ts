import { compareText, groupBy, isDefined, sortedBy, sortedUnique } from "@iam-radius/common";
import type { AnalysisOptions, InputSummary } from "@iam-radius/contract";
import { withoutKeys } from "../model/address";
import type { Account } from "../model/entity";
import type { Input, Resource } from "../model/input";
import type { Values } from "../model/resource-type";
import type { Instance, Stack, World } from "../model/stack";
import { profileOf } from "../model/tool";
import type { Uncertainty } from "../model/uncertainty";
import { joinUsage } from "../model/usage";
import { withoutSymbols } from "../read/code/without-symbols";
import { resourceType } from "../resources";
import { placeInAccounts } from "./accounts";
import type { AssemblyContext } from "./assembly";
import { assume } from "./assumptions";
import { noteDefiner } from "./define-entity";
import { derivePlans } from "./derive";
import { pairSources } from "./derive/pair";
import { decidesAccess } from "./derive/planner";
import { refresh } from "./derive/refresh";
import { pairTemplates } from "./derive/templates";
import { EntityDirectory } from "./directory";
import { byEnvironment } from "./environments";
import { limitsOfInputs } from "./input-limits";
import { labelForPeople } from "./labels";
import { mergeInputs, type MergedStack } from "./merge";
import { ReferenceIndex } from "./reference-index";
import { ResolvedValues } from "./resolved-values";

/** Gives an instance the values of its resource: as last applied, as refreshed and as planned. */
function bindValues(instance: Instance, assembly: AssemblyContext): Instance {
  const { resource, stack, type } = instance;
  const { actions, stored, before, after } = resource;
  instance.assumptions = undefined;
  // Where a `count` cannot be evaluated, the instance may not exist.
  const mayNotExist = stack.input.derived && resource.written?.repeats && actions[0] !== "no-op";
  if (mayNotExist && decidesAccess(resource)) assume(instance, "assumed-value");
  if (!type) return instance;

  const refreshed = before && new ResolvedValues(assembly, instance, before);
  const lastApplied = stored && new ResolvedValues(assembly, instance, stored);
  const past = { isPlanned: true, refreshed, lastApplied: lastApplied ?? refreshed };
  const isRemoved = actions.includes("delete") || actions.includes("forget");
  instance.before = refreshed;
  instance.stored = lastApplied;
  instance.after = isRemoved ? undefined : refreshed;
  if (after) instance.after = new ResolvedValues(assembly, instance, after, past);
  return instance;
}

function newInstance(stack: Stack, resource: Resource, account: Account): Instance {
  return {
    stack,
    resource,
    address: resource.address,
    block: withoutKeys(resource.address),
    type: resourceType(resource.type),
    account,
    stored: undefined,
    before: undefined,
    after: undefined,
    claims: [],
    claimsBefore: [],
    claimsApplied: [],
    assumptions: undefined,
    isExcerpt: stack.input.partial === true,
    peers: undefined,
    unread: undefined,
  };
}

function byAddress(a: Resource, b: Resource): number {
  return compareText(a.address, b.address) || compareText(a.deposed ?? "", b.deposed ?? "");
}

function register(instance: Instance, values: Values | undefined): void {
  if (instance.type?.defines) void values?.self;
  const hosted = values && instance.type?.hosts?.entity(values);
  if (hosted) noteDefiner(hosted, instance);
}

/** An entity takes its name's case and its address from its first definition, so the stack under review goes first. */
function registerDefinitions(stacks: Stack[]): void {
  for (const role of ["subject", "context", "earlier"]) {
    for (const stack of stacks.filter((candidate) => candidate.role === role)) {
      const defining = stack.instances.filter(({ type }) => type?.defines ?? type?.hosts);
      for (const moment of ["before", "after"] as const) {
        for (const instance of defining) register(instance, instance[moment]);
      }
    }
  }
}

function resolveClaims(instance: Instance): void {
  const { type, stored, before, after } = instance;
  if (!type?.claims) return;
  instance.claims = after ? type.claims(after) : [];
  instance.claimsBefore = before === after ? instance.claims : before ? type.claims(before) : [];
  instance.claimsApplied = stored ? type.claims(stored) : instance.claimsBefore;
}

function useOf({ role, kind }: Stack): InputSummary["use"] {
  if (kind === "snapshot") return "account";
  return role === "subject" ? "this-stack" : "other-stack";
}

function summarise(merged: MergedStack, stack: Stack, { files }: AnalysisOptions): InputSummary[] {
  const listed = stack.instances.filter((instance) => instance.type);
  const accounts = sortedUnique(listed.map(({ account }) => account.id).filter(isDefined));
  return merged.files.map(({ input: { label, kind, format }, note, unused }) => ({
    label,
    kind,
    format,
    use: unused
      ? "unused"
      : kind === "evidence"
        ? kind
        : files?.[label]?.before
          ? "before"
          : useOf(stack),
    stack: kind === "snapshot" || kind === "evidence" ? undefined : stack.name,
    environments: stack.environments,
    accounts,
    note,
  }));
}

function modeOf(stacks: Stack[]): World["mode"] {
  if (stacks.some(({ role, kind }) => role === "subject" && kind === "plan")) return "plan";
  return stacks.some(({ role }) => role === "earlier") ? "comparison" : "audit";
}

/** Corrects the derived plans. That needs resolved values, so it is done to the finished instances. */
function applyRefresh(stacks: Stack[], assembly: AssemblyContext): Uncertainty[] {
  const { refreshed, uncertainties } = refresh(stacks);
  for (const [{ input }, own] of groupBy(refreshed, ({ instance }) => instance.stack)) {
    const corrected = new Map(own.map(({ instance, resource }) => [instance.resource, resource]));
    input.resources = input.resources.map((each) => corrected.get(each) ?? each);
  }
  for (const { instance, resource } of refreshed) {
    instance.resource = resource;
    resolveClaims(bindValues(instance, assembly));
  }
  return uncertainties;
}

function worldOf(inputs: Input[], merged: MergedStack[], options: AnalysisOptions): World {
  const references = new ReferenceIndex();
  const subjects = merged.filter(({ role }) => role === "subject");
  const directory = new EntityDirectory(references, subjects.length === 1);
  const assembly: AssemblyContext = { directory, references, documents: new Map() };
  const { accountOf, guesses } = placeInAccounts(merged, options, directory);

  const derived = derivePlans(merged, accountOf, directory);

  const summaries: InputSummary[] = [];
  const stacks = merged.map((source) => {
    const { name, role } = source;
    const input = derived.get(source) ?? withoutSymbols(source.input);
    const stack: Stack = {
      name,
      role,
      environments: source.environments?.names,
      isOneOfMany: role === "subject" && subjects.length > 1,
      kind: input.kind,
      tool: profileOf(input, options.tool),
      input,
      instances: [],
    };
    stack.instances = input.resources
      .toSorted(byAddress)
      .map((resource) =>
        bindValues(newInstance(stack, resource, accountOf(source, resource)), assembly),
      );
    summaries.push(...summarise(source, stack, options));
    return stack;
  });

  for (const [folder, siblings] of groupBy(stacks, ({ input }) => input.assembly))
    if (folder !== undefined) for (const stack of siblings) stack.siblings = siblings;

  registerDefinitions(stacks);
  for (const { instances } of stacks) instances.forEach(resolveClaims);
  const unseen = applyRefresh(stacks, assembly);
  labelForPeople(directory.all);
  summaries.sort((a, b) => compareText(a.label, b.label));
  return {
    mode: modeOf(stacks),
    stacks,
    directory,
    inputs: summaries,
    options,
    uncertainties: [...guesses, ...limitsOfInputs(stacks), ...unseen],
    usage: joinUsage(sortedBy(inputs, ({ label }) => label).map(({ usage }) => usage)),
    checkedGuardrails: inputs.find(({ published, guardrails }) => published && guardrails)
      ?.guardrails,
  };
}

function asContext(input: Input): MergedStack {
  return { name: input.code?.place ?? input.label, role: "context", input, files: [{ input }] };
}

/** Tells stacks and accounts apart, and joins every name, ARN and reference to its entity. */
export function assemble(inputs: Input[], options: AnalysisOptions): World {
  const given = inputs.filter(({ unchanged }) => !unchanged);
  const merged = [
    ...byEnvironment(pairSources(pairTemplates(mergeInputs(given, options)))),
    ...inputs.filter(({ unchanged }) => unchanged).map(asContext),
  ];
  return worldOf(inputs, merged, options);
}
