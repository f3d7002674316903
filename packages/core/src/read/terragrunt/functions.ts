import { required, text, type Functions } from "../hcl/operands";
import { outside } from "../hcl/symbols";
import { FAILURE, identityOf, type Hcl } from "../hcl/values";
import type { Files } from "../source/file-functions";
import { pathsIn } from "../source/file-tree";
import { joinPath, outwardsFrom, relativePath } from "../source/paths";
import { readVariables } from "../source/variable-files";

/** Where a configuration is evaluated. An included one sees the folder of the unit that includes it. */
export type Setting = {
  files: Files;
  folder: string;
  /** The unit, also within a file that `read_terragrunt_config` reads. */
  original: string;
  /** The folder of an included file. */
  includedFolder(name?: string): string;
  readConfiguration(path: string): Hcl;
};

export function terragruntFunctions(setting: Setting): Functions {
  const { files, folder, original } = setting;
  const { reading } = files;
  const { tree } = reading.repository;
  const top = tree.topOf(folder);
  const included = (name: Hcl | undefined) =>
    setting.includedFolder(name === undefined ? undefined : text(name));

  function findInParents([name = "terragrunt.hcl", fallback]: Hcl[]): Hcl {
    const found = outwardsFrom(folder, top)
      .slice(1)
      .map((outer) => joinPath(outer, text(name)))
      .find((path) => reading.bytes(path) ?? tree.list(path).files[0]);
    if (found === undefined && fallback === undefined) reading.miss(text(name));
    return found === undefined ? required(fallback) : files.absolute(found);
  }

  /** No command is run. Its script, and the settings that a script reads, mostly lie around the unit. */
  function command(args: Hcl[]): Hcl {
    const around = outwardsFrom(folder, top)
      .filter((outer) => outer !== top || outer === included(undefined))
      .flatMap((outer) => pathsIn(tree, outer))
      .filter((path) => /\.(?:json|ya?ml|toml|env)$/.test(path))
      .map((path) => files.absolute(path));
    const named = args.filter((arg) => typeof arg === "string");
    return outside(
      "run_cmd",
      args,
      [...named, ...around.sort()].map((path) => files.hashOf(path)),
    );
  }

  return {
    find_in_parent_folders: findInParents,
    get_aws_account_id: () => outside("get_aws_account_id"),
    get_env: ([name, fallback]) => fallback ?? outside(`get_env(${text(name)})`),
    get_original_terragrunt_dir: () => files.absolute(original),
    get_parent_terragrunt_dir: ([name]) => files.absolute(included(name)),
    get_path_from_repo_root: () => relativePath(top, folder),
    get_path_to_repo_root: () => relativePath(folder, top),
    get_repo_root: () => files.absolute(top),
    get_terragrunt_dir: () => files.absolute(folder),
    path_relative_from_include: ([name]) => relativePath(folder, included(name)),
    path_relative_to_include: ([name]) => relativePath(included(name), folder),
    read_terragrunt_config: ([path, fallback]) => {
      if (typeof path !== "string") return files.unread("read_terragrunt_config", required(path));
      const found = files.find(path) ?? files.find(`${path}/terragrunt.hcl`);
      if (found) return setting.readConfiguration(found);
      if (fallback === undefined) reading.miss(files.resolve(path));
      return required(fallback);
    },
    read_tfvars_file: ([path]) => {
      const found = files.find(text(path));
      if (!found) throw FAILURE;
      return identityOf(readVariables(reading, found).values);
    },
    run_cmd: command,
    sops_decrypt_file: ([path]) => files.unread("sops_decrypt_file", required(path)),
  };
}
