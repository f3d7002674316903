import { groupBy, isDefined, sortedBy } from "@iam-radius/common";
import { isLocalSource } from "../code/outline";
import { configuredEnvironments } from "../environments/configured";
import type { Environment } from "../environments/environment";
import { environmentsByKeys } from "../environments/selectors";
import { variableFilesBy, variableSetsOf } from "../environments/variable-sets";
import { unitsIn } from "../terragrunt/environments";
import { UNIT_FILE, type Unit } from "../terragrunt/unit";
import { pathsIn } from "./file-tree";
import type { ModuleCode, SourceFile } from "./module-code";
import { MODULE_FILE } from "./module-file";
import { sourceOf } from "./module-tree";
import { folderOf, isWithin, joinPath } from "./paths";
import type { Repository } from "./repository";
import { isSideFile, sideFilesOf, type Layout } from "./side-files";
import { isUnusedModule } from "./unused-modules";
import { automaticVariableFiles, isSample, VARIABLES_FILE } from "./variable-files";

/** One stack, with one set of variables files. */
export type Root = {
  folder: string;
  variableFiles: string[];
  environment?: Environment;
  /** What its name adds to the folder, where the folder has several environments. */
  variant?: string;
  /** The config file names its variables files, so they are not a guess. */
  isConfigured?: true;
  /** The environments that the keys of its maps show. It is also evaluated for each of them. */
  byKeys?: Environment[];
  unit?: Unit;
  sideFiles?: string[];
  /** Its code, if that was pasted or uploaded without a folder. */
  files?: SourceFile[];
};

/** The files below one folder that may make a stack. Only Terragrunt's files are parsed for it. */
export type Survey = Layout & { units: Unit[]; variableFiles: string[] };

export function survey(repository: Repository, folders: string[]): Survey {
  const paths = folders.flatMap((folder) => pathsIn(repository.tree, folder));
  const modules = new Set(paths.filter((path) => MODULE_FILE.test(path)).map(folderOf));
  const all = folders
    .filter((folder) => repository.tree.list(folder).files.includes(UNIT_FILE))
    .flatMap((folder) => unitsIn(repository, folder));
  const included = new Set(all.flatMap(({ includes }) => includes));
  return {
    repository,
    modules: [...modules],
    // Terragrunt reads any `.hcl` file that its code names.
    sideFiles: paths.filter(
      (path) => isSideFile(path) && !(all.length > 0 && path.endsWith(".hcl")),
    ),
    units: all.filter(
      ({ folder, source }) =>
        !included.has(joinPath(folder, UNIT_FILE)) && (source ?? modules.has(folder)),
    ),
    // Outside a module's own folder, even `terraform.tfvars` has to be named.
    variableFiles: paths
      .filter((path) => VARIABLES_FILE.test(path) && !isSample(path))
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

/** A set of variables files that is named like a key, such as `prod.tfvars`, is run with that key alone. */
function withKeys(repository: Repository, roots: Root[]): Root[] {
  const names = new Set(roots.map(({ environment }) => environment?.name));
  return roots.map((root, at) => {
    const all = environmentsByKeys(repository, root.folder, root.variableFiles);
    const isOwn = ({ name }: Environment) => name === root.environment?.name;
    // A key that has no files of its own must still be evaluated once.
    const isLeftOver = ({ name }: Environment) => at === 0 && !names.has(name);
    const byKeys = all.some(isOwn) ? all.filter((each) => isOwn(each) || isLeftOver(each)) : all;
    return { ...root, byKeys };
  });
}

function rootsOfModule(found: Survey, folder: string, variableFiles: string[]): Root[] {
  const { repository } = found;
  const sideFiles = sideFilesOf(found, folder);
  const automatic = automaticVariableFiles(repository, folder);
  const configured = configuredEnvironments(repository.tree, folder) ?? [];
  const rootOf = (own: Omit<Root, "folder">): Root => ({
    ...own,
    folder,
    sideFiles,
    variableFiles: [...automatic, ...own.variableFiles],
  });
  if (configured.length > 0)
    return configured.map((own) =>
      rootOf({ ...own, variant: own.environment.name, isConfigured: true }),
    );
  return variableSetsOf(folder, variableFiles).map(rootOf);
}

/** A unit whose environment has no variables is left out, unless it is edited or alone in using its module. */
function rootsOfUnits(units: Unit[], edited: string[]): Root[] {
  const runnable = units.filter(({ lacksVariables }) => !lacksVariables);
  const sources = new Set(runnable.flatMap(({ source }) => source?.folder ?? []));
  const isKept = ({ lacksVariables, source, folder }: Unit) =>
    !lacksVariables ||
    !sources.has(source?.folder ?? "") ||
    edited.some((path) => isWithin(folder, path));
  return [...groupBy(units.filter(isKept), ({ folder }) => folder).values()].flatMap((siblings) =>
    siblings.map((unit) => ({
      folder: unit.folder,
      variableFiles: unit.variableFiles ?? [],
      environment: unit.environment,
      variant: siblings.length > 1 ? unit.environment?.name : undefined,
      unit,
    })),
  );
}

/**
 * The stacks among the folders of `among`, which must hold every caller of each. A folder is one
 * if nothing calls it as a module, if it has a backend, or if the config file says so.
 * Nothing is evaluated for this, so the roots have no `byKeys`.
 */
export function rootsByFiles(found: Survey, among = found.modules, edited: string[] = []): Root[] {
  const { repository, units } = found;
  const codes = among.map((folder) => repository.module(folder)).filter(isDefined);
  const called = new Set([
    ...codes.flatMap(calledBy),
    ...units.map(({ source }) => source?.folder),
  ]);
  const ofUnits = new Set(units.map(({ folder }) => folder));
  const plain = codes.filter(({ folder }) => !ofUnits.has(folder));
  const isConfigured = (folder: string) => !!configuredEnvironments(repository.tree, folder);
  const uncalled = plain.filter(
    ({ folder, backend }) => !called.has(folder) || backend || isConfigured(folder),
  );
  const isCycle = uncalled.length === 0 && units.length === 0;
  const filesOf = variableFilesBy(repository, found.modules, found.variableFiles);

  const roots = (isCycle ? plain : uncalled).flatMap((code) => {
    const files = filesOf(code);
    const ownFiles = [
      ...automaticVariableFiles(repository, code.folder),
      ...files.filter((path) => isWithin(code.folder, path)),
    ];
    const isUnused = !isConfigured(code.folder) && isUnusedModule(found, code, ownFiles);
    return isUnused ? [] : rootsOfModule(found, code.folder, files);
  });
  return sortedBy([...roots, ...rootsOfUnits(units, edited)], ({ folder }) => folder);
}

/** Adds the environments that the keys of each root module's maps show. */
export function withEnvironmentsByKeys(repository: Repository, roots: Root[]): Root[] {
  return [...groupBy(roots, ({ folder }) => folder).values()].flatMap((own) =>
    own[0].unit || own[0].isConfigured ? own : withKeys(repository, own),
  );
}

/** Every stack, in all its environments. */
export function findRoots(found: Survey): Root[] {
  return withEnvironmentsByKeys(found.repository, rootsByFiles(found));
}
