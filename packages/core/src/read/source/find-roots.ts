import { groupBy, isDefined, sortedBy } from "@iam-radius/common";
import { isLocalSource } from "../code/outline";
import { readUnit, UNIT_FILE, type Unit } from "../terragrunt/unit";
import { pathsIn } from "./file-tree";
import type { ModuleCode, SourceFile } from "./module-code";
import { MODULE_FILE } from "./module-file";
import { sourceOf } from "./module-tree";
import { baseName, folderOf, joinPath, outwardsFrom } from "./paths";
import { Reading, type Repository } from "./repository";
import {
  automaticVariableFiles,
  isShared,
  readVariables,
  variantsOf,
  VARIABLES_FILE,
} from "./variable-files";

/** One stack. */
export type Root = {
  folder: string;
  variableFiles: string[];
  /** The variables file, or the folder of them, that sets it apart from others of its folder. */
  variant?: string;
  unit?: Unit;
  /** Its code, where that lies in no folder. */
  files?: SourceFile[];
};

/** All that may make a stack, below one folder. Only the units are parsed. */
export type Survey = { modules: string[]; units: Unit[]; variableFiles: string[] };

export function survey(repository: Repository, folders: string[]): Survey {
  const paths = folders.flatMap((folder) => pathsIn(repository.tree, folder));
  const modules = new Set(paths.filter((path) => MODULE_FILE.test(path)).map(folderOf));
  const all = folders
    .filter((folder) => repository.tree.list(folder).files.includes(UNIT_FILE))
    .map((folder) => readUnit(repository, folder));
  const included = new Set(all.flatMap(({ includes }) => includes));
  return {
    modules: [...modules],
    units: all.filter(
      ({ folder, source }) =>
        !included.has(joinPath(folder, UNIT_FILE)) && (source ?? modules.has(folder)),
    ),
    // Outside a module's own folder, even `terraform.tfvars` has to be named.
    variableFiles: paths
      .filter((path) => VARIABLES_FILE.test(path))
      .filter(
        (path) =>
          !modules.has(folderOf(path)) ||
          !automaticVariableFiles(repository, folderOf(path)).includes(path),
      )
      .sort(),
  };
}

function calledBy({ folder, calls }: ModuleCode): string[] {
  return Array.from(calls.values(), sourceOf)
    .filter(isLocalSource)
    .map((source) => joinPath(folder, source))
    .filter((target) => target !== folder);
}

/** The module around a variables file. A folder that only declares variables, for others to link to, is none. */
export function homeOf(
  repository: Repository,
  modules: string[],
  path: string,
): string | undefined {
  const around = outwardsFrom(folderOf(path), repository.tree.topOf(folderOf(path)));
  return around.find((folder) => {
    const code = modules.includes(folder) ? repository.module(folder) : undefined;
    return code && code.resources.size + code.calls.size > 0;
  });
}

/** `billing` for `variables/prod/billing.tfvars`. */
const stemOf = (path: string) => baseName(path).replace(VARIABLES_FILE, "");

/**
 * A file belongs to the module around it. One outside every module belongs to the module that it
 * is named after, or else to each that has all its variables.
 */
function variableFilesBy(repository: Repository, { modules, variableFiles }: Survey) {
  const byModule = groupBy(variableFiles, (path) => homeOf(repository, modules, path));
  const namesIn = (path: string) => [...readVariables(new Reading(repository), path).values.keys()];
  const moduleNames = new Set(modules.map(baseName));
  return ({ folder, variables }: ModuleCode): string[] => {
    const isDeclared = (name: string) => variables.has(name);
    const isNear = (path: string) =>
      folderOf(path) === "." ||
      repository.tree.topOf(folderOf(path)) === repository.tree.topOf(folder);
    const fits = (path: string) =>
      moduleNames.has(stemOf(path)) && !isShared(path)
        ? stemOf(path) === baseName(folder)
        : namesIn(path).every(isDeclared);
    const mayFit = (path: string) => namesIn(path).some(isDeclared);
    return [
      ...(byModule.get(folder) ?? []).filter(mayFit),
      ...(byModule.get(undefined) ?? []).filter(
        (path) => isNear(path) && mayFit(path) && fits(path),
      ),
    ];
  };
}

/** An environment that has a folder to itself stays the same stack when a file is added there. */
function variantName(named: string[], variants: string[][]): string {
  const leadOf = (files: string[]) => files.at(-1) ?? ".";
  const folder = folderOf(leadOf(named));
  const inFolder = variants.filter((files) => folderOf(leadOf(files)) === folder);
  return inFolder.length === 1 && named.some((path) => isShared(path) && folderOf(path) === folder)
    ? folder
    : leadOf(named);
}

/**
 * The stacks among the folders of `among`, which must hold every caller of each. A folder is one
 * if nothing calls it as a module, or if it has a state of its own.
 */
export function findRoots(repository: Repository, found: Survey, among = found.modules): Root[] {
  const codes = among.map((folder) => repository.module(folder)).filter(isDefined);
  const called = new Set([
    ...codes.flatMap(calledBy),
    ...found.units.map(({ source }) => source?.folder),
  ]);
  const ofUnits = new Set(found.units.map(({ folder }) => folder));
  const plain = codes.filter(({ folder }) => !ofUnits.has(folder));
  const uncalled = plain.filter(({ folder, backend }) => !called.has(folder) || backend);
  const isCycle = uncalled.length === 0 && found.units.length === 0;
  const filesOf = variableFilesBy(repository, found);

  const roots = (isCycle ? plain : uncalled).flatMap((code) => {
    const variants = variantsOf(filesOf(code));
    return variants.map((named): Root => ({
      folder: code.folder,
      variableFiles: [...automaticVariableFiles(repository, code.folder), ...named],
      variant: variants.length > 1 ? variantName(named, variants) : undefined,
    }));
  });
  const units = found.units.map((unit): Root => ({ folder: unit.folder, variableFiles: [], unit }));
  return sortedBy([...roots, ...units], ({ folder }) => folder);
}
