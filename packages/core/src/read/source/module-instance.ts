import type { JsonObject } from "@iam-radius/common";
import { cached } from "@iam-radius/common";
import {
  expressionOf,
  external,
  fail,
  isNull,
  labelOf,
  Lazy,
  literalOf,
  namespace,
  OPAQUE,
  referenceTo,
  Unknown,
  unknownResult,
  unknownsIn,
  type Evaluator,
  type Names,
  type Value,
} from "@iam-radius/hcl";
import { formatPart, type InstanceKey } from "../../model/address";
import { PARTITION } from "../../resources/helpers";
import { withKnownMembers } from "../hcl/partly-known";
import { fromPlain } from "../hcl/plain";
import { isKeptWhole } from "../keep";
import { argumentsOf } from "./arguments";
import type { Declaration } from "./module-code";
import type { ModuleNode } from "./module-tree";
import { relativePath } from "./paths";
import { collectionOf, repetitionOf, type Repeat, type Repetition } from "./repetition";
import { conformed, markedAsDeclared } from "./variables";

/** What a plan knows, where the source came inside one. */
export type Planned = {
  /** The keys of a resource or module call within one module instance. */
  keys(address: string): InstanceKey[];
  values(address: string): JsonObject | undefined;
};

/** Works out an attribute that AWS computes. `argument` gives an argument of the same resource. */
export type ComputeAttribute = (
  module: ModuleInstance,
  block: Declaration,
  attribute: string,
  argument: (name: string) => Value,
) => Value | undefined;

export type Context = {
  evaluator: Evaluator;
  /** The value that a variable of the root module is given. */
  rootVariable(name: string, declaration?: Declaration): Value | undefined;
  planned?: Planned;
  workspace?: string;
  /** The outputs that a `terraform_remote_state` with this `config` reads, as far as the repository shows them. */
  remoteState?: (config: Value) => ((name: string) => Value | undefined) | undefined;
  computeAttribute?: ComputeAttribute;
  /** The absolute path of the folder in which Terraform runs. */
  workingFolder?: string;
  /** By the key of a call, the commit of the submodule that holds its code. */
  submodules?: Map<string, string>;
  /** The syntax errors in variables files and Terragrunt's files, as `file:line`. */
  errors?: string[];
};

type Call = { kind: Repetition["kind"]; instances: (Repeat & { module: ModuleInstance })[] };

/** A resource that the source lacks. */
function unseenResource(address: string): Lazy {
  return new Lazy(
    (key, isAttribute) => {
      if (key instanceof Unknown) return unseenResource(address);
      return isAttribute
        ? referenceTo({ address, attribute: String(key) })
        : unseenResource(formatPart({ name: address, key }));
    },
    () => referenceTo({ address }),
  );
}

/** With `depends_on` around it, even a constant may be unknown until the apply. */
function mayBeReadLate({ caller }: ModuleNode, block: Declaration): boolean {
  return (
    block.attributes.has("depends_on") || (!!caller && mayBeReadLate(caller.node, caller.call))
  );
}

/** One instance of a module. Each name in it is evaluated once, when it is first read. */
export class ModuleInstance {
  private readonly values = new Map<string, Value>();
  private readonly repetitions = new Map<string, Repetition>();
  private readonly calls = new Map<string, Call>();

  /** `callerNames` are those of the call's instance, and `unknownCounts` those of the module calls around it. */
  constructor(
    readonly node: ModuleNode,
    readonly context: Context,
    readonly prefix = "",
    private readonly callerNames?: Names,
    readonly unknownCounts: Value[] = [],
    private readonly rootFolder = node.code.folder,
  ) {}

  readonly names: Names = (root) => this.once(root, () => this.named(root));

  private named(root: string): Value {
    switch (root) {
      case "var":
        return namespace((name) => this.once(`var.${name}`, () => this.variable(name)));
      case "local":
        return namespace((name) => this.once(`local.${name}`, () => this.local(name)));
      case "module":
        return namespace((name) => this.once(`module.${name}`, () => this.module(name)));
      case "data":
        return namespace((type) => namespace((name) => this.resource(`data.${type}.${name}`)));
      case "resource":
        return namespace((type) => namespace((name) => this.resource(`${type}.${name}`)));
      case "path":
        return namespace((name) => this.path(name));
      case "terraform":
        return this.context.workspace === undefined
          ? external(root)
          : namespace((name) =>
              name === "workspace"
                ? (this.context.workspace ?? null)
                : external(`terraform.${name}`),
            );
      default:
        return root.includes("_")
          ? namespace((name) => this.resource(`${root}.${name}`))
          : external(root);
    }
  }

  repetition(name: string, block: Declaration): Repetition {
    return cached(this.repetitions, name, () => {
      const { evaluator, planned } = this.context;
      return repetitionOf(block, this.names, evaluator, planned?.keys(this.prefix + name));
    });
  }

  call(name: string, node: ModuleNode, block: Declaration): Call {
    return cached(this.calls, name, () => {
      const { kind, repeats } = this.repetition(`module.${name}`, block);
      return {
        kind,
        instances: repeats.map((repeat) => ({ ...repeat, module: this.child(name, node, repeat) })),
      };
    });
  }

  child(name: string, node: ModuleNode, { key, names, unknownCount }: Repeat): ModuleInstance {
    return new ModuleInstance(
      node,
      this.context,
      `${this.prefix}module.${formatPart({ name, key })}.`,
      names,
      unknownCount === undefined ? this.unknownCounts : [...this.unknownCounts, unknownCount],
      this.rootFolder,
    );
  }

  /** A cycle, which only invalid code has, ends in an unknown. */
  private once(key: string, evaluate: () => Value): Value {
    return cached(this.values, key, () => {
      this.values.set(key, OPAQUE);
      return evaluate();
    });
  }

  private path(name: string): Value {
    if (name === "cwd") return this.context.workingFolder ?? external("path.cwd");
    return name === "module" ? relativePath(this.rootFolder, this.node.code.folder) : ".";
  }

  private local(name: string): Value {
    const expression = this.node.code.locals.get(name);
    return expression
      ? this.context.evaluator.valueOf(expression, this.names)
      : external(`local.${name}`);
  }

  private variable(name: string): Value {
    const { evaluator } = this.context;
    const declaration = this.node.code.variables.get(name);
    const argument = expressionOf(this.node.caller?.call, name);
    const given = this.callerNames
      ? argument && evaluator.valueOf(argument, this.callerNames)
      : this.context.rootVariable(name, declaration);
    const label = `${this.prefix}var.${name}`;
    const fallback = expressionOf(declaration, "default");
    const isMissing =
      given === undefined ||
      (isNull(given) && literalOf(expressionOf(declaration, "nullable")) === false);
    const unset = () => (fallback ? evaluator.valueOf(fallback, this.names) : external(label));
    const value = conformed(isMissing ? unset() : given, declaration, label);
    return markedAsDeclared(value, declaration);
  }

  private module(name: string): Value {
    const node = this.node.children.get(name);
    if (!node?.caller) return external(`${this.prefix}module.${name}`);
    const { kind, instances } = this.call(name, node, node.caller.call);
    return collectionOf(kind, instances, ({ module }) => module.outputs(kind === "unknown"));
  }

  private outputs(standsForAny: boolean): Lazy {
    const { outputs } = this.node.code;
    const output = (name: string): Value => {
      const expression = expressionOf(outputs.get(name), "value");
      if (!expression) return fail();
      return this.once(`output.${name}`, () =>
        markedAsDeclared(this.context.evaluator.valueOf(expression, this.names), outputs.get(name)),
      );
    };
    const self: Lazy = new Lazy(
      (key, isAttribute) =>
        standsForAny && !isAttribute ? self : typeof key === "string" ? output(key) : OPAQUE,
      () => {
        const set = [...outputs].filter(([, block]) => block.attributes.has("value"));
        const all = new Map(set.map(([name]) => [name, output(name)]));
        return standsForAny ? external(this.prefix.slice(0, -1), all, this.unknownCounts) : all;
      },
    );
    return self;
  }

  private resource(name: string): Value {
    return this.once(name, () => {
      const block = this.node.code.resources.get(name);
      const repetition = block && this.repetition(name, block);
      if (!block || !repetition) return unseenResource(this.prefix + name);
      const standsForAny = repetition.kind === "unknown";
      return collectionOf(repetition.kind, repetition.repeats, ({ key, names }) => {
        const address = this.prefix + formatPart({ name, key });
        const get = (attribute: string) =>
          this.once(`${address} ${attribute}`, () =>
            this.attribute(address, attribute, block, names),
          );
        const self: Lazy = new Lazy(
          (attribute, isAttribute) => {
            if (standsForAny && !isAttribute) return self;
            if (typeof attribute === "string") return get(attribute);
            return external(`${address}[…]`, self, attribute);
          },
          () => referenceTo({ address }),
        );
        return self;
      });
    });
  }

  private attribute(address: string, attribute: string, block: Declaration, names: Names): Value {
    const reference = referenceTo({ address, attribute });
    const planned = this.context.planned?.values(address);
    if (planned) return attribute in planned ? fromPlain(planned[attribute], reference) : reference;
    const [type = ""] = block.labels;
    if (type === "aws_partition" && !mayBeReadLate(this.node, block))
      return PARTITION.get(attribute) ?? reference;
    const { evaluator, remoteState, computeAttribute } = this.context;
    const argument = (wanted: string) =>
      argumentsOf(block, names, evaluator, (name) => name === wanted).get(wanted) ?? null;
    const isOfState = type === "terraform_remote_state" && attribute === "outputs";
    const outputs = isOfState && isNull(argument("workspace")) && remoteState?.(argument("config"));
    if (outputs) return withKnownMembers(reference, outputs);
    const value = argument(attribute);
    if (isNull(value)) return computeAttribute?.(this, block, attribute, argument) ?? reference;
    // The provider adds to what the code writes in a nested block.
    if (!block.attributes.has(attribute))
      return unknownResult(labelOf(reference), [reference, value], "block");
    const isKept = isKeptWhole(block.type === "data" ? `data.${type}` : type, attribute);
    return isKept && unknownsIn(value).length > 0 ? reference : value;
  }
}
