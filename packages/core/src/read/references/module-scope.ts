// What the names in a Terraform module stand for.
import { cached, code, isDefined } from "@iam-radius/common";
import { expressionOf, literalOf, type Block, type Expression } from "@iam-radius/hcl";
import type { ModuleNode } from "../source/module-tree";
import {
  isRepeated,
  joined,
  scopeInside,
  traceArgument,
  traceArguments,
  traceRepetition,
} from "./bodies";
import { rooted, type TracedFiles } from "./files";
import { traceAttribute } from "./resources";
import { Scope } from "./scope";
import {
  ABSENT,
  combined,
  constant,
  isLiteralStep,
  KEYS,
  oneOf,
  pathInElement,
  secret,
  unknown,
  withoutFlattening,
  withUnused,
  type Path,
  type Signature,
} from "./signature";
import { trace } from "./trace";

/** What all the modules of one stack share. */
export type StackContext = {
  files: TracedFiles;
  folder: string;
  workspace?: string;
  /** The value that the variables files or Terragrunt give to a variable of the root module. */
  given(name: string, path: Path): { value: Signature; isAlwaysGiven: boolean } | undefined;
  /** The address that a block had before the stack's `moved` blocks. */
  firstAddress(address: string): string;
};

/** The part of a type constraint, with its `optional` defaults, that concerns a part of the value. */
function traceType(type: Expression | undefined, path: Path, scope: Scope): Signature {
  if (!type) return ABSENT;
  if (type.kind === "name") return constant(type.name);
  if (type.kind === "tuple")
    return combined(
      "tuple",
      type.items.map((each) => traceType(each, [], scope)),
    );
  if (type.kind === "object") {
    const [step, ...rest] = withoutFlattening(path);
    const isAsked = (key: Expression) => !step || !isLiteralStep(step) || literalOf(key) === step;
    const asked = type.items.filter(([key]) => isAsked(key));
    return combined(
      "object",
      asked.flatMap(([key, each]) => [trace(key, [], scope), traceType(each, rest, scope)]),
    );
  }
  if (type.kind !== "call") return trace(type, [], scope);
  const [inner, fallback] = type.args;
  const isCollection = /^(?:list|set|map)$/.test(type.name);
  if (isCollection && path[0] === KEYS) return constant(type.name);
  const asked =
    type.name === "map"
      ? withoutFlattening(path).slice(1)
      : isCollection
        ? pathInElement(path)
        : path;
  const parts = [traceType(inner, asked, scope), fallback && trace(fallback, path, scope)];
  return combined(type.name, parts.filter(isDefined));
}

/** One module where it is called. All its instances share one scope. */
export class TracedModule {
  readonly scope: Scope;
  private readonly children = new Map<string, TracedModule | undefined>();
  private readonly insides = new Map<Block, Scope>();
  private readonly repeated = new Map<Block, Signature | undefined>();
  private outerRepetition?: Signature[];

  constructor(
    readonly node: ModuleNode,
    readonly context: StackContext,
    private readonly caller?: { module: TracedModule; call: Block },
  ) {
    this.scope = new Scope(context.files, (name, path) => this.resolve(name, path));
  }

  /** What decides whether this module, and each module around it, has instances. */
  get repetitions(): Signature[] {
    if (!this.caller) return [];
    const { module, call } = this.caller;
    this.outerRepetition ??= [...module.repetitions, module.repetitionOf(call)].filter(isDefined);
    return this.outerRepetition;
  }

  child(name: string): TracedModule | undefined {
    return cached(this.children, name, () => {
      const [node, call] = [this.node.children.get(name), this.node.code.calls.get(name)];
      return node && call && new TracedModule(node, this.context, { module: this, call });
    });
  }

  /** What decides which instances a block of this module has. Every reference to the block asks. */
  repetitionOf(block: Block): Signature | undefined {
    return cached(this.repeated, block, () => traceRepetition(block, this.scope));
  }

  inside(block: Block): Scope {
    return cached(this.insides, block, () => scopeInside(block, this.scope));
  }

  private resolve(root: string, [name = "", ...path]: Path): Signature | undefined {
    const { code: source } = this.node;
    if (root === "var") return this.variable(name, path);
    if (root === "local") {
      const local = source.locals.get(name);
      return local && trace(local, path, this.scope);
    }
    if (root === "path") return rooted(name === "module" ? source.folder : this.context.folder);
    if (root === "terraform") {
      const value = name === "workspace" ? this.context.workspace : undefined;
      return value === undefined ? unknown(code(`terraform.${name}`)) : constant(value);
    }
    if (root === "self") return constant(`self.${name}`);
    if (root === "module") return this.output(name, path);
    const isPrefix = /^(?:data|ephemeral|resource)$/.test(root);
    const [label, ...rest] = isPrefix ? path : [name, ...path];
    const type = root === "resource" ? name : isPrefix ? `${root}.${name}` : root;
    const block = source.resources.get(`${type}.${label}`);
    if (!block) return unknown(code(`${type}.${label}`), [constant(rest.join(" "))]);
    const address = this.context.firstAddress(`${this.node.outline.prefix}${type}.${label}`);
    return this.ofInstance(block, rest, address, (part) =>
      traceAttribute(this, type, block, part, address),
    );
  }

  /** A part of the instances of a block, with what picks among them. */
  private ofInstance(block: Block, path: Path, address: string, partOf: (path: Path) => Signature) {
    const repetition = this.repetitionOf(block);
    if (!repetition) return partOf(withoutFlattening(path));
    if (isRepeated(block) && path[0] === KEYS) return repetition;
    const [key = "", ...rest] = isRepeated(block) ? path : ["", ...path];
    return oneOf(`${address} ${key}`, [partOf(withoutFlattening(rest))], [repetition]);
  }

  private output(name: string, path: Path): Signature | undefined {
    const [call, child] = [this.node.code.calls.get(name), this.child(name)];
    if (!call) return undefined;
    return this.ofInstance(call, path, "module", ([output, ...rest]) => {
      if (!child) {
        const given = joined(traceArguments(call, this.inside(call)));
        return unknown(`the outputs of ${code(`module.${name}`)}`, [
          given,
          constant(path.join(" ")),
        ]);
      }
      const asked = [...child.node.code.outputs].filter(
        ([each]) => output === undefined || !isLiteralStep(output) || each === output,
      );
      const values = asked.map(([each, block]) =>
        oneOf(each, [traceArgument(block, "value", rest, child.scope)]),
      );
      return oneOf("outputs", values);
    });
  }

  private variable(name: string, path: Path): Signature | undefined {
    const block = this.node.code.variables.get(name);
    if (!block) return undefined;
    const type = traceType(expressionOf(block, "type"), path, this.scope);
    const value = this.valueOf(name, block, path);
    const typed = { ...oneOf("variable", [value], [type]), isAbsent: undefined };
    // An `optional` attribute may have a default, which is then among its strings.
    const whole = value.isAbsent ? { ...typed, strings: undefined } : typed;
    const isSensitive = literalOf(expressionOf(block, "sensitive")) === true;
    return isSensitive ? secret(whole) : whole;
  }

  private valueOf(name: string, block: Block, path: Path): Signature {
    const fallback = traceArgument(block, "default", path, this.scope);
    const hasDefault = block.attributes.has("default");
    if (this.caller) {
      const { module, call } = this.caller;
      if (!call.attributes.has(name)) return fallback;
      const passed = traceArgument(call, name, path, module.inside(call));
      return block.attributes.has("nullable") ? oneOf("nullable", [passed, fallback]) : passed;
    }
    const theDefault = `the default of ${code(`var.${name}`)}`;
    const given = this.context.given(name, path);
    if (!given) return unknown(hasDefault ? theDefault : code(`var.${name}`), [fallback]);
    return hasDefault && !given.isAlwaysGiven
      ? withUnused(given.value, fallback, theDefault)
      : given.value;
  }
}
