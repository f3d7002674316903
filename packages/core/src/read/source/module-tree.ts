import { oncePer } from "@iam-radius/common";
import {
  expressionOf,
  literalOf,
  traversalOf,
  traversalsOf,
  type Body,
  type Expression,
} from "@iam-radius/hcl";
import { isLocalSource, type Outline, type Block as OutlineBlock } from "../code/outline";
import { LIMITS, overLimit } from "../limits";
import type { Declaration, ModuleCode } from "./module-code";
import { joinPath } from "./paths";

/** One call of a module. The same folder may be called several times. */
export type ModuleNode = {
  code: ModuleCode;
  outline: Outline;
  children: Map<string, ModuleNode>;
  caller?: { node: ModuleNode; call: Declaration };
};

/** A module's code, or why it is missing and what to do. */
export type Located = ModuleCode | { problem: string };

/** Finds the code of a call. `key` is the names of the calls that lead to it, with dots between. */
export type Locate = (
  key: string,
  call: Declaration,
  from: ModuleNode,
) => Located | Promise<Located>;

export function sourceOf(call: Declaration): string {
  const source = literalOf(expressionOf(call, "source"));
  return typeof source === "string" ? source : "";
}

export function addressOfKey(key: string): string {
  return `module.${key.replaceAll(".", ".module.")}`;
}

export function keyOfCall({ outline }: ModuleNode, name: string): string {
  return `${outline.prefix}module.${name}`
    .split(".")
    .filter((_, index) => index % 2 === 1)
    .join(".");
}

function traversalsInBody(body: Body): string[] {
  const own = [...body.attributes.values()].flatMap(({ expression }) => traversalsOf(expression));
  return [...own, ...body.blocks.flatMap(traversalsInBody)];
}

function dependsOn(block: Body): string[] {
  const list = expressionOf(block, "depends_on");
  return list?.kind === "tuple" ? list.items.flatMap((item) => traversalOf(item) ?? []) : [];
}

const outlineBlock = oncePer((block: Body): OutlineBlock => {
  const reads = [...block.attributes].map(([name, { expression }]): [string, string[]] => [
    name,
    traversalsOf(expression),
  ]);
  reads.push(["nested blocks", block.blocks.flatMap(traversalsInBody)]);
  const repetition = expressionOf(block, "for_each") ?? expressionOf(block, "count");
  return {
    // Sorted, so that none is taken for a mere prefix of the one before it.
    expressions: Object.fromEntries(
      reads.map(([name, references]) => [name, { references: references.sort() }]),
    ),
    repetition: repetition && traversalsOf(repetition),
    dependsOn: dependsOn(block),
  };
});

const outlineOutput = oncePer((output: Body) => ({
  reads: traversalsOf(expressionOf(output, "value")),
  dependsOn: dependsOn(output),
}));

const outlineLocal = oncePer<Expression, string[]>(traversalsOf);

function mapValues<A, B>(map: Map<string, A>, change: (value: A) => B): Map<string, B> {
  return new Map(Array.from(map, ([name, value]) => [name, change(value)]));
}

const outlineOfCode = oncePer((code: ModuleCode) => ({
  resources: mapValues(code.resources, outlineBlock),
  outputs: mapValues(code.outputs, outlineOutput),
  locals: mapValues(code.locals, outlineLocal),
}));

/** An outline that is built on first use, since many modules are read only for an output or their environments. */
class SourceOutline implements Outline {
  readonly modules = new Map<string, Outline>();
  readonly variables = {};

  constructor(
    private readonly code: ModuleCode,
    readonly prefix: string,
    readonly isLocal: boolean,
    readonly caller?: Outline["caller"],
  ) {}

  get resources() {
    return outlineOfCode(this.code).resources;
  }

  get outputs() {
    return outlineOfCode(this.code).outputs;
  }

  get locals() {
    return outlineOfCode(this.code).locals;
  }
}

function callsItself(node: ModuleNode | undefined, code: ModuleCode): boolean {
  return node !== undefined && (node.code === code || callsItself(node.caller?.node, code));
}

/** The root module and all that it calls. */
export class ModuleTree {
  readonly root: ModuleNode;
  readonly nodes: ModuleNode[] = [];
  /** Why the code of a call is missing, by the call's key. */
  readonly missing = new Map<string, string>();

  private constructor(code: ModuleCode) {
    this.root = {
      code,
      outline: new SourceOutline(code, "", true),
      children: new Map(),
    };
    this.nodes.push(this.root);
  }

  /** The calls at each depth are located together, so that their packages are fetched in parallel. */
  static async load(code: ModuleCode, locate: Locate): Promise<ModuleTree> {
    const tree = new ModuleTree(code);
    for (let done = 0; done < tree.nodes.length;) {
      const calls = tree.nodes
        .slice(done)
        .flatMap((node) => Array.from(node.code.calls, ([name, call]) => ({ node, name, call })));
      done = tree.nodes.length;
      if (done + calls.length > LIMITS.sourceInstances) throw overLimit("sourceInstances");
      const located = await Promise.all(
        calls.map(async (each) => ({
          ...each,
          code: await locate(keyOfCall(each.node, each.name), each.call, each.node),
        })),
      );
      for (const each of located) tree.addCall(each.node, each.name, each.call, each.code);
    }
    return tree;
  }

  /** A tree with only the local modules, which `moduleIn` reads. */
  static local(code: ModuleCode, moduleIn: (folder: string) => ModuleCode | undefined): ModuleTree {
    const tree = new ModuleTree(code);
    for (const node of tree.nodes) {
      if (tree.nodes.length > LIMITS.sourceInstances) throw overLimit("sourceInstances");
      for (const [name, call] of node.code.calls) {
        const source = sourceOf(call);
        const child = isLocalSource(source) && moduleIn(joinPath(node.code.folder, source));
        if (child) tree.addCall(node, name, call, child);
      }
    }
    return tree;
  }

  private addCall(node: ModuleNode, name: string, call: Declaration, code: Located): void {
    const address = `${node.outline.prefix}module.${name}`;
    if ("problem" in code || callsItself(node, code)) {
      const problem = "problem" in code ? code.problem : "It calls itself. Check the source.";
      this.missing.set(keyOfCall(node, name), problem);
      return;
    }
    const isLocal = node.outline.isLocal && isLocalSource(sourceOf(call));
    const caller = { module: node.outline, call: outlineBlock(call) };
    const outline = new SourceOutline(code, `${address}.`, isLocal, caller);
    const child = { code, outline, children: new Map(), caller: { node, call } };
    node.outline.modules.set(name, outline);
    node.children.set(name, child);
    this.nodes.push(child);
  }
}
