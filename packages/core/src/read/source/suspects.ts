// Which stacks a change may reach. Parsing every stack takes too long, so this goes by their text.
import { append, oncePer, reachable } from "@iam-radius/common";
import { configuredEnvironments } from "../environments/configured";
import { homeOf } from "../environments/variable-sets";
import { isOutputKey, wordOf } from "../references/exports";
import { possiblePathsOfUnit } from "../references/unit-paths";
import type { Unit } from "../terragrunt/unit";
import { foldersUnder, pathsIn, type FileTree } from "./file-tree";
import { rootsByFiles, survey, type Root, type Survey } from "./find-roots";
import { MODULE_FILE } from "./module-file";
import { fileNamesReadBy, mayPointOutside, mayReadOutside } from "./outside-reads";
import type { ParsedFiles } from "./parsed-files";
import { maySpellPathTo, pathsPassedBy } from "./passed-paths";
import { baseName, folderOf, isWithin, joinPath } from "./paths";
import { Repository } from "./repository";
import { isSideFile } from "./side-files";
import { VARIABLES_FILE } from "./variable-files";

const LOCAL_SOURCE = /\bsource"?\s*[=:]\s*"(\.\.?(?:\/[^"]*)?)"/g;
const CHOSEN_BY_RUN = /\bget_env\(|\bfeature\./;
/** In a text without local sources, any `source` but a provider's, such as `hashicorp/aws`. */
const REMOTE_SOURCE = /\bsource"?\s*[=:]\s*(?!"[\w-]+\/[\w-]+")\S/;
/** A read of all the outputs of a stack, or of one whose name is computed. */
const ANY_OUTPUT = /[."]outputs\b(?!\.\w|\["[\w-]+"\])|\btfe_outputs\b/;
/** The name of a `.tf` or `.tofu` file, other than as the `path` that a `generate` block writes to. */
const NAMES_CODE_FILE = /\.(?:tf|tofu)\b(?<!\bpath\s*=\s*"[\w.-]*)/;
/** Terraform and Terragrunt read their own files themselves, and Markdown is only for people. */
const NOT_READ_BY_MODULES = /\.(?:hcl|tfvars|md)$/;

const hasRemoteSource = ({ source }: Unit) => !!source && (!source.folder || !!source.revision);

/** Evaluating a unit's settings also adds the files that they read to its `reading`. */
const settingsOf = oncePer((unit: Unit) => unit.settings());

const possiblePathsOf = oncePer(({ reading, folder, environment }: Unit) =>
  possiblePathsOfUnit(reading.repository, folder, environment ?? {}),
);

/** Whether a module may read this file as data. */
export const isData = (path: string) => !MODULE_FILE.test(path) && !NOT_READ_BY_MODULES.test(path);

/** Whether code with this text may read one of these outputs or stored values. */
export function mayImport(text: string, exports: string[]): boolean {
  return (
    exports.some((key) => text.includes(wordOf(key))) ||
    (exports.some(isOutputKey) && ANY_OUTPUT.test(text))
  );
}

export function textOfModule(repository: Repository, folder: string): string {
  const paths = pathsIn(repository.tree, folder).filter((path) => MODULE_FILE.test(path));
  return paths.map((path) => repository.text(path)).join("\n");
}

/** The folders of modules and of Terragrunt units. */
export type Suspects = Set<string>;

/** One version of a repository. */
export class RepositoryVersion {
  readonly repository: Repository;
  readonly found: Survey;
  private readonly texts = new Map<string, string>();
  private readonly callers = new Map<string, string[]>();

  constructor(tree: FileTree, parsed: ParsedFiles) {
    this.repository = new Repository(tree, parsed);
    this.found = survey(this.repository, foldersUnder(tree, "."));
    for (const folder of this.found.modules) {
      const text = textOfModule(this.repository, folder);
      for (const [, source = ""] of text.matchAll(LOCAL_SOURCE))
        append(this.callers, joinPath(folder, source), folder);
      this.texts.set(folder, text.replace(LOCAL_SOURCE, ""));
    }
  }

  has(path: string): boolean {
    return this.repository.tree.list(folderOf(path)).files.includes(baseName(path));
  }

  /** The modules and units that may read one of the paths. */
  readersOf(changed: string[]): Suspects {
    const data = changed.filter((path) => !MODULE_FILE.test(path));
    const readers = data.length > 0 ? this.readersOfData(data) : [];
    const generating = this.unitsCopying(changed.filter((path) => MODULE_FILE.test(path)));
    return this.withCallers([...changed.map(folderOf), ...readers, ...generating]);
  }

  /** The modules and units whose own code may read one of these outputs or stored values, and their callers. */
  possibleImportersOf(exports: string[]): Suspects {
    const modules = [...this.texts].filter(([, text]) => mayImport(text, exports));
    const units = this.found.units.filter(({ reading }) =>
      mayImport(this.textOf([...reading.paths]), exports),
    );
    return this.withCallers([
      ...modules.map(([folder]) => folder),
      ...units.map(({ folder }) => folder),
    ]);
  }

  /** The modules and units that name a remote source themselves, each as if it were a stack. */
  withRemoteCode(): Root[] {
    const modules = [...this.texts].filter(([, text]) => REMOTE_SOURCE.test(text));
    const units = this.found.units.filter(hasRemoteSource);
    return [
      ...modules.map(([folder]) => ({ folder, variableFiles: [] })),
      ...units.map((unit) => ({ folder: unit.folder, variableFiles: [], unit })),
    ];
  }

  withCallers(folders: string[]): Suspects {
    return reachable(folders, (folder) => this.callers.get(folder));
  }

  /** The stacks among the suspects, without the environments that `withEnvironmentsByKeys` adds. */
  roots(suspects: Suspects, changed: string[]): Root[] {
    const among = this.found.modules.filter((folder) => suspects.has(folder));
    return rootsByFiles(this.found, among, changed).filter(
      ({ unit }) => !unit || suspects.has(unit.folder) || suspects.has(unit.source?.folder ?? ""),
    );
  }

  /** The folders of the units that read one of these files of Terraform code, as a `generate` block may. */
  private unitsCopying(code: string[]): string[] {
    if (code.length === 0) return [];
    return this.found.units
      .filter(({ reading }) => NAMES_CODE_FILE.test(this.textOf([...reading.paths])))
      .filter((unit) => this.pathsOf(unit, false).some((path) => code.includes(path)))
      .map(({ folder }) => folder);
  }

  /** The folders of the code that may read one of these files, none of which is Terraform code. */
  private readersOfData(data: string[]): string[] {
    const { modules, units } = this.found;
    const isForAny = (path: string) =>
      (VARIABLES_FILE.test(path) || isSideFile(path)) &&
      homeOf(this.repository, modules, path) === undefined;
    // The config may give any stack a variables file from anywhere.
    const isConfigured = (path: string) =>
      VARIABLES_FILE.test(path) && !!this.repository.tree.stacks;
    const mayBeGiven = data.some(isForAny) || data.some(isConfigured);
    const readsData = (folder: string) =>
      data.some((path) => isWithin(folder, path)) || mayReadOutside(this.texts.get(folder) ?? "");
    const hasVariables = data.some((path) => VARIABLES_FILE.test(path));
    const unitReadsData = (unit: Unit) => {
      const paths = [...this.pathsOf(unit, mayBeGiven || hasVariables), unit.source?.folder ?? ""];
      // Terragrunt copies all of a unit's folder to where its module runs.
      return data.some(
        (path) => isWithin(unit.folder, path) || paths.some((each) => isWithin(path, each)),
      );
    };
    return [
      ...modules.filter(readsData),
      // A submodule is one entry, whatever lies in it.
      ...[...this.callers.keys()].filter((target) => data.some((path) => isWithin(path, target))),
      ...units.filter(unitReadsData).map(({ folder }) => folder),
      ...this.givenAnyOf(mayBeGiven ? data : []),
      ...this.indirectReadersOf(data.filter(isData)),
    ];
  }

  /** The folders whose code may get the path of one of the files from a variable or from another file. */
  private indirectReadersOf(files: string[]): string[] {
    if (files.length === 0) return [];
    const { repository, modules, units } = this.found;
    const namesRead = modules.map((folder) => fileNamesReadBy(this.texts.get(folder) ?? ""));
    const names = new Set(namesRead.flat());
    const holders = foldersUnder(repository.tree, ".")
      .flatMap((folder) => pathsIn(repository.tree, folder))
      .filter((path) => VARIABLES_FILE.test(path) || names.has(baseName(path)));
    repository.tree.prefetch?.(holders);
    const pointing = new Set(holders.filter((path) => mayPointOutside(this.textOf([path]))));
    const pointingNames = new Set([...pointing].map(baseName));
    const variableFiles = [...pointing].filter((path) => VARIABLES_FILE.test(path));

    const isConfiguredWithPath = (folder: string) =>
      configuredEnvironments(repository.tree, folder)?.some(({ environment }) =>
        Object.values(environment.env ?? {}).some((value) => mayPointOutside(`"${value}"`)),
      );
    const isGivenPath = (unit: Unit) =>
      this.pathsOf(unit, false).some((path) => pointing.has(path)) || this.mayPass(unit, files);
    return [
      ...modules.filter((_, at) => namesRead[at]?.some((name) => pointingNames.has(name))),
      ...variableFiles.map(folderOf),
      ...this.givenAnyOf(variableFiles),
      ...[...modules, ...units.map(({ folder }) => folder)].filter(isConfiguredWithPath),
      ...units.filter(isGivenPath).map(({ folder }) => folder),
    ];
  }

  /** Whether the unit's settings may give a remote module the path of one of the files. */
  private mayPass(unit: Unit, files: string[]): boolean {
    const text = this.textOf(this.pathsOf(unit, false));
    // An environment variable may hold any path.
    if (hasRemoteSource(unit) && CHOSEN_BY_RUN.test(text)) return true;
    const starts = pathsPassedBy(settingsOf(unit), unit.folder);
    return files.some(
      (file) =>
        starts.some((start) => start === "." || file.startsWith(start)) ||
        maySpellPathTo(file, unit.folder, text),
    );
  }

  /** The stacks that may be run with one of the paths, as a variables file or a side file. */
  private givenAnyOf(paths: string[]): string[] {
    if (paths.length === 0) return [];
    const wanted = new Set(paths);
    const isGiven = ({ variableFiles, sideFiles = [], environment }: Root) =>
      [...variableFiles, ...sideFiles, ...(environment?.missingFiles ?? [])].some((path) =>
        wanted.has(path),
      );
    return rootsByFiles(this.found)
      .filter(isGiven)
      .map(({ folder }) => folder);
  }

  /**
   * The files that a unit's settings read. With `followsBranches`, or where the run chooses among
   * files, also those in the branches that only the reference check follows.
   */
  private pathsOf(unit: Unit, followsBranches: boolean): string[] {
    const { reading, variableFiles = [] } = unit;
    settingsOf(unit);
    const read = [...reading.paths, ...variableFiles];
    if (!followsBranches && !CHOSEN_BY_RUN.test(this.textOf(read))) return read;
    return [...read, ...possiblePathsOf(unit)];
  }

  private textOf(paths: string[]): string {
    return paths.map((path) => this.repository.text(path)).join("\n");
  }
}
