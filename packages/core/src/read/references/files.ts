// The files that code may read. A path that is only partly known stands for every file that fits it.
import { cached, code, covers, hasWildcard, oncePer, unique } from "@iam-radius/common";
import type { Expression } from "@iam-radius/hcl";
import { shortHashOf } from "../../model/hash";
import { foldersUnder, pathsIn } from "../source/file-tree";
import type { ParsedFiles } from "../source/parsed-files";
import { baseName, folderOf, joinPath, outwardsFrom, relativePath } from "../source/paths";
import type { Repository } from "../source/repository";
import { documentExpression } from "./documents";
import {
  ABSENT,
  chosenBy,
  combined,
  constant,
  oneOf,
  stringsOf,
  unknown,
  type Signature,
} from "./signature";

/** Starts a path that is told from the root of the tree, such as `path.module`. */
export const ROOTED = "\0/";

/** The files that a path of unknown ending is taken to name. */
const DATA_FILE = /\.(?:json|ya?ml|tpl|tmpl|tftpl|j2|txt|csv|policy|toml|ini|conf|xml)$/;
const NEVER_DATA =
  /(?:^|\/)\.[\w-][^/]*(?:\/|$)|(?:^|\/)(?:package(?:-lock)?|tsconfig|renovate|[^/]*(?:plan|state))\.\w+$/;

export function rooted(folder: string): Signature {
  return { text: "folder", strings: [ROOTED + folder] };
}

/** What many stacks of one repository ask for. */
const cachesOf = oncePer<Repository, Caches>(() => ({
  listings: new Map(),
  hashes: new Map(),
}));

type Caches = {
  listings: Map<string, string[]>;
  hashes: Map<string, string>;
};

/** The versions of one file, by their text. */
type Documents = Map<string, Expression | undefined>;

/** The versions of a repository share most documents. */
const documentsOf = oncePer<ParsedFiles, Map<string, Documents>>(() => new Map());

export class TracedFiles {
  private readonly matches = new Map<string, string[]>();

  /**
   * A relative path starts at each of `bases`. `paths` collects every path that the code may read,
   * also those that are not there.
   */
  constructor(
    readonly repository: Repository,
    private readonly bases: string[],
    readonly paths: Set<string>,
  ) {}

  /** The files that a path may name. */
  matching(name: Signature): string[] {
    // A file that holds many values is asked for once for each of them.
    return cached(this.matches, JSON.stringify(stringsOf(name)), () => {
      const paths = this.patternsOf(name).flatMap((pattern) =>
        hasWildcard(pattern) ? this.fitting(pattern) : pattern,
      );
      for (const path of paths) this.paths.add(path);
      return unique(paths);
    });
  }

  /** The content of the files that a path may name, or with `partOf`, a part of each. */
  read(name: Signature, partOf?: (path: string) => Signature | undefined): Signature {
    const paths = this.matching(name);
    const contents = paths.map((path) => {
      const content =
        this.repository.text(path) === undefined
          ? this.missing(path)
          : (partOf?.(path) ?? this.whole(path));
      return paths.length > 1 ? oneOf(baseName(path), [content]) : content;
    });
    return chosenBy(name, oneOf("file", contents, [name]));
  }

  document(path: string): Expression | undefined {
    const text = this.repository.text(path) ?? "";
    const versions = cached(documentsOf(this.repository.parsed), path, (): Documents => new Map());
    return cached(versions, text, () => documentExpression(text, path));
  }

  /** The names of the files in and below a folder. */
  list(folder: Signature): Signature {
    const names = this.patternsOf(folder).flatMap((pattern) =>
      this.fitting(`${pattern}/*`).map((path) => {
        this.paths.add(path);
        return constant(relativePath(pattern, path));
      }),
    );
    return combined("files", [folder, ...names]);
  }

  /** A template may itself read files, whose paths are not followed. */
  private whole(path: string): Signature {
    const text = this.repository.text(path) ?? "";
    const hash = cached(cachesOf(this.repository).hashes, path, () => shortHashOf(text));
    if (!/[$%]\{[^}]*\b(?:template)?file\w*\(/.test(text)) return { text: hash };
    const beside = this.fitting(joinPath(folderOf(path), "*"));
    for (const each of beside) this.paths.add(each);
    const others = beside.map((each) => shortHashOf(this.repository.text(each) ?? ""));
    return { text: shortHashOf([hash, ...others].join()) };
  }

  /** A git submodule shows only its commit, which stands for every file in it. */
  private missing(path: string): Signature {
    const around = outwardsFrom(folderOf(path), this.top);
    const submodule = around.find((folder) => this.repository.text(folder) !== undefined);
    if (submodule === undefined) return ABSENT;
    this.paths.add(submodule);
    const commit = constant(this.repository.text(submodule) ?? "");
    return unknown(`a file in the submodule ${code(submodule)}`, [commit]);
  }

  get top(): string {
    return this.repository.tree.topOf(this.bases[0] ?? ".");
  }

  private patternsOf(name: Signature): string[] {
    return stringsOf(name).flatMap((text) => {
      if (text.startsWith(ROOTED)) return joinPath(text.slice(ROOTED.length));
      // A path whose start is unknown can lead anywhere.
      if (/^\*+(?:$|\/)/.test(text))
        return joinPath(this.top, text.replace(/^\*+\/(?:\.\.\/)*/, "*"));
      return this.bases.map((base) => joinPath(base, text));
    });
  }

  private fitting(pattern: string): string[] {
    const { tree } = this.repository;
    const [fixed = ""] = pattern.split(/[*?]/, 1);
    const folder = folderOf(`${fixed}x`);
    const all = cached(cachesOf(this.repository).listings, folder, () =>
      foldersUnder(tree, folder).flatMap((each) => pathsIn(tree, each)),
    );
    const isData = (path: string) =>
      DATA_FILE.test(path) && !NEVER_DATA.test(relativePath(folder, path));
    return all.filter((path) => covers(pattern, path) && (!pattern.endsWith("*") || isData(path)));
  }
}
