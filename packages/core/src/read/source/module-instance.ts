import { cached } from "@iam-radius/common";
import { formatPart, type InstanceKey } from "../../model/address";
import type { JsonObject } from "../../model/json";
import { leavesOf } from "../arguments/values";
import type { Evaluator, Names } from "../hcl/evaluate";
import { expressionOf, literalOf } from "../hcl/syntax";
import { converted } from "../hcl/types";
import {
  FAILURE,
  fromPlain,
  Lazy,
  plainOf,
  referenceTo,
  unresolvedIn,
  type Hcl,
} from "../hcl/values";
import { OPAQUE, Unresolved } from "../keep";
import type { Declaration } from "./module-code";
import type { ModuleNode } from "./module-tree";
import { collectionOf, repetitionOf, type Repeat, type Repetition } from "./repetition";

/** What a plan knows, where the source came inside one. */
export type Planned = {
  /** The keys of a resource or module call within one module instance. */
  keys(address: string): InstanceKey[];
  values(address: string): JsonObject | undefined;
};

export type Context = { evaluator: Evaluator; rootVariables: Map<string, Hcl>; planned?: Planned };

type Call = { kind: Repetition["kind"]; instances: (Repeat & { module: ModuleInstance })[] };

/** Without a plan, the source is taken to be for the commercial partition. */
const PARTITION = new Map([
  ["partition", "aws"],
  ["dns_suffix", "amazonaws.com"],
]);

function namespace(get: (name: string) => Hcl): Lazy {
  return new Lazy(
    (key) => (typeof key === "string" ? get(key) : OPAQUE),
    () => OPAQUE,
  );
}

/** A resource that the source lacks, or whose instances it cannot tell. */
function unseenResource(address: string): Lazy {
  return new Lazy(
    (key, isAttribute) => {
      if (key instanceof Unresolved) return unseenResource(address);
      return isAttribute
        ? referenceTo({ address, attribute: String(key) })
        : unseenResource(formatPart({ name: address, key }));
    },
    () => referenceTo({ address }),
  );
}

/** One instance of a module. Each name in it is evaluated once, when it is first read. */
export class ModuleInstance {
  private readonly values = new Map<string, Hcl>();
  private readonly repetitions = new Map<string, Repetition>();
  private readonly calls = new Map<string, Call>();

  /** `callerNames` are those of the call's instance. */
  constructor(
    readonly node: ModuleNode,
    readonly context: Context,
    readonly prefix = "",
    private readonly callerNames?: Names,
  ) {}

  readonly names: Names = (root) => {
    switch (root) {
      case "var":
        return namespace((name) => this.once(`var.${name}`, () => this.variable(name)));
      case "local":
        return namespace((name) => this.once(`local.${name}`, () => this.local(name)));
      case "module":
        return namespace((name) => this.once(`module.${name}`, () => this.module(name)));
      case "data":
        return namespace((type) => namespace((name) => this.resource(`data.${type}.${name}`)));
      case "path":
        return namespace((name) => (name === "module" ? `/${this.node.code.folder}` : "."));
      default:
        return root.includes("_") ? namespace((name) => this.resource(`${root}.${name}`)) : OPAQUE;
    }
  };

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

  child(name: string, node: ModuleNode, { key, names }: Repeat): ModuleInstance {
    return new ModuleInstance(
      node,
      this.context,
      `${this.prefix}module.${formatPart({ name, key })}.`,
      names,
    );
  }

  /** The texts in its variables that are declared `sensitive`. */
  sensitiveTexts(): string[] {
    return [...this.node.code.variables]
      .filter(([, declaration]) => literalOf(expressionOf(declaration, "sensitive")) === true)
      .flatMap(([name]) => leavesOf(plainOf(this.variable(name))))
      .filter((leaf) => typeof leaf === "string");
  }

  /** A cycle, which only invalid code has, ends in an unknown. */
  private once(key: string, evaluate: () => Hcl): Hcl {
    return cached(this.values, key, () => {
      this.values.set(key, OPAQUE);
      return evaluate();
    });
  }

  private local(name: string): Hcl {
    const expression = this.node.code.locals.get(name);
    return expression ? this.context.evaluator.valueOf(expression, this.names) : OPAQUE;
  }

  private variable(name: string): Hcl {
    const { evaluator, rootVariables } = this.context;
    const declaration = this.node.code.variables.get(name);
    const argument = expressionOf(this.node.caller?.call, name);
    const given = this.callerNames
      ? argument && evaluator.valueOf(argument, this.callerNames)
      : rootVariables.get(name);
    const fallback = expressionOf(declaration, "default");
    const isMissing =
      given === undefined ||
      (given === null && literalOf(expressionOf(declaration, "nullable")) === false);
    const value = !isMissing ? given : fallback ? evaluator.valueOf(fallback, this.names) : OPAQUE;
    return converted(value, expressionOf(declaration, "type"), (part) =>
      evaluator.valueOf(part, this.names),
    );
  }

  private module(name: string): Hcl {
    const node = this.node.children.get(name);
    if (!node?.caller) return OPAQUE;
    const { kind, instances } = this.call(name, node, node.caller.call);
    return collectionOf(kind, instances, ({ module }) => module.outputs(kind === "unknown"));
  }

  private outputs(standsForAny: boolean): Lazy {
    const { outputs } = this.node.code;
    const output = (name: string): Hcl => {
      const expression = expressionOf(outputs.get(name), "value");
      if (!expression) throw FAILURE;
      return this.once(`output.${name}`, () =>
        this.context.evaluator.valueOf(expression, this.names),
      );
    };
    const self: Lazy = new Lazy(
      (key, isAttribute) =>
        standsForAny && !isAttribute ? self : typeof key === "string" ? output(key) : OPAQUE,
      () => {
        const set = [...outputs].filter(([, block]) => block.attributes.has("value"));
        return standsForAny ? OPAQUE : new Map(set.map(([name]) => [name, output(name)]));
      },
    );
    return self;
  }

  private resource(name: string): Hcl {
    return this.once(name, () => {
      const block = this.node.code.resources.get(name);
      const repetition = block && this.repetition(name, block);
      if (!block || !repetition || repetition.kind === "unknown")
        return unseenResource(this.prefix + name);
      return collectionOf(repetition.kind, repetition.repeats, ({ key, names }) => {
        const address = this.prefix + formatPart({ name, key });
        const get = (attribute: string) =>
          this.once(`${address} ${attribute}`, () =>
            this.attribute(address, attribute, block, names),
          );
        return new Lazy(
          (attribute) => (typeof attribute === "string" ? get(attribute) : OPAQUE),
          () => referenceTo({ address }),
        );
      });
    });
  }

  private attribute(address: string, attribute: string, block: Declaration, names: Names): Hcl {
    const reference = referenceTo({ address, attribute });
    const planned = this.context.planned?.values(address);
    if (planned) return attribute in planned ? fromPlain(planned[attribute], reference) : reference;
    if (block.labels[0] === "aws_partition") return PARTITION.get(attribute) ?? reference;
    const expression = expressionOf(block, attribute);
    const value = expression ? this.context.evaluator.valueOf(expression, names) : null;
    return value === null || unresolvedIn(value).length > 0 ? reference : value;
  }
}
