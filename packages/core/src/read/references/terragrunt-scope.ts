// What the names and functions in a Terragrunt file stand for.
import { cached, code, isDefined } from "@iam-radius/common";
import { blocksOf, expressionOf, type Block, type Body, type Expression } from "@iam-radius/hcl";
import type { RunSettings } from "../environments/environment";
import { folderOf, joinPath, outwardsFrom, relativePath } from "../source/paths";
import { joined, traceArgument, traceArguments } from "./bodies";
import { outputKey } from "./exports";
import { ROOTED, rooted, TracedFiles } from "./files";
import { Scope } from "./scope";
import {
  ABSENT,
  combined,
  constant,
  isLiteralStep,
  oneOf,
  stringsOf,
  unknown,
  type Path,
  type Signature,
} from "./signature";
import { trace } from "./trace";
import { valueInFile } from "./variables-file";

/** Files may read each other in a circle. */
const DEEPEST = 8;

/** One Terragrunt file. `child` is the file that includes it. */
export class TracedConfiguration {
  readonly body: Body;
  readonly scope: Scope;
  /** The folder that its functions start from. */
  private readonly folder: string;
  private readonly opened = new Map<string, TracedConfiguration>();
  private included?: Map<Block, TracedConfiguration[]>;

  constructor(
    private readonly unitFiles: TracedFiles,
    readonly path: string,
    private readonly run: RunSettings,
    private readonly depth = 0,
    private readonly child?: TracedConfiguration,
  ) {
    const { repository, paths } = unitFiles;
    this.body = repository.hcl(repository.text(path) ?? "");
    this.folder = folderOf((child ?? this).path);
    this.scope = new Scope(
      new TracedFiles(repository, [...new Set([this.folder, folderOf(path)])], paths),
      (name, part) => this.resolve(name, part),
      (name, args, part, scope) => this.call(name, args, part, scope),
    );
  }

  /** The files that it may include, itself, and the file that a stack writes beside it. */
  get layers(): TracedConfiguration[] {
    const path = joinPath(this.folder, "terragrunt.autoinclude.hcl");
    const isThere = !this.child && this.unitFiles.repository.text(path) !== undefined;
    const beside = isThere ? this.open(path, this) : undefined;
    return [...[...this.includes.values()].flat(), this, beside].filter(isDefined);
  }

  private get includes(): Map<Block, TracedConfiguration[]> {
    if (this.included) return this.included;
    this.included = new Map();
    for (const block of this.child ? [] : blocksOf(this.body, "include")) {
      const paths = this.scope.files.matching(traceArgument(block, "path", [], this.scope));
      this.included.set(block, paths.map((path) => this.open(path, this)).filter(isDefined));
    }
    return this.included;
  }

  private open(path: string, child?: TracedConfiguration): TracedConfiguration | undefined {
    if (this.depth >= DEEPEST) return undefined;
    return cached(
      this.opened,
      `${path} ${!child}`,
      () => new TracedConfiguration(this.unitFiles, path, this.run, this.depth + 1, child),
    );
  }

  /** What another file sees of this one. */
  private exposed([name, ...path]: Path): Signature {
    if (name === "locals") return this.scope.resolve("local", path);
    if (name === "dependency") return this.scope.resolve(name, path);
    if (name && expressionOf(this.body, name))
      return traceArgument(this.body, name, path, this.scope);
    const isAsked = ([each]: string[]) => !name || !isLiteralStep(name) || each === name;
    return joined(traceArguments(this.body, this.scope, isAsked));
  }

  private resolve(root: string, path: Path): Signature | undefined {
    const [name, ...rest] = path;
    const isAsked = (each: string | undefined) => !name || !isLiteralStep(name) || each === name;
    if (root === "local") {
      const locals = blocksOf(this.body, "locals").flatMap(({ attributes }) => [...attributes]);
      const asked = locals.filter(([each]) => isAsked(each));
      const values = asked.map(([each, { expression }]) =>
        oneOf(each, [trace(expression, rest, this.scope)]),
      );
      return values.length > 0 ? oneOf("locals", values) : ABSENT;
    }
    if (root === "include") {
      const values = [...this.includes].flatMap(([{ labels }, files]) =>
        labels.length === 0 || isAsked(labels[0])
          ? files.map((file) => file.exposed(labels.length === 0 ? path : rest))
          : [],
      );
      return oneOf("include", values);
    }
    if (root === "values") {
      const file = this.open(joinPath(this.folder, "terragrunt.values.hcl"));
      if (file) this.unitFiles.paths.add(file.path);
      return file?.exposed(path);
    }
    if (root !== "dependency" && root !== "feature") return undefined;
    const declared = (this.child ?? this).layers.flatMap((file) =>
      blocksOf(file.body, root)
        .filter(({ labels }) => isAsked(labels[0]))
        .map((block) => file.ofBlock(block, rest)),
    );
    return combined(root, declared);
  }

  /** A feature flag can be set for a run, and a dependency's outputs are in another state. */
  private ofBlock(block: Block, path: Path): Signature {
    const isMock = ([name = ""]: string[]) => name.startsWith("mock_");
    const own = joined(traceArguments(block, this.scope, (each) => !isMock(each)));
    const value = unknown(code(`${block.type}.${block.labels[0]}`), [
      own,
      constant(path.join(" ")),
    ]);
    if (block.type === "feature") return value;
    const { top } = this.unitFiles;
    const imports = stringsOf(traceArgument(block, "config_path", [], this.scope)).map((text) => {
      const folder = text.startsWith(ROOTED)
        ? joinPath(text.slice(ROOTED.length))
        : joinPath(this.folder, text);
      return outputKey("*", text.startsWith("*") ? "*" : relativePath(top, folder), path[1]);
    });
    return { ...value, imports };
  }

  private call(name: string, args: Expression[], path: Path, scope: Scope): Signature | undefined {
    const wholes = () => args.map((arg) => trace(arg, [], scope));
    switch (name) {
      case "get_env": {
        const variable = stringsOf(wholes()[0] ?? ABSENT).join();
        const value = new Map(Object.entries(this.run.env ?? {})).get(variable);
        if (value !== undefined) return constant(value);
        return unknown(`the environment variable ${code(variable)}`, wholes());
      }
      case "jsondecode": {
        const [inner] = args;
        const [file] =
          inner?.kind === "call" && inner.name === "read_tfvars_file" ? inner.args : [];
        return file && this.inVariablesFile(trace(file, [], scope), path, scope);
      }
      case "run_cmd":
        return unknown("the output of `run_cmd`", wholes());
      case "get_aws_account_id":
      case "get_aws_account_alias":
      case "get_aws_caller_identity_arn":
      case "get_aws_caller_identity_user_id":
        // The evaluation cannot tell which file or branch such a value chooses.
        return { ...combined(name, []), assigned: code(`${name}()`) };
      case "get_terragrunt_dir":
        return rooted(this.folder);
      case "get_parent_terragrunt_dir":
        return oneOf(
          name,
          (this.child ? [this] : this.layers).map((each) => rooted(folderOf(each.path))),
        );
      case "get_repo_root":
      case "get_path_to_repo_root":
        return rooted(this.unitFiles.top);
      case "find_in_parent_folders":
        return this.inParentFolders(wholes());
      case "mark_as_read":
        return wholes()[0];
      case "read_terragrunt_config": {
        const [file, fallback] = args;
        if (!file) return undefined;
        const read = scope.files.read(trace(file, [], scope), (each) =>
          this.open(each)?.exposed(path),
        );
        return fallback ? oneOf(name, [read, trace(fallback, path, scope)]) : read;
      }
      default:
        return undefined;
    }
  }

  /** One variable of a file. A file that the repository lacks is supplied by the pipeline, with any values. */
  private inVariablesFile(name: Signature, [variable, ...path]: Path, scope: Scope): Signature {
    const { files } = scope;
    const isThere = files.matching(name).some((file) => files.repository.text(file) !== undefined);
    if (!isThere) return unknown("a variables file that is not in the repository", [name]);
    if (variable === undefined || !isLiteralStep(variable)) return files.read(name);
    return files.read(name, (file) => valueInFile(files, file, variable, path) ?? ABSENT);
  }

  /** The nearest file of that name, or for a name that is not known, each that fits. */
  private inParentFolders(args: Signature[]): Signature {
    const { repository, top, paths } = this.unitFiles;
    const folders = outwardsFrom(this.folder, top).slice(1);
    const strings = stringsOf(args[0] ?? constant("terragrunt.hcl")).flatMap((name) => {
      const candidates = folders.map((folder) => joinPath(folder, name));
      if (name.includes("*")) return candidates;
      const isThere = (path: string) =>
        repository.text(path) !== undefined || repository.tree.list(path).files.length > 0;
      const at = candidates.findIndex(isThere);
      for (const path of at < 0 ? candidates : candidates.slice(0, at)) paths.add(path);
      return candidates[at] ?? [];
    });
    return { ...combined("parent", args), strings: strings.map((path) => ROOTED + path) };
  }
}
