import { withGaps } from "../../model/symbol";
import { hasPlaceholder } from "../../model/value";
import { hashOfFile } from "../files/hash";
import { withNames, type Evaluator } from "../hcl/evaluate";
import { members, required, type Functions } from "../hcl/operands";
import { nameIn, outside } from "../hcl/symbols";
import { FAILURE, forced, HclSet, textOf, type Hcl } from "../hcl/values";
import { Unresolved } from "../keep";
import { foldersUnder, pathsIn } from "./file-tree";
import { baseName, joinPath, relativePath } from "./paths";
import type { Reading } from "./repository";

/** Stands for where the repository lies on disk, so that two copies of it give equal values. */
const REPOSITORY = "/repository";
const HASHING =
  "filemd5 filesha1 filesha256 filesha512 filebase64 filebase64sha256 filebase64sha512";
/** Code also reads keys and scripts, which an upload rightly leaves behind. */
const MAY_DECIDE_ACCESS = /\.(?:json|ya?ml|csv|tpl|tmpl|tftpl|hcl)$/;
const DEEPEST_TEMPLATE = 16;

/** Where the paths in some code lead. */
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

  /** By their way from `folder`. */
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

  hashOf(path: string): Hcl {
    const bytes = this.reading.bytes(this.find(path) ?? this.resolve(path));
    return bytes ? hashOfFile(bytes) : null;
  }

  /** A path with gaps may be that of any file that fits it, so its symbol covers them all. */
  unread(operation: string, path: Hcl, ...operands: Hcl[]): Unresolved {
    const text = textOf(path);
    const name = `${operation}(${hasPlaceholder(text) ? nameIn(path) : baseName(text)})`;
    if (!hasPlaceholder(text)) return outside(name, [path, this.hashOf(text), ...operands]);
    const pattern = withGaps(text, () => "**");
    const [folder, within] = pattern.startsWith(REPOSITORY)
      ? [REPOSITORY, pattern.slice(REPOSITORY.length + 1)]
      : [".", pattern];
    const hashes = this.matching(folder, within)
      .filter((each) => MAY_DECIDE_ACCESS.test(each))
      .map((each) => this.hashOf(`${folder}/${each}`));
    return outside(name, [path, hashes, ...operands]);
  }

  text(path: Hcl): string | undefined {
    if (forced(path) instanceof Unresolved) return undefined;
    const found = this.find(textOf(path));
    if (!found && MAY_DECIDE_ACCESS.test(textOf(path)))
      this.reading.miss(this.resolve(textOf(path)));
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

function globOf(pattern: string): RegExp {
  // Each further wildcard multiplies the time that a match may take.
  if ((pattern.match(/\*+/g)?.length ?? 0) > MOST_WILDCARDS) throw FAILURE;
  const source = pattern.replace(
    /\*{2,}\/?|[*?{},.+^$()|\\]/g,
    (sign) => GLOB[sign.replace(/\*{3,}/, "**")] ?? `\\${sign}`,
  );
  try {
    return new RegExp(`^(?:${source})$`);
  } catch {
    throw FAILURE;
  }
}

export function fileFunctions(files: Files, evaluator: Evaluator): Functions {
  let depth = 0;

  function render(text: string, variables: Hcl | undefined): Hcl {
    const bound = Object.fromEntries(members(variables));
    const template = files.reading.repository.template(text);
    if (depth >= DEEPEST_TEMPLATE) throw FAILURE;
    depth++;
    try {
      return evaluator.valueOf(
        template,
        withNames((name) => outside(name, required(variables)), bound),
      );
    } finally {
      depth--;
    }
  }

  function fileset([folder, pattern]: Hcl[]): Hcl {
    const [start, glob] = [textOf(required(folder)), textOf(required(pattern))];
    if (hasPlaceholder(start + glob)) return files.unread("fileset", `${start}/${glob}`);
    return Object.assign(new HclSet(), files.matching(start, glob));
  }

  const hashing = HASHING.split(" ").map((name): [string, Functions[string]] => [
    name,
    ([path]) => files.unread(name, required(path)),
  ]);
  return {
    ...Object.fromEntries(hashing),
    abspath: ([path]) => {
      const isKnown = typeof path === "string";
      return isKnown ? files.absolute(files.resolve(path)) : required(path);
    },
    file: ([path]) => files.text(required(path)) ?? files.unread("file", required(path)),
    fileexists: ([path]) =>
      typeof path === "string"
        ? files.text(path) !== undefined
        : files.unread("fileexists", required(path)),
    fileset,
    templatefile: ([path, variables]) => {
      const text = files.text(required(path));
      const isKnown = text !== undefined && forced(required(variables)) instanceof Map;
      return isKnown
        ? render(text, variables)
        : files.unread("templatefile", required(path), required(variables));
    },
    templatestring: ([text, variables]) =>
      typeof text === "string"
        ? render(text, variables)
        : outside("templatestring", required(text), required(variables)),
  };
}
