import { append, orNothing, sortedUnique } from "@iam-radius/common";
import { blocksOf, type Key, type Value } from "@iam-radius/hcl";
import { formatPart, parseAddress } from "../../model/address";
import type { RootCode } from "../../model/code";
import { isOfAws } from "../arguments/other-providers";
import { identityOf } from "../hcl/plain";
import { argumentsOf } from "./arguments";
import { fingerprintOf } from "./fingerprint";
import type { ModuleInstance } from "./module-instance";
import { keyOfCall, sourceOf } from "./module-tree";
import { refactoringIn } from "./refactoring";
import { shownArguments } from "./shown-arguments";
import { providerKeyIn } from "./source-providers";

/** Gathers, module by module, what deriving a plan needs of the whole stack. */
export class RootCodeCollector {
  private readonly moves: [string, string][] = [];
  private readonly forgets: string[] = [];
  private readonly imports: string[] = [];
  private readonly unread: Record<string, string> = {};
  private readonly regions: Record<string, string> = {};
  private readonly configuration = new Map<string, Value[]>();
  private importIds?: Record<string, string>;
  private backend?: string;

  private missingCalls?: RootCode["missingCalls"];

  /** `reasons` says why the code of a call is missing, by the call's key. */
  constructor(private readonly reasons: ReadonlyMap<string, string>) {}

  add(module: ModuleInstance): void {
    if (module.node.code.refactoring.length > 0) {
      const { moves, forgets, imports } = refactoringIn(module);
      for (const move of moves) this.moves.push(move);
      for (const address of forgets) this.forgets.push(address);
      for (const { to, id } of imports) {
        this.imports.push(to);
        // Another provider's import id may be the secret itself, as `random_password`'s is.
        if (isOfAws(parseAddress(to).resource.name))
          (this.importIds ??= {})[to] = fingerprintOf(id);
      }
    }
    this.addProviders(module);
    this.addUnread(module);
  }

  result(): RootCode {
    const configuration = Array.from(this.configuration, ([name, values]): [string, string] => [
      name,
      fingerprintOf(sortedUnique(values.map(identityOf))),
    ]);
    return {
      place: ".",
      backend: this.backend,
      configuration: Object.fromEntries(configuration),
      unread: this.unread,
      missingCalls: this.missingCalls,
      regions: this.regions,
      moves: orNothing(this.moves),
      forgets: orNothing(this.forgets),
      imports: orNothing(this.imports),
      importIds: this.importIds,
    };
  }

  private addProviders({ node, names, context: { evaluator } }: ModuleInstance): void {
    for (const provider of node.code.providers) {
      const [key, values] = [
        providerKeyIn(node, provider),
        argumentsOf(provider, names, evaluator),
      ];
      const tags = values.get("default_tags");
      if (tags) append(this.configuration, `provider.${key}.default_tags`, tags);
      values.delete("default_tags");
      append(this.configuration, `provider.${key}`, values);
      const region = values.get("region");
      if (typeof region === "string" && /^[a-z-]+-\d$/.test(region)) this.regions[key] = region;
    }
    for (const required of node.code.settings.flatMap((each) =>
      blocksOf(each, "required_providers"),
    )) {
      const isVersion = (name: Key) => name === "source" || name === "version";
      for (const [name, value] of argumentsOf(required, names, evaluator)) {
        const version = value instanceof Map ? [...value].filter(([key]) => isVersion(key)) : value;
        append(this.configuration, `required_providers.${name}`, version);
      }
    }
    const { backend } = node.code;
    const settings = backend && !node.caller ? argumentsOf(backend, names, evaluator) : undefined;
    if (settings?.size) this.backend = fingerprintOf(settings);
  }

  private addUnread(module: ModuleInstance): void {
    const { node, context, prefix } = module;
    for (const [name, call] of node.code.calls) {
      if (node.children.has(name)) continue;
      const commit = context.submodules?.get(keyOfCall(node, name)) ?? null;
      const { repeats } = module.repetition(`module.${name}`, call);
      const isArgument = (each: string) => each !== "count" && each !== "for_each";
      for (const { key, names, unknownCount = null } of repeats) {
        const values = argumentsOf(call, names, context.evaluator, isArgument);
        const address = `${prefix}module.${formatPart({ name, key })}`;
        this.unread[address] = fingerprintOf([values, commit, unknownCount, module.unknownCounts]);
        if (commit) values.set("source", `${sourceOf(call)} at ${commit}`);
        (this.missingCalls ??= {})[address] = {
          reason: this.reasons.get(keyOfCall(node, name)) ?? "",
          context: fingerprintOf([unknownCount, module.unknownCounts]),
          arguments: shownArguments(values),
        };
      }
    }
  }
}
