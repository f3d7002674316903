import { oncePer } from "@iam-radius/common";
import {
  encodeJson,
  external,
  fail,
  fixed,
  parameters,
  textOf,
  variadic,
  type Functions,
  type Text,
  type Value,
} from "@iam-radius/hcl";
import type { Files } from "../source/file-functions";
import { pathsIn } from "../source/file-tree";
import { joinPath, outwardsFrom, relativePath } from "../source/paths";
import { readVariables } from "../source/variable-files";

const { anything, string } = parameters;

const COMMANDS_THAT_NEED_VARIABLES = [
  "apply",
  "console",
  "destroy",
  "import",
  "plan",
  "push",
  "refresh",
];

/** Where a configuration is evaluated. An included one sees the folder of the unit that includes it. */
export type FunctionContext = {
  files: Files;
  folder: string;
  /** The unit, also within a file that `read_terragrunt_config` reads. */
  original: string;
  /** The folder of an included file. */
  includedFolder(name?: string): string;
  readConfiguration(path: string): Value;
  markAsRead(path: string): void;
  environmentVariable(name: string, fallback: Text | undefined): Value;
};

/** Many units read one variables file. */
const jsonOfVariables = oncePer<Map<string, Value>, Text>(encodeJson);

export function terragruntFunctions(context: FunctionContext): Functions {
  const { files, folder, original } = context;
  const { reading } = files;
  const { tree } = reading.repository;
  const top = tree.topOf(folder);
  const included = ([name]: string[]) => context.includedFolder(name);

  function findInParents([name = "terragrunt.hcl", fallback]: string[]): Value {
    const found = outwardsFrom(folder, top)
      .slice(1)
      .map((outer) => joinPath(outer, name))
      .find((path) => reading.bytes(path) ?? tree.list(path).files[0]);
    if (found === undefined && fallback === undefined) reading.miss(name);
    return found === undefined ? (fallback ?? fail()) : files.absolute(found);
  }

  function readConfiguration([fallback]: Value[], path: Text): Value {
    if (typeof path !== "string") return files.unread("read_terragrunt_config", path);
    const found = files.find(path) ?? files.find(`${path}/terragrunt.hcl`);
    if (found) return context.readConfiguration(found);
    if (fallback !== undefined) return fallback;
    reading.miss(files.resolve(path));
    return fail();
  }

  /** The file then counts among those that the unit reads, so a change to it reaches the unit. */
  function markAsRead(path: string): string {
    reading.paths.add(files.resolve(path));
    context.markAsRead(files.resolve(path));
    return path;
  }

  function markGlobAsRead(pattern: string): Value {
    const way = relativePath(top, files.resolve(pattern));
    return files
      .matching(files.absolute(top), way)
      .map((path) => markAsRead(files.absolute(joinPath(top, path))));
  }

  /** No command is run. Its script, and the settings that a script reads, mostly lie around the unit. */
  function command(args: Value[]): Value {
    const around = outwardsFrom(folder, top)
      .filter((outer) => outer !== top || outer === included([]))
      .flatMap((outer) => pathsIn(tree, outer))
      .filter((path) => /\.(?:json|ya?ml|toml|env)$/.test(path));
    const named = args.filter((arg) => typeof arg === "string");
    tree.prefetch?.(around);
    return external(
      "run_cmd",
      args,
      [...named, ...around.map((path) => files.absolute(path)).sort()].map((path) =>
        files.hashOf(path),
      ),
    );
  }

  return {
    find_in_parent_folders: variadic([], string, findInParents),
    get_aws_account_id: fixed([], () => external("get_aws_account_id")),
    get_env: variadic([string], textOf, ([fallback], name) =>
      context.environmentVariable(name, fallback),
    ),
    get_original_terragrunt_dir: fixed([], () => files.absolute(original)),
    get_parent_terragrunt_dir: variadic([], string, (name) => files.absolute(included(name))),
    get_path_from_repo_root: fixed([], () => relativePath(top, folder)),
    get_path_to_repo_root: fixed([], () => relativePath(folder, top)),
    get_repo_root: fixed([], () => files.absolute(top)),
    get_terraform_commands_that_need_vars: fixed([], () => COMMANDS_THAT_NEED_VARIABLES),
    get_terragrunt_dir: fixed([], () => files.absolute(folder)),
    mark_as_read: fixed([textOf], (path) => (typeof path === "string" ? markAsRead(path) : path)),
    mark_glob_as_read: fixed([string], markGlobAsRead),
    path_relative_from_include: variadic([], string, (name) =>
      relativePath(folder, included(name)),
    ),
    path_relative_to_include: variadic([], string, (name) => relativePath(included(name), folder)),
    read_terragrunt_config: variadic([textOf], anything, readConfiguration),
    read_tfvars_file: fixed([string], (path) => {
      const found = files.find(path);
      // A pipeline may write a file that the repository lacks, such as one with secrets.
      if (found === undefined) return files.unread("read_tfvars_file", path);
      return jsonOfVariables(readVariables(reading, found).values);
    }),
    run_cmd: variadic([], anything, command),
    sops_decrypt_file: fixed([textOf], (path) => files.unread("sops_decrypt_file", path)),
  };
}
