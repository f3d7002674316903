import { cached, objectOf, objectsOf, type JsonObject } from "@iam-radius/common";
import { moduleOf, parseAddress, type InstanceKey } from "../../model/address";
import type { Resource } from "../../model/input";
import type { Unknown } from "../../model/value";
import { POLICY_DOCUMENT_SOURCE } from "../../resources/helpers";
import { DEFAULT } from "../arguments/values";
import { constantOf, isEmptyList } from "../code/constants";
import { Dependencies, type Waits } from "../code/dependencies";
import {
  isExpression,
  moduleFolders,
  outlineOf,
  traversalsIn,
  variablesOf,
  type Block,
  type Outline,
} from "../code/outline";
import { Scope } from "../code/references";
import { listedArguments, OPAQUE, Unresolved } from "../keep";
import { plansBlocks, plansOtherList, plansUnset } from "./arguments";
import { withProvisioner } from "./changes";
import { guessResources } from "./likely-resources";
import { PlanProviders } from "./plan-providers";

/** Where in the code an instance comes from. */
export type Origin = { scope: Scope; name: string; block: Block; key?: InstanceKey };

type Argument = { name: string; isWritten: boolean; isEmpty: boolean; constant: unknown };
type Arguments = { listed: Argument[]; variables: Resource["variables"] };
/** The provider configuration and the dependencies that all instances of a block have. */
type Wiring = { provider: string | undefined; waits: Waits };

const COMPUTED: Unknown = { $unknown: [] };
const HIDDEN: Unknown = { $unknown: [], opaque: true };

/** A set of blocks has no order, so a name stands for that argument in each of them. */
function expressionsAt(block: JsonObject, [name = "", ...rest]: readonly string[]): unknown[] {
  const node = block[name];
  if (node === undefined) return [];
  if (rest.length === 0 || isExpression(objectOf(node))) return [node];
  return objectsOf([node].flat()).flatMap((nested) => expressionsAt(nested, rest));
}

/** What plan JSON's `configuration` says about each instance. */
export class PlanCode {
  readonly root: Outline;
  readonly providers: PlanProviders;
  readonly moduleFolders?: Record<string, string>;
  private readonly variables: JsonObject;
  private readonly dependencies: Dependencies;
  private readonly arguments = new Map<Block, Arguments>();
  private readonly wirings = new Map<Block, Wiring>();
  private readonly scopes = new Map<string, Scope | null>();

  constructor(
    plan: JsonObject,
    private readonly blocksWithInstances: Set<string>,
  ) {
    const configuration = objectOf(plan.configuration);
    this.root = outlineOf(objectOf(configuration.root_module));
    const folders = moduleFolders(objectOf(configuration.root_module));
    if (folders.length > 0) this.moduleFolders = Object.fromEntries(folders);
    this.variables = objectOf(plan.variables);
    this.providers = new PlanProviders(
      objectOf(configuration.provider_config),
      this.root,
      this.variables,
    );
    this.dependencies = new Dependencies((address) => blocksWithInstances.has(address));
    this.scopes.set("", new Scope(this.root));
  }

  originOf(address: string, name: string, key?: InstanceKey): Origin | undefined {
    const scope = cached(this.scopes, moduleOf(address), () =>
      parseAddress(address).modules.reduce(
        (outer, call) => outer?.child(call) ?? null,
        this.scopes.get("") ?? null,
      ),
    );
    const block = scope?.module.resources.get(name);
    return scope && block ? { scope, name, block, key } : undefined;
  }

  explain(origin: Origin | undefined, path: readonly string[]): Unknown {
    if (!origin) return HIDDEN;
    const expressions = expressionsAt(origin.block.expressions, path);
    // Inside a block that the configuration lacks, the block is `dynamic`.
    if (expressions.length === 0) return path.length > 1 ? HIDDEN : COMPUTED;
    return origin.scope.explain(traversalsIn(expressions), origin);
  }

  /** The same for an argument that is not kept. */
  unknownAt(origin: Origin | undefined, path: string[], isComputed: boolean): Unresolved {
    if (!origin) return OPAQUE;
    const isWritten = expressionsAt(origin.block.expressions, path).length > 0;
    if (!isWritten) return isComputed ? DEFAULT : new Unresolved(HIDDEN);
    const unknown = this.explain(origin, path);
    // If it is computed and depends on nothing, the expression gave null.
    const isNull = isComputed && unknown.$unknown.length === 0 && !unknown.opaque;
    return isNull ? DEFAULT : new Unresolved(unknown);
  }

  /** Adds what the code says to a resource that has its values. */
  describe(resource: Resource, origin: Origin): void {
    const { module } = origin.scope;
    const { provider, waits } = this.wiringOf(origin);
    if (origin.block.provider) resource.provider = provider;
    resource.dependsOn = waits.dependsOn;
    if (waits.opaque) resource.opaque = true;
    if (origin.block.hasProvisioner) resource.settings = withProvisioner(resource);
    if (resource.before ?? resource.after) this.describeArguments(resource, origin);
    if (resource.type === POLICY_DOCUMENT_SOURCE)
      guessResources(resource, origin.scope, () => this.madeBeside(resource, module));
  }

  private wiringOf({ block, name, scope: { module } }: Origin): Wiring {
    return cached(this.wirings, block, () => ({
      provider: block.provider && this.providers.keyOf(block.provider, module),
      waits: this.dependencies.ofResource(module, name),
    }));
  }

  private madeBeside({ address }: Resource, { prefix, resources }: Outline): string[] {
    const names = [...resources.keys()].filter((name) =>
      this.blocksWithInstances.has(prefix + name),
    );
    return names.map((name) => [moduleOf(address), name].filter(Boolean).join("."));
  }

  private argumentsOf({ block, scope: { module } }: Origin, type: string): Arguments {
    return cached(this.arguments, block, () => {
      const names = listedArguments(type);
      const listed = names.map((name): Argument => {
        const expression = block.expressions[name];
        return {
          name,
          isWritten:
            expression !== undefined && constantOf(expression, module, this.variables) !== null,
          isEmpty: isEmptyList(expression, module, this.variables),
          constant: objectOf(expression).constant_value,
        };
      });
      return { listed, variables: variablesOf(block, module, names) };
    });
  }

  private describeArguments(resource: Resource, origin: Origin): void {
    const { listed, variables } = this.argumentsOf(origin, resource.type);
    resource.configured = [];
    resource.variables = variables;
    for (const { name, isWritten, isEmpty, constant } of listed) {
      // The provider plans an empty list as unknown too.
      const isSet = isWritten && (isEmpty || !plansUnset(resource, name));
      if (isSet || plansBlocks(resource, name)) resource.configured.push(name);
      if (isSet && plansOtherList(resource, name, constant)) {
        (resource.ignored ??= []).push(name);
      }
    }
  }
}
