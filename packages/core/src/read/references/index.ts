// The reference check: the second of the two checks behind `safe` for code without a plan.
// It uses the syntax tree alone, so a bug in the evaluator cannot hide an edit from it.
// This folder traces one version of a stack, and `compare.ts` compares two.
import { isDefined } from "@iam-radius/common";
import { blocksOf, expressionOf, literalOf, traversalOf, type Block } from "@iam-radius/hcl";
import { withoutKeys } from "../../model/address";
import type { References, Trace } from "../../model/code";
import { shortHashOf } from "../../model/hash";
import { mover } from "../../model/moves";
import { mayDecideAccess } from "../arguments/other-providers";
import { ignoredArguments } from "../source/arguments";
import type { ModuleTree } from "../source/module-tree";
import { joinPath, relativePath } from "../source/paths";
import type { Repository } from "../source/repository";
import { joined, traceArgument, traceArguments } from "./bodies";
import { DecidingArguments, type Decides } from "./deciding";
import { exportsOf, outputKey, stateKeysOf } from "./exports";
import { TracedFiles } from "./files";
import { givenValues, type GivenTo } from "./given-values";
import { TracedModule } from "./module-scope";
import { combined, unknown, type Signature } from "./signature";
import { TracedConfiguration } from "./terragrunt-scope";

export type StackToTrace = GivenTo & {
  repository: Repository;
  tree: ModuleTree;
  /** Its folder, and the folder that places are told from. */
  folder: string;
  top: string;
  isTerragrunt: boolean;
  moves?: [from: string, to: string][];
};

const LIFECYCLE = /^(?:replace_triggered_by|create_before_destroy|action_trigger|destroy)$/;
/** The parts of a Terragrunt file that reach the stack through its variables, or not at all. */
const NOT_OF_THE_APPLY = /^(?:locals|inputs|dependency|dependencies|feature|remote_state|errors)$/;

function toTrace(signature: Signature, decides?: Decides): Trace {
  const { text, inexact, branches, imports } = signature;
  return {
    hash: shortHashOf(text),
    inexact,
    branches: branches && [shortHashOf(branches.text), branches.choosingBy],
    imports,
    concern:
      decides === "tag" || decides === "encryption" || decides === "shape" ? decides : undefined,
  };
}

/** Collects the traces of one stack. */
class Tracer {
  readonly blocks: References["blocks"] = {};
  readonly exports = new Map<string, Signature>();

  constructor(private readonly deciding: DecidingArguments) {}

  add(
    address: string,
    parts: Map<string, Signature>,
    decides?: (name: string) => Decides | undefined,
  ) {
    for (const [name, part] of parts)
      (this.blocks[address] ??= {})[name] = toTrace(part, decides?.(name));
  }

  addExport(key: string, value: Signature): void {
    this.exports.set(key, combined("export", [this.exports.get(key), value].filter(isDefined)));
  }

  addModule(module: TracedModule): void {
    const { code, outline } = module.node;
    for (const [name, block] of code.resources) this.addResource(module, name, block);
    for (const block of code.providers.filter(({ labels }) => mayDecideAccess(labels[0] ?? ""))) {
      const name = [block.labels[0], traversalOf(expressionOf(block, "alias"))].filter(isDefined);
      const parts = traceArguments(block, module.inside(block));
      const decides = (argument: string) => (argument.endsWith("_tags") ? "tag" : undefined);
      this.add(`${outline.prefix}provider.${name.join(".")}`, parts, decides);
    }
    for (const block of code.otherBlocks) {
      const address = outline.prefix + [block.type, ...block.labels].join(".");
      const content = joined(traceArguments(block, module.inside(block)));
      const what = unknown("a kind of block that is not understood", [content]);
      this.add(address, new Map([["", what]]));
    }
    for (const [name, call] of code.calls) {
      const child = module.child(name);
      if (child) this.addModule(child);
      else
        this.add(
          `${outline.prefix}module.${name}`,
          traceArguments(call, module.inside(call), isInput),
        );
    }
  }

  private addResource(module: TracedModule, name: string, block: Block): void {
    const { deciding } = this;
    const type = name.slice(0, name.lastIndexOf("."));
    const scope = module.inside(block);
    for (const [key, value] of exportsOf(type, block, scope)) this.addExport(key, value);
    if (!deciding.canDecide(type, block)) return;

    const runs = blocksOf(block, "provisioner").length > 0;
    const concerns = new Map<string, Decides>();
    const parts = traceArguments(block, scope, (path) => {
      const [top = ""] = path;
      const decides = runs && top.startsWith("triggers") ? "runs" : deciding.at(type, block, path);
      if (decides && (!concerns.has(top) || grantsOnCreation(decides))) concerns.set(top, decides);
      return decides !== undefined;
    });
    const isOff = (argument: string) => literalOf(expressionOf(block, argument)) === false;
    const grants = [...concerns].some(
      ([each, decides]) => grantsOnCreation(decides) && !isOff(each),
    );
    const [lifecycle] = blocksOf(block, "lifecycle");
    if (grants || deciding.asWhole(type)) {
      const repetitions = [...module.repetitions, module.repetitionOf(block)].filter(isDefined);
      const repeatedBy = block.attributes.has("for_each") ? "for_each" : "count";
      const instances = combined("instances", repetitions);
      // An argument of a block that has no instance with these values was not compared at all.
      for (const [each, part] of parts)
        parts.set(each, { ...part, inexact: part.inexact ?? instances.inexact });
      if (repetitions.length > 0) parts.set(repeatedBy, instances);
      const own =
        lifecycle && traceArguments(lifecycle, scope, ([each = ""]) => LIFECYCLE.test(each));
      if (own?.size) parts.set("lifecycle", joined(own));
    }

    const address = module.node.outline.prefix + name;
    this.add(address, parts, (argument) => concerns.get(argument));
    const ignored = ignoredArguments(lifecycle).map((each) => each.split(/[.[]/)[0]);
    for (const [argument, trace] of Object.entries(this.blocks[address] ?? {})) {
      if (concerns.has(argument) && (ignored.includes(argument) || ignored.includes("all")))
        trace.ignored = true;
    }
  }
}

const isInput = ([name]: string[]) => name !== "depends_on" && name !== "providers";

const grantsOnCreation = (decides: Decides) => !/^(?:tag|encryption|shape)$/.test(decides);

/** `paths` are the files that the stack may read, with any values of its variables. */
export async function traceStack(
  stack: StackToTrace,
): Promise<{ references: References; paths: Set<string> }> {
  const { repository, tree, folder, top } = stack;
  const paths = new Set<string>();
  const files = new TracedFiles(repository, [...new Set([tree.root.code.folder, folder])], paths);
  const layers = stack.isTerragrunt
    ? new TracedConfiguration(files, joinPath(folder, "terragrunt.hcl"), stack.run).layers
    : [];
  const moveBack = mover(stack.moves?.map(([from, to]) => [withoutKeys(to), withoutKeys(from)]));
  const root = new TracedModule(tree.root, {
    files,
    folder,
    given: givenValues(files, layers, stack),
    workspace: stack.run.workspace,
    firstAddress: moveBack,
  });

  const types = tree.nodes.flatMap(({ code }) =>
    Array.from(code.resources.values(), ({ labels }) => labels[0] ?? ""),
  );
  const tracer = new Tracer(await DecidingArguments.for(types));
  tracer.addModule(root);
  for (const { body, scope, path } of layers) {
    const parts = traceArguments(body, scope, ([name = ""]) => !NOT_OF_THE_APPLY.test(name));
    tracer.add(relativePath(top, path), parts);
  }
  for (const [name, output] of tree.root.code.outputs) {
    const value = traceArgument(output, "value", [], root.scope);
    for (const state of stateKeysOf(tree.root.code.backend, root.scope))
      tracer.addExport(outputKey(state, relativePath(top, folder), name), value);
  }
  const exports = Array.from(tracer.exports, ([key, value]) => [key, toTrace(value)] as const);
  return { references: { blocks: tracer.blocks, exports: Object.fromEntries(exports) }, paths };
}
