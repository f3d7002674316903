import { cached, groupBy, sortedBy } from "@iam-radius/common";
import type { InputFile } from "../../model/input";
import { InputError } from "../../model/input-error";
import { objectOf, objectsOf, parsedOrUndefined, textOf } from "../../model/json";
import { isLocalSource } from "../code/outline";
import { decode } from "../files/decode";
import { Evaluator, type Files } from "../hcl/evaluate";
import { parseFile, parseTemplate } from "../hcl/parser";
import type { Expression } from "../hcl/syntax";
import { fromPlain, type Hcl } from "../hcl/values";
import { OPAQUE } from "../keep";
import { naming } from "../refusals";
import type { RawInput } from "../secrets/marked";
import { evaluateSource } from "./evaluate-source";
import { readModuleCode, type ModuleCode, type SourceFile } from "./module-code";
import { ModuleTree, sourceOf } from "./module-tree";
import { baseName, folderOf, joinPath } from "./paths";
import { lockedVersion } from "./source-providers";

/** The other files that were given, which the source may read. */
class Neighbours {
  readonly used = new Set<InputFile>();
  private readonly byPath: Map<string, InputFile>;
  private readonly templates = new Map<string, Expression | undefined>();

  constructor(private readonly all: InputFile[]) {
    this.byPath = new Map(all.map((file) => [joinPath(file.name), file]));
  }

  text(path: string): string | undefined {
    const file = this.byPath.get(joinPath(path));
    if (file) this.used.add(file);
    return file && decode(file.bytes).replaceAll("\r\n", "\n");
  }

  /** `path.module` starts with a slash; any other path starts at the root module. */
  filesFor(root: string): Files {
    const resolve = (path: string) => (path.startsWith("/") ? path : joinPath(root, path));
    const parse = (text: string | undefined) =>
      text === undefined ? undefined : parseTemplate(text);
    return {
      text: (path) => this.text(resolve(path)),
      template: (path) =>
        cached(this.templates, resolve(path), () => parse(this.text(resolve(path)))),
    };
  }

  /** In Terraform's order. Any other `.tfvars` counts if it is the only one, as if `-var-file` named it. */
  variableFiles(root: string): string[] {
    const names = this.all
      .map(({ name }) => name)
      .filter((name) => /\.tfvars(?:\.json)?$/.test(name))
      .sort();
    const inRoot = names.filter((name) => folderOf(name) === root);
    const standard = inRoot.filter((name) => baseName(name).startsWith("terraform.tfvars"));
    const named = names.filter((name) => !/(?:^|\/)terraform\.tfvars|\.auto\.tfvars/.test(name));
    return [
      ...standard,
      ...inRoot.filter((name) => name.includes(".auto.tfvars")),
      ...(named.length === 1 ? named : []),
    ];
  }
}

function rootVariables(
  root: string,
  neighbours: Neighbours,
  evaluator: Evaluator,
): Map<string, Hcl> {
  const entries = neighbours.variableFiles(root).flatMap((name): [string, Hcl][] => {
    const text = neighbours.text(name) ?? "";
    if (name.endsWith(".json")) {
      return Object.entries(objectOf(parsedOrUndefined(text))).map(([variable, value]) => [
        variable,
        fromPlain(value),
      ]);
    }
    const { attributes } = parseFile(text);
    return Array.from(attributes, ([variable, { expression }]) => [
      variable,
      evaluator.valueOf(expression, () => OPAQUE),
    ]);
  });
  return new Map(entries);
}

async function readRoot(
  label: string,
  root: ModuleCode,
  folders: Map<string, ModuleCode>,
  neighbours: Neighbours,
): Promise<RawInput> {
  const manifest = parsedOrUndefined(
    neighbours.text(joinPath(root.folder, ".terraform/modules/modules.json")) ?? "",
  );
  const installed = new Map(
    objectsOf(objectOf(manifest).Modules).map(({ Key, Dir }) => [Key, textOf(Dir)]),
  );
  const tree = new ModuleTree(root, (key, source, from) => {
    if (isLocalSource(source)) return folders.get(joinPath(from.folder, source));
    const folder = installed.get(key);
    return folder ? folders.get(joinPath(root.folder, folder)) : undefined;
  });

  const evaluator = new Evaluator(neighbours.filesFor(root.folder));
  const input = await evaluateSource(label, tree, {
    evaluator,
    rootVariables: rootVariables(root.folder, neighbours, evaluator),
  });
  const [error] = root.errors;
  if (error && input.resources.length === 0 && root.calls.size === 0) {
    throw new InputError(
      "malformed",
      `is not valid Terraform source, from ${error} on. \`terraform validate\` says why.`,
    );
  }
  const lockFile = neighbours.text(joinPath(root.folder, ".terraform.lock.hcl"));
  const isTofu =
    lockFile?.includes("registry.opentofu.org") ||
    Object.keys(root.hashes).some((name) => name.endsWith(".tofu"));
  return {
    ...input,
    providerVersion: lockedVersion(lockFile),
    tool: isTofu ? { name: "opentofu" } : undefined,
  };
}

function labelOf(folder: string, files: SourceFile[]): string {
  if (folder !== ".") return folder;
  return files.length === 1 && files[0] ? files[0].name : "*.tf";
}

/** Gives an input for each folder that no other calls as a module, and the other files that they read. */
export async function readFolders(
  sources: InputFile[],
  others: InputFile[],
): Promise<{ inputs: RawInput[]; used: Set<InputFile> }> {
  const neighbours = new Neighbours(others);
  const files = groupBy(sources, ({ name }) => folderOf(name));
  const folders = new Map<string, ModuleCode>();
  for (const [folder, own] of files) {
    folders.set(folder, await naming(labelOf(folder, own), () => readModuleCode(folder, own)));
  }
  const called = new Set(
    [...folders.values()].flatMap(({ folder, calls }) =>
      Array.from(calls.values(), (call) => joinPath(folder, sourceOf(call))).filter(
        (target) => target !== folder,
      ),
    ),
  );
  const roots = [...folders.values()].filter(
    ({ folder }) => !called.has(folder) && !/(?:^|\/)\.terraform\//.test(folder),
  );

  const inputs: RawInput[] = [];
  for (const root of sortedBy(
    roots.length > 0 ? roots : folders.values(),
    ({ folder }) => folder,
  )) {
    const label = labelOf(root.folder, files.get(root.folder) ?? []);
    inputs.push(await naming(label, () => readRoot(label, root, folders, neighbours)));
  }
  return { inputs, used: neighbours.used };
}

/** Code that came under another name than `.tf`, or as part of a paste, is a root module by itself. */
export async function readLooseCode(label: string, file: SourceFile): Promise<RawInput> {
  return readRoot(label, readModuleCode(".", [file]), new Map(), new Neighbours([]));
}
