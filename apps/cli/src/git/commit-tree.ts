import { listingOf, pathsIn, type FileTree } from "@iam-radius/core/read/source/file-tree";
import { folderOf, joinPath } from "@iam-radius/core/read/source/paths";
import { join } from "node:path";
import { bytesOn, entriesOn } from "../inputs/source-folder";
import { commitOf, git, type Blobs } from "./git";

/** The blob id of each file, by path. A file on disk has `ON_DISK`, and a submodule `SUBMODULE` and its commit. */
export type Listing = Map<string, string>;

export const ON_DISK = "disk";
const SUBMODULE = "commit ";
const CODE = /\.(?:tf|tofu|tfvars)(?:\.json)?$|(?<!\.lock)\.hcl$/;
const INSTALLED = /(?:^|\/)\.terraform\/modules\//;
const LONGEST_CHAIN = 4;

/** A symbolic link gets the id of its target, so that an edit of the target counts as an edit of the link. */
function followLinks(listing: Listing, links: Listing, blobs: Blobs): void {
  blobs.load([...links.values()]);
  blobs.expectRead([...links.values()]);
  const targets = Array.from(links, ([path, id]) => ({
    path,
    target: joinPath(folderOf(path), Buffer.from(blobs.get(id) ?? []).toString()),
  }));
  const files = [...listing];
  for (const { path, target } of targets.filter((each) => !listing.has(each.target))) {
    for (const [inner, id] of files)
      if (inner.startsWith(`${target}/`)) listing.set(path + inner.slice(target.length), id);
  }
  for (let round = 0; round < LONGEST_CHAIN; round++) {
    for (const { path, target } of targets) {
      const id = listing.get(target);
      if (id) listing.set(path, id);
    }
  }
}

export function listingAt(root: string, commit: string, blobs: Blobs): Listing {
  const listing: Listing = new Map();
  const links: Listing = new Map();
  const output = git(root, ["ls-tree", "-r", "-z", "--full-tree", commit])?.toString() ?? "";
  for (const [, mode, id = "", path = ""] of output.matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)) {
    if (mode === "120000") links.set(path, id);
    else listing.set(path, mode === "160000" ? SUBMODULE + id : id);
  }
  if (links.size > 0) followLinks(listing, links, blobs);
  return listing;
}

const isBlob = (id: string | undefined): id is string =>
  id !== undefined && id !== ON_DISK && !id.startsWith(SUBMODULE);

export function loadCode(listings: Listing[], blobs: Blobs): void {
  const code = listings.flatMap((listing) => [...listing].filter(([path]) => CODE.test(path)));
  const ids = code.map(([, id]) => id).filter(isBlob);
  blobs.load(ids);
  blobs.expectRead(ids);
}

/** With `hasInstalled`, the modules that `terraform get` has put in the work tree count too. */
export function treeOf(
  root: string,
  listing: Listing,
  blobs: Blobs,
  hasInstalled = false,
): FileTree {
  const list = listingOf(listing.keys());
  const isInstalled = (path: string) =>
    hasInstalled && INSTALLED.test(path) && !path.startsWith("..");
  const missed = new Set<string>();
  const prefetch = (paths: string[]) =>
    blobs.load(paths.map((path) => listing.get(path)).filter(isBlob));
  const tree: FileTree = {
    topOf: () => ".",
    prefetch,
    list: (folder) => (isInstalled(folder) ? entriesOn(join(root, folder)) : list(folder)),
    read(path) {
      const id = listing.get(path);
      if (id === ON_DISK || isInstalled(path)) return bytesOn(join(root, path));
      if (!isBlob(id)) return id === undefined ? undefined : Buffer.from(id);
      // Code that reads a second file of a folder often reads them all.
      if (!blobs.has(id) && missed.has(folderOf(path))) prefetch(pathsIn(tree, folderOf(path)));
      if (!blobs.has(id)) missed.add(folderOf(path));
      return blobs.get(id);
    },
    at(revision) {
      const commit = commitOf(root, revision) ?? commitOf(root, `origin/${revision}`);
      return commit === undefined ? undefined : treeOf(root, listingAt(root, commit, blobs), blobs);
    },
  };
  return tree;
}

/**
 * Whether `.terraform/modules` is committed. It is then ignored, since a pull request could fake a
 * module there.
 */
export function commitsInstalled(listing: Listing): boolean {
  return [...listing.keys()].some((path) => INSTALLED.test(path));
}
