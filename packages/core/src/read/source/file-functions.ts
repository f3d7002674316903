import {
  attempt,
  bare,
  basename,
  concatenate,
  external,
  fail,
  fixed,
  labelOf,
  memberOf,
  parameters,
  partsOfText,
  setOf,
  STRING,
  textOf,
  Unknown,
  type Evaluator,
  type Functions,
  type Text,
  type Value,
} from "@iam-radius/hcl";
import { FILE_ENCODINGS } from "@iam-radius/hcl/libraries";
import { foldersUnder, pathsIn } from "./file-tree";
import { baseName, joinPath, outwardsFrom, relativePath } from "./paths";
import type { Reading } from "./repository";

/** Stands for where the repository lies on disk, so that two copies of it give equal values. */
export const REPOSITORY = "/repository";
const { anything, openMembers, string } = parameters;

/** A larger file, such as a function's archive, is only compared with its other version. */
const LARGEST_ENCODED = 1024 * 1024;
/** Only such a file is reported when an upload lacks it. Keys and scripts are rightly left out. */
const MAY_DECIDE_ACCESS = /\.(?:json|ya?ml|csv|tpl|tmpl|tftpl|hcl)$/;
const DEEPEST_TEMPLATE = 16;

/** Resolves the paths in a module's or a unit's code, and reads the files. */
export class Files {
  private readonly top: string;

  /** A relative path is tried from each of `folders` in turn. */
  constructor(
    readonly reading: Reading,
    private readonly folders: [string, ...string[]],
  ) {
    this.top = reading.repository.tree.topOf(folders[0]);
  }

  absolute(path: string): string {
    const way = relativePath(this.top, path);
    return way === "." ? REPOSITORY : `${REPOSITORY}/${way}`;
  }

  /** Nothing outside the repository is ever read by an absolute path. */
  resolve(path: string, folder = this.folders[0]): string {
    if (path.startsWith(REPOSITORY)) return joinPath(this.top, path.slice(REPOSITORY.length));
    return /^[/~]/.test(path) ? joinPath(this.top, "(elsewhere)", path) : joinPath(folder, path);
  }

  find(path: string): string | undefined {
    const places = this.folders.map((folder) => this.resolve(path, folder));
    return places.find((place) => this.reading.bytes(place));
  }

  /** The files that match a glob, relative to `folder`. */
  matching(folder: string, pattern: string): string[] {
    const [fixed = ""] = /^(?:[^*?{[/]*\/)*/.exec(pattern) ?? [];
    const start = this.resolve(`${folder}/${fixed}`);
    const { tree } = this.reading.repository;
    const rest = pattern.slice(fixed.length);
    const folders = /\/|\*\*/.test(rest) ? foldersUnder(tree, start) : [start];
    const expression = globOf(rest);
    const found = folders
      .flatMap((each) => pathsIn(tree, each))
      .filter((path) => expression.test(relativePath(start, path)) && this.reading.paths.add(path))
      .map((path) => fixed + relativePath(start, path))
      .sort();
    if (found.length === 0 && MAY_DECIDE_ACCESS.test(pattern))
      this.reading.miss(joinPath(start, rest));
    return found;
  }

  hashOf(path: string): Value {
    // A file in a submodule that was not fetched changes with the submodule's commit.
    const places = outwardsFrom(this.find(path) ?? this.resolve(path), this.top);
    const holder = places.find((place) => this.reading.repository.tree.read(place));
    const bytes = this.reading.bytes(holder ?? this.resolve(path));
    return bytes ? this.reading.repository.parsed.hashOf(bytes) : null;
  }

  /** A path with unknown parts may be that of any file that fits it, so the result covers them all. */
  unread(operation: string, path: Text, ...operands: Value[]): Unknown {
    if (typeof path === "string")
      return external(`${operation}(${baseName(path)})`, [path, this.hashOf(path), ...operands]);
    const pattern = partsOfText(path)
      .map((part) => (typeof part === "string" ? part : "**"))
      .join("");
    const [folder, within] = pattern.startsWith(REPOSITORY)
      ? [REPOSITORY, pattern.slice(REPOSITORY.length + 1)]
      : [".", pattern];
    const fitting = this.matching(folder, within)
      .filter((each) => MAY_DECIDE_ACCESS.test(each))
      .map((each) => `${folder}/${each}`);
    this.reading.repository.tree.prefetch?.(fitting.map((each) => this.resolve(each)));
    const hashes = fitting.map((each) => this.hashOf(each));
    return external(`${operation}(${labelOf(path)})`, [path, hashes, ...operands]);
  }

  bytes(path: Text): Uint8Array | undefined {
    const found = typeof path === "string" ? this.find(path) : undefined;
    return found === undefined ? undefined : this.reading.bytes(found);
  }

  text(path: Text): string | undefined {
    if (path instanceof Unknown) return undefined;
    const found = this.find(path);
    if (!found && MAY_DECIDE_ACCESS.test(path)) this.reading.miss(this.resolve(path));
    return found && this.reading.text(found);
  }
}

const GLOB: Record<string, string> = {
  "**/": "(?:.*/)?",
  "**": ".*",
  "*": "[^/]*",
  "?": "[^/]",
  "{": "(?:",
  "}": ")",
  ",": "|",
};
const MOST_WILDCARDS = 6;

export function matchesGlob(pattern: string, path: string): boolean {
  return attempt(() => globOf(pattern).test(path)) ?? false;
}

function globOf(pattern: string): RegExp {
  // Each further wildcard multiplies the time that a match may take.
  if ((pattern.match(/\*+/g)?.length ?? 0) > MOST_WILDCARDS) return fail();
  const source = pattern.replace(
    /\*{2,}\/?|[*?{},.+^$()|\\]/g,
    (sign) => GLOB[sign.replace(/\*{3,}/, "**")] ?? `\\${sign}`,
  );
  try {
    return new RegExp(`^(?:${source})$`);
  } catch {
    return fail();
  }
}

export function fileFunctions(files: Files, evaluator: Evaluator): Functions {
  let depth = 0;

  function render(text: string, variables: Value): Value {
    const bound = openMembers(variables);
    const template = files.reading.repository.parsed.template(text);
    if (depth >= DEEPEST_TEMPLATE) return fail();
    depth++;
    try {
      return evaluator.render(template, (name) => {
        const value = memberOf(bound, name);
        return value === undefined ? external(name, variables) : value;
      });
    } finally {
      depth--;
    }
  }

  function templatefile(path: Text, variables: Value): Value {
    const text = files.text(path);
    const isKnown = text !== undefined && bare(variables) instanceof Map;
    return isKnown ? render(text, variables) : files.unread("templatefile", path, variables);
  }

  function fileset(folder: Text, pattern: Text): Value {
    if (typeof folder === "string" && typeof pattern === "string")
      return setOf(STRING, files.matching(folder, pattern));
    return files.unread("fileset", concatenate([folder, "/", pattern]));
  }

  const encoding = Object.entries(FILE_ENCODINGS).map(
    ([name, encode]): [string, Functions[string]] => [
      `file${name}`,
      fixed([textOf], (path) => {
        const bytes = files.bytes(path);
        return bytes && bytes.length <= LARGEST_ENCODED
          ? encode(bytes)
          : files.unread(`file${name}`, path);
      }),
    ],
  );
  return {
    ...Object.fromEntries(encoding),
    abspath: fixed([textOf], (path) =>
      typeof path === "string" ? files.absolute(files.resolve(path)) : path,
    ),
    // The name of the folder that holds the repository differs from one checkout to the next.
    basename: fixed([string], (path) =>
      path === REPOSITORY ? external("the repository's folder") : basename(path),
    ),
    file: fixed([textOf], (path) => files.text(path) ?? files.unread("file", path)),
    fileexists: fixed([textOf], (path) =>
      typeof path === "string" ? files.text(path) !== undefined : files.unread("fileexists", path),
    ),
    fileset: fixed([textOf, textOf], fileset),
    templatefile: fixed([textOf, anything], templatefile, { marks: "outer" }),
    templatestring: fixed([string, anything], render, { marks: "outer" }),
  };
}
