// Which stacks a change may reach. Parsing every stack takes too long, so this goes by their text.
import { append, reachable, unique } from "@iam-radius/common";
import { homeOf } from "../environments/variable-sets";
import { possiblePathsOfUnit } from "../references/unit-paths";
import type { Unit } from "../terragrunt/unit";
import { foldersUnder, pathsIn, type FileTree } from "./file-tree";
import { rootsByFiles, survey, type Root, type Survey } from "./find-roots";
import { MODULE_FILE } from "./module-file";
import { mayGivePathTo, mayReadOutside } from "./outside-reads";
import type { ParsedFiles } from "./parsed-files";
import { baseName, folderOf, isWithin, joinPath } from "./paths";
import { Repository } from "./repository";
import { isSideFile } from "./side-files";
import { VARIABLES_FILE } from "./variable-files";

const LOCAL_SOURCE = /\bsource"?\s*[=:]\s*"(\.\.?(?:\/[^"]*)?)"/g;
const CHOSEN_BY_RUN = /\bget_env\(|\bfeature\./;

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
      const text = this.textOf(pathsIn(tree, folder).filter((path) => MODULE_FILE.test(path)));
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
    const { modules, units } = this.found;
    const data = changed.filter((path) => !MODULE_FILE.test(path));
    const isForAny = (path: string) =>
      (VARIABLES_FILE.test(path) || isSideFile(path)) &&
      homeOf(this.repository, modules, path) === undefined;
    const readsData = (folder: string, text: string) =>
      data.some((path) => isWithin(folder, path)) || mayReadOutside(text);
    // The config may give any stack a variables file from anywhere.
    const isConfigured = (path: string) =>
      VARIABLES_FILE.test(path) && !!this.repository.tree.stacks;
    const mayBeGiven = data.some(isForAny) || data.some(isConfigured);
    const givingPaths = this.variablesLeadingTo(data);
    const folders = [
      ...changed.map(folderOf),
      ...modules.filter((each) => data.length > 0 && readsData(each, this.texts.get(each) ?? "")),
      // A submodule is one entry, whatever lies in it.
      ...[...this.callers.keys()].filter((target) => data.some((path) => isWithin(path, target))),
      ...givingPaths.map(folderOf),
      ...this.givenAnyOf([...(mayBeGiven ? data : []), ...givingPaths]),
    ];
    const mayReadData = (unit: Unit) => {
      const paths = this.pathsOf(unit, mayBeGiven);
      const isRead = (path: string) => paths.some((each) => isWithin(path, each));
      const isPassed = (path: string) => mayGivePathTo(path, unit.folder, this.textOf(paths));
      return data.some(
        (path) => isRead(path) || isWithin(path, unit.source?.folder ?? "") || isPassed(path),
      );
    };
    const reading = data.length > 0 ? units.filter(mayReadData) : [];
    return this.withCallers([...folders, ...reading.map(({ folder }) => folder)]);
  }

  /** The stacks whose code contains one of the words. */
  rootsMentioning(words: string[]): Root[] {
    const mentions = (text: string) => words.some((word) => text.includes(word));
    const { modules, units } = this.found;
    const suspects = this.withCallers([
      ...modules.filter((folder) => mentions(this.texts.get(folder) ?? "")),
      ...units
        .filter(({ reading }) => mentions(this.textOf([...reading.paths])))
        .map(({ folder }) => folder),
    ]);
    return this.roots(suspects, []);
  }

  /** The stacks among the suspects, without the environments that their keys show. */
  roots(suspects: Suspects, changed: string[]): Root[] {
    const among = this.found.modules.filter((folder) => suspects.has(folder));
    return rootsByFiles(this.found, among, changed).filter(
      ({ unit }) => !unit || suspects.has(unit.folder) || suspects.has(unit.source?.folder ?? ""),
    );
  }

  /** The variables files that may hold the path of one of these files. */
  private variablesLeadingTo(files: string[]): string[] {
    if (files.length === 0) return [];
    const { modules, variableFiles } = this.found;
    const own = modules.flatMap((folder) => pathsIn(this.repository.tree, folder));
    const all = unique([...variableFiles, ...own.filter((path) => VARIABLES_FILE.test(path))]);
    return all.filter((path) => {
      const text = this.textOf([path]);
      return files.some((file) => mayGivePathTo(file, folderOf(path), text));
    });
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
    const { folder, reading, variableFiles = [], environment = {} } = unit;
    unit.settings();
    const read = [...reading.paths, ...variableFiles];
    if (!followsBranches && !CHOSEN_BY_RUN.test(this.textOf(read))) return read;
    return [...read, ...possiblePathsOfUnit(this.repository, folder, environment)];
  }

  private withCallers(folders: string[]): Suspects {
    return reachable(folders, (folder) => this.callers.get(folder));
  }

  private textOf(paths: string[]): string {
    return paths.map((path) => this.repository.text(path)).join("\n");
  }
}
