// Lets core read fetched packages as folders of the tree that it is given.
import { firstFree, groupBy } from "@iam-radius/common";
import {
  FETCHED,
  type Fetched,
  type FileTree,
  type RemoteCode,
} from "@iam-radius/core/read/source/file-tree";
import { isWithin, joinPath, relativePath } from "@iam-radius/core/read/source/paths";
import { git } from "../git/git";
import type { Fetcher, FetchSettings } from "./fetcher";
import { FetchProblem } from "./problem";

export type Fetching = FetchSettings & { fetcher(): Promise<Fetcher> };

/** Most runs fetch nothing, so the fetcher is loaded on first use. */
export function fetchingWith(settings: FetchSettings): Fetching {
  let fetcher: Promise<Fetcher> | undefined;
  return {
    ...settings,
    fetcher: () => (fetcher ??= import("./fetcher").then(({ Fetcher }) => new Fetcher(settings))),
  };
}

/** A submodule's URL may be relative to that of the repository's own remote. */
function urlOfSubmodule(tree: FileTree, path: string, origin: string | undefined): string {
  const declared = Buffer.from(tree.read(".gitmodules") ?? []).toString();
  const entries =
    git(
      ".",
      ["config", "--file", "-", "--no-includes", "--null", "--list"],
      declared,
    )?.toString() ?? "";
  const settings = entries.split("\0").map((entry) => entry.split("\n"));
  const [name = ""] =
    settings.find(([key = "", value = ""]) => key.endsWith(".path") && joinPath(value) === path) ??
    [];
  const url = settings.find(([key]) => key === name.replace(/path$/, "url"))?.[1];
  if (!url)
    throw new FetchProblem(
      "`.gitmodules` does not say where the submodule comes from. Add its URL.",
    );
  const [, start, own] = /^(\w+:\/\/[^/]+\/|[^/]+:)(.*)$/.exec(origin ?? "") ?? [];
  return url.startsWith(".") && start && own ? start + joinPath(own, url) : url;
}

export function withModules(
  tree: FileTree,
  fetching: Fetching,
  origin?: () => string | undefined,
): FileTree {
  const mounts = new Map<string, FileTree>();
  const names = new Map<FileTree, string>();

  // A package must never hide a folder of the repository that has the same name.
  const isTaken = (place: string) => {
    const { files, folders } = tree.list(place);
    return mounts.has(place) || files.length + folders.length > 0;
  };

  async function orProblem(fetch: (fetcher: Fetcher) => Promise<string>): Promise<Fetched> {
    try {
      return { folder: await fetch(await fetching.fetcher()) };
    } catch (error) {
      if (error instanceof FetchProblem) return { problem: error.message };
      throw error;
    }
  }

  const remote: RemoteCode = {
    module: (source, version) =>
      orProblem(async (fetcher) => {
        const { name, files, folder } = await fetcher.fetch(source, version);
        const plain = `${FETCHED}/${name.replace(/[^\w.@-]+/g, "_")}`;
        const place = names.get(files) ?? firstFree(plain, isTaken, "_");
        names.set(files, place);
        mounts.set(place, files);
        return joinPath(place, folder);
      }),
    submodule: (path, commit) =>
      orProblem(async (fetcher) => {
        const url = urlOfSubmodule(tree, path, origin?.());
        mounts.set(path, (await fetcher.fetch(`git::${url}?ref=${commit}`, "")).files);
        return path;
      }),
    async isInstalledAs(wanted, found) {
      const answer = await orProblem((fetcher) =>
        Promise.resolve(fetcher.isInstalledAs(wanted, found) ? "." : ""),
      );
      // What cannot be fetched, such as a module in S3, can still be installed.
      return "problem" in answer ? wanted[0] === found[0] : answer.folder !== "";
    },
  };

  function find(path: string): [FileTree, string] {
    for (const [place, files] of mounts)
      if (isWithin(place, path)) return [files, relativePath(place, path)];
    return [tree, path];
  }
  return {
    ...tree,
    remote,
    list(folder) {
      const [files, inner] = find(folder);
      return files.list(inner);
    },
    prefetch(paths) {
      for (const [files, found] of groupBy(paths.map(find), ([owner]) => owner))
        files.prefetch?.(found.map(([, inner]) => inner));
    },
    read(path) {
      const [files, inner] = find(path);
      return inner === "." ? tree.read(path) : files.read(inner);
    },
    at: (revision) => {
      const other = tree.at?.(revision);
      return other && withModules(other, fetching, origin);
    },
  };
}
