// A provisioner's script, a chart or the file of `data "local_file"` is read during the apply, so no
// value shows its text. These files are found by their names in the code, and hashed for the digest.
import { cached, concatMap, covers, oncePer, unique } from "@iam-radius/common";
import type { Input, Resource } from "../../model/input";
import { SECRET_HASH_LENGTH } from "../arguments/values";
import { decode } from "../files/decode";
import { hashOfFile } from "../files/hash";
import { foldersUnder, pathsIn, type FileTree } from "./file-tree";
import type { ParsedFiles } from "./parsed-files";
import { baseName, folderOf, isWithin, joinPath } from "./paths";
import type { Reading, Repository } from "./repository";

const READS_FILES = /^(?:data\.)?(?:local|external|template|helm|kubectl|kustomization)(?:_|$)/;
const INTERPOLATION = /\$\{[^{}"]*\}|\$\w+/g;
const WORD = /[\w.*/@+-]+/g;
const COMMENT_LINE = /^[ \t]*(?:#|\/\/).*/gm;
const SCRIPT = /\.(?:sh|bash|ps1|py|rb|[cm]?js|mk)$|(?:^|\/)[^./]+$/;
/** Terraform's own files are evaluated, or are written anew by each run. */
const OF_TERRAFORM = /\.(?:tf|tofu|tfvars|tfstate|hcl)\b|tfplan[^/]*$|(?:^|\/)plan\.\w+$/;
const NAMED_LIKE_SECRET = /password|secret|token|credential|\.(?:env|key|pem)$/i;

function mayReadFiles({ type, settings = [] }: Resource): boolean {
  return READS_FILES.test(type) || settings.some(({ concern }) => concern === "runs");
}

/** The words of a text that may be relative paths, with `*` for each part that is worked out. */
function pathsNamedIn(text: string): string[] {
  const words = text.replace(COMMENT_LINE, "").replace(INTERPOLATION, "*").match(WORD) ?? [];
  const paths = words.filter((word) => /[./]/.test(word)).map((word) => word.replace(/^\*?\//, ""));
  return unique(paths).filter((path) => /\w/.test(path));
}

/** The file at a path, all the files of a folder, or those that fit a pattern. */
function filesAt(tree: FileTree, path: string): string[] {
  const below = (folder: string) =>
    foldersUnder(tree, folder).flatMap((each) => pathsIn(tree, each));
  const wildcard = path.indexOf("*");
  if (wildcard >= 0)
    return below(folderOf(path.slice(0, wildcard + 1))).filter((each) => covers(path, each));
  const { files, folders } = tree.list(folderOf(path));
  if (files.includes(baseName(path))) return [path];
  return folders.includes(baseName(path)) ? below(path) : [];
}

/** A whole hash would confirm a guess at a password, so such a file adds only a few bits. */
function hashOfText(path: string, bytes: Uint8Array): string {
  const isOneWord = bytes.length < 100 && !/\S\s+\S/.test(decode(bytes));
  const mayBeSecret =
    isOneWord || (NAMED_LIKE_SECRET.test(baseName(path)) && !/\.(?:sh|py|json)$/.test(path));
  return hashOfFile(bytes).slice(0, mayBeSecret ? SECRET_HASH_LENGTH : undefined);
}

/** The versions of a repository share most texts. */
const namesByText = oncePer<ParsedFiles, Map<string, string[]>>(() => new Map());

/** The stacks of a repository share files, and the environments of a stack share nearly all. */
class Search {
  private readonly named = new Map<string, string[]>();
  private readonly entries = new Map<string, Set<string>>();
  private readonly files = new Map<string, string[]>();
  private readonly hashes = new Map<string, string>();

  constructor(private readonly repository: Repository) {}

  /** The files other than Terraform's that `file` names, by paths that start at one of `folders`. */
  filesNamedIn(file: string, folders: string[], top: string): string[] {
    const { repository } = this;
    const filesOf = (path: string) =>
      cached(this.files, path, () =>
        filesAt(repository.tree, path).filter((each) => !OF_TERRAFORM.test(each)),
      );
    const namedFrom = (folder: string) =>
      cached(this.named, [file, folder, top].join("\n"), () => {
        const text = repository.text(file) ?? "";
        const names = cached(namesByText(repository.parsed), text, () => pathsNamedIn(text));
        const present = cached(this.entries, folder, () => {
          const { files, folders: inner } = repository.tree.list(folder);
          return new Set([...files, ...inner]);
        });
        // Most words are references such as `var.name`, which lead to nothing in the folder.
        const mayExist = (name: string) => /[*/]/.test(name) || present.has(name);
        const paths = names.filter(mayExist).map((name) => joinPath(folder, name));
        return concatMap(paths, (path) => (isWithin(top, path) ? filesOf(path) : undefined));
      });
    return concatMap(folders, namedFrom);
  }

  hashOf(path: string, bytes: Uint8Array): string {
    return cached(this.hashes, path, () => hashOfText(path, bytes));
  }
}

const searchOf = oncePer((repository: Repository) => new Search(repository));

/** `roots` are the folders that the apply runs in. Scripts are searched for further names. */
export function hashNamedFiles(
  { resources }: Input,
  { repository, paths }: Reading,
  roots: [string, ...string[]],
  placeOf: (path: string) => string,
): Record<string, string> | undefined {
  if (!resources.some(mayReadFiles)) return undefined;
  const { tree } = repository;
  const top = tree.topOf(roots[0]);
  const search = searchOf(repository);
  const hashes = new Map<string, string>();
  const seen = new Set<string>();
  let files = [...paths].filter((path) => OF_TERRAFORM.test(path));
  while (files.length > 0) {
    const named = concatMap(files, (file) =>
      search.filesNamedIn(file, unique([folderOf(file), ...roots]), top),
    );
    const added = unique(named).filter((path) => !seen.has(path));
    tree.prefetch?.(added);
    for (const path of added) {
      seen.add(path);
      const bytes = tree.read(path);
      if (bytes) hashes.set(placeOf(path), search.hashOf(path, bytes));
    }
    files = added.filter((path) => SCRIPT.test(path));
  }
  return hashes.size > 0 ? Object.fromEntries(hashes) : undefined;
}
