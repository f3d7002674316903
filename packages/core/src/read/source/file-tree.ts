import { cached } from "@iam-radius/common";
import type { StacksConfig } from "@iam-radius/contract";
import type { InputFile, Tool } from "../../model/input";
import { baseName, folderOf, joinPath } from "./paths";

/** The names in a folder. */
export type Entries = { files: string[]; folders: string[] };

/** Where some fetched code now lies in the tree, or why it could not be fetched and what to do. */
export type Fetched = { folder: string } | { problem: string };

/** Fetches the code that lies outside the repository. Only the CLI has one. */
export type RemoteCode = {
  module(source: string, version: string): Promise<Fetched>;
  submodule(path: string, commit: string): Promise<Fetched>;
  /** Whether the source and version that `terraform get` installed fit those that the code asks for. */
  isInstalledAs(wanted: [string, string], found: [string, string]): Promise<boolean>;
};

/** Files that are read only when the code asks for them. Paths are as `joinPath` gives them. */
export type FileTree = {
  list(folder: string): Entries;
  /** `undefined` if it is not there. A submodule reads as the id of its commit. */
  read(path: string): Uint8Array | undefined;
  /** Says that these paths are about to be read, for a tree that reads many as fast as one. */
  prefetch?(paths: string[]): void;
  /** The root of the repository around a folder, or else the outermost folder that was given. */
  topOf(folder: string): string;
  /** The same repository at a tag or a commit. */
  at?(revision: string): FileTree | undefined;
  remote?: RemoteCode;
  /** It was uploaded, so a missing file may exist in the real repository. */
  isUpload?: true;
  /** The tool that runs this code, if the user has said. Only OpenTofu reads `.tofu` files. */
  tool?: Tool["name"];
  /** What the config file says of its stacks. */
  stacks?: StacksConfig;
};

/** Fetched packages appear as folders in this one. */
export const FETCHED = ".fetched";
export const isFetched = (path: string) => path.startsWith(`${FETCHED}/`);

const NOT_OURS = /^(?:\.git|\.terraform|\.terragrunt-cache|node_modules|\.?venv)$/;

/** A folder and all below it, but for those that tools make. */
export function foldersUnder(tree: FileTree, folder: string): string[] {
  const all = [folder];
  for (const outer of all) {
    for (const name of tree.list(outer).folders)
      if (!NOT_OURS.test(name)) all.push(joinPath(outer, name));
  }
  return all;
}

export function pathsIn(tree: FileTree, folder: string): string[] {
  return tree.list(folder).files.map((name) => joinPath(folder, name));
}

/** The `list` of a tree that has just these files. */
export function listingOf(paths: Iterable<string>): FileTree["list"] {
  const folders = new Map<string, Entries>([[".", { files: [], folders: [] }]]);
  const entriesOf = (folder: string): Entries =>
    cached(folders, folder, () => {
      entriesOf(parentOf(folder)).folders.push(baseName(folder));
      return { files: [], folders: [] };
    });
  const parentOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf("/"))) || ".";
  for (const path of paths) entriesOf(parentOf(path)).files.push(baseName(path));
  return (folder) => folders.get(folder) ?? { files: [], folders: [] };
}

export function uploadedTree(files: InputFile[]): FileTree {
  const bytes = new Map(files.map((file) => [joinPath(file.name), file.bytes]));
  const list = listingOf(bytes.keys());
  const hasLooseCode = list(".").files.some((name) => /\.(?:tf|tofu|hcl)(?:\.json)?$/.test(name));

  /** Each folder or archive of an upload is a repository of its own. An archive often wraps one folder. */
  function topOf(folder: string): string {
    if (hasLooseCode) return ".";
    let top = folder;
    while (folderOf(top) !== "." && !top.endsWith(".zip") && top !== ".") top = folderOf(top);
    const { files: own, folders } = list(top);
    const isWrapper = top.endsWith(".zip") && own.length === 0 && folders.length === 1;
    return isWrapper ? joinPath(top, ...folders) : top;
  }
  return { list, read: (path) => bytes.get(path), topOf, isUpload: true };
}
