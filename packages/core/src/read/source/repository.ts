import { cached, isDefined, oncePer } from "@iam-radius/common";
import type { ParsedFile } from "@iam-radius/hcl";
import { decode } from "../files/decode";
import { pathsIn, type FileTree } from "./file-tree";
import { readModuleCode, type ModuleCode, type SourceFile } from "./module-code";
import { isModuleFile, MODULE_FILE, TOFU_FILE } from "./module-file";
import { ParsedFiles } from "./parsed-files";
import { baseName } from "./paths";

/** Two commits share the bytes of most files. */
const textOf = oncePer((bytes: Uint8Array) => decode(bytes).replaceAll("\r\n", "\n"));

/** One version of a tree of files. Each is parsed once, however many root modules read it. */
export class Repository {
  private readonly modules = new Map<string, ModuleCode | undefined>();
  private readonly texts = new Map<string, string | undefined>();
  private readonly sources = new Map<string, SourceFile[]>();
  private readonly revisions = new Map<string, Repository | undefined>();

  constructor(
    readonly tree: FileTree,
    readonly parsed = new ParsedFiles(),
  ) {}

  /** The source files that the tool loads. It skips hidden ones. */
  filesOf(folder: string): SourceFile[] {
    const files = this.sources.get(folder) ?? this.readSources(folder);
    // A folder in a submodule has files only once the submodule has been fetched.
    if (files.length > 0) this.sources.set(folder, files);
    return files;
  }

  private readSources(folder: string): SourceFile[] {
    return pathsIn(this.tree, folder)
      .filter((path) => MODULE_FILE.test(path) && !baseName(path).startsWith("."))
      .filter((path) => this.tree.tool !== "terraform" || !TOFU_FILE.test(path))
      .map((name) => {
        const bytes = this.tree.read(name);
        return bytes && { name, bytes };
      })
      .filter(isDefined)
      .filter(isModuleFile);
  }

  /** Whether a source file of the folder is a link to something that is not there. */
  hasBrokenLink(folder: string): boolean {
    return pathsIn(this.tree, folder).some(
      (path) => MODULE_FILE.test(path) && this.text(path) === undefined,
    );
  }

  module(folder: string): ModuleCode | undefined {
    return cached(this.modules, folder, () => {
      const files = this.filesOf(folder);
      return files.length > 0 ? readModuleCode(folder, files, this.parsed) : undefined;
    });
  }

  text(path: string): string | undefined {
    return cached(this.texts, path, () => {
      const bytes = this.tree.read(path);
      return bytes && textOf(bytes);
    });
  }

  hcl(text: string): ParsedFile {
    return this.parsed.hcl(text);
  }

  at(revision: string): Repository | undefined {
    return cached(this.revisions, revision, () => {
      const tree = this.tree.at?.(revision);
      return tree && new Repository({ ...tree, tool: this.tree.tool }, this.parsed);
    });
  }
}

/** What one root module reads of a repository. A change to any other file cannot reach it. */
export class Reading {
  /** The paths that it read, or looked for and did not find. */
  readonly paths = new Set<string>();
  /** The paths whose text it used. Of the others it knows at most a hash. */
  readonly evaluatedPaths = new Set<string>();
  /** The paths that it may read with other values of its variables, and its side files. */
  readonly possiblePaths = new Set<string>();
  /** The paths that it needs and an upload lacks. */
  readonly lacks = new Set<string>();

  constructor(readonly repository: Repository) {}

  text(path: string): string | undefined {
    this.paths.add(path);
    this.evaluatedPaths.add(path);
    return this.repository.text(path);
  }

  bytes(path: string): Uint8Array | undefined {
    this.paths.add(path);
    return this.repository.tree.read(path);
  }

  module(folder: string): ModuleCode | undefined {
    const code = this.repository.module(folder);
    for (const path in { ...code?.hashes, ...code?.shadowed }) this.paths.add(path);
    return code;
  }

  miss(path: string): void {
    if (this.repository.tree.isUpload) this.lacks.add(path);
  }
}
