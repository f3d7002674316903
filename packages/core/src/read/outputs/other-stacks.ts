// Finds the stack whose outputs a `terraform_remote_state` or a Terragrunt `dependency` reads.
// What is read here does not count among the files of the reading stack: the reference check
// finds the readers of an output that changes.
import { cached, oncePer } from "@iam-radius/common";
import { bare, expressionOf, literalOf, type Value } from "@iam-radius/hcl";
import type { Environment } from "../environments/environment";
import { foldersUnder, pathsIn } from "../source/file-tree";
import { localInstance } from "../source/local-instance";
import { readModuleCode } from "../source/module-code";
import { MODULE_FILE } from "../source/module-file";
import { folderOf, isWithin, joinPath, relativePath } from "../source/paths";
import { Reading, type Repository } from "../source/repository";
import { assignmentsOfUnit, rootVariablesOf } from "../source/root-variables";
import {
  automaticVariableFiles,
  isAutomatic,
  isSample,
  VARIABLES_FILE,
} from "../source/variable-files";
import { workingFolderOf } from "../terragrunt/generate";
import { readUnit, UNIT_FILE } from "../terragrunt/unit";
import { outputsOf, type Outputs } from "./known-output";

const cachesOf = oncePer<
  Repository,
  { outputs: Map<string, Outputs | undefined>; paths: Map<string, string[]> }
>(() => ({ outputs: new Map(), paths: new Map() }));

/** Stacks that read each other in a circle get no outputs. */
function once(repository: Repository, key: string, find: () => Outputs | undefined) {
  const { outputs } = cachesOf(repository);
  return cached(outputs, key, () => {
    outputs.set(key, undefined);
    return find();
  });
}

/** The outputs of the unit in a folder, in the same environment as the unit that depends on it. */
export function outputsOfUnit(
  repository: Repository,
  folder: string,
  environment: Environment | undefined,
): Outputs | undefined {
  return once(repository, `unit ${folder} ${JSON.stringify(environment?.env)}`, () => {
    if (repository.text(joinPath(folder, UNIT_FILE)) === undefined) return undefined;
    // The config may give the other unit variables files that are not known here.
    if (repository.tree.stacks) return undefined;
    const unit = readUnit(repository, folder, environment);
    const { source = { folder, revision: undefined }, reading } = unit;
    const home = source.folder;
    if (!home || source.revision) return undefined;
    const settings = unit.moduleSettings((other) => outputsOfUnit(repository, other, environment));
    const origins = [...new Set([home, folder])].map((each) => ({ repository, folder: each }));
    const working = workingFolderOf(origins, folder, settings.generated);
    const assignments = assignmentsOfUnit(unit, settings, working, { reading, folder: home });
    return outputsOf(relativePath(repository.tree.topOf(folder), folder), (computeAttribute) =>
      localInstance(reading, readModuleCode(home, working.files, repository.parsed), {
        rootVariable: rootVariablesOf(assignments, settings, [], environment?.env),
        computeAttribute,
      }),
    );
  });
}

/**
 * The outputs of the one root module whose backend has this bucket and key. A module with named
 * variables files is not followed, since the key does not show which of them it is run with.
 */
export function outputsOfState(repository: Repository, from: string, config: Value) {
  const settings = bare(config);
  const [bucket, key] = ["bucket", "key"].map((name) =>
    settings instanceof Map ? settings.get(name) : undefined,
  );
  if (typeof bucket !== "string" || typeof key !== "string") return undefined;
  const { tree } = repository;
  const top = tree.topOf(from);
  return once(repository, `state ${top} ${bucket} ${key}`, (): Outputs | undefined => {
    const paths = cached(cachesOf(repository).paths, top, () =>
      foldersUnder(tree, top).flatMap((folder) => pathsIn(tree, folder)),
    );
    const mentioning = paths.filter(
      (path) => MODULE_FILE.test(path) && repository.text(path)?.includes(`"${key}"`),
    );
    const [code, ...others] = [...new Set(mentioning.map(folderOf))].flatMap((folder) => {
      const module = repository.module(folder);
      const setting = (name: string) => literalOf(expressionOf(module?.backend, name));
      return module && setting("key") === key && setting("bucket") === bucket ? module : [];
    });
    if (!code || others.length > 0 || tree.stacks) return undefined;
    const isNamed = (path: string) =>
      VARIABLES_FILE.test(path) && !isAutomatic(path) && !isSample(path);
    const mayBeItsOwn = (path: string) =>
      isWithin(code.folder, path) || !repository.module(folderOf(path));
    if (code.variables.size > 0 && paths.filter(isNamed).some(mayBeItsOwn)) return undefined;

    const reading = new Reading(repository);
    const files = automaticVariableFiles(repository, code.folder).map((file) => ({
      reading,
      file,
    }));
    return outputsOf(relativePath(top, code.folder), (computeAttribute) =>
      localInstance(reading, code, {
        rootVariable: rootVariablesOf(files, undefined, []),
        remoteState: (other) => outputsOfState(repository, code.folder, other),
        computeAttribute,
      }),
    );
  });
}
