// A commit of a git repository, kept as a bare repository. Nothing is checked out, so no hook or filter runs.
import type { FileTree } from "@iam-radius/core/read/source/file-tree";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { commitOf, git } from "../git/git";
import type { GitAddress } from "./address";
import { addBytes, addFolder, cachedBytes, cachedFolder } from "./cache";
import type { Network } from "./network";
import { indexedTree, writeIndex } from "./package-index";
import { FetchProblem, LIMITS, secondsAllowed, timedOut, tooLarge } from "./problem";

const FULL_COMMIT = /^[0-9a-f]{40}$/;
const SHORT_COMMIT = /^[0-9a-f]{7,39}$/;

/** Git's own words may hold credentials, so they only choose the message. */
function problemIn(stderr: string, host: string): FetchProblem {
  if (
    /authenticat|could not read Username|Permission denied|Host key verif|error: 40[13]/i.test(
      stderr,
    )
  )
    return new FetchProblem(
      `${host} refuses git's request. Give git credentials that can read the repository.`,
    );
  if (/not found|error: 404|does not appear to be|not exported/i.test(stderr))
    return new FetchProblem(
      `${host} has no such repository, or hides it from git's credentials. Check the source.`,
    );
  if (/not our ref|couldn't find remote ref|unadvertised/i.test(stderr)) return noSuchRef(host);
  return new FetchProblem(
    `Git cannot fetch from ${host}. Check the network, and that \`git clone\` works.`,
  );
}

function noSuchRef(host: string): FetchProblem {
  return new FetchProblem(
    `The repository at ${host} has no such tag, branch or commit. Check the \`ref\`.`,
  );
}

/** Without a terminal, neither git nor ssh can wait for a password. */
async function remoteGit(folder: string, { host }: GitAddress, args: string[]): Promise<string> {
  // Only GitHub's redirects, for a renamed repository, are known to stay on its host.
  const redirects = host === "github.com" ? [] : ["-c", "http.followRedirects=false"];
  const env = { ...process.env, GIT_TERMINAL_PROMPT: "0", GIT_DIR: ".", GIT_WORK_TREE: undefined };
  const isGrouped = process.platform !== "win32";
  const child = spawn("git", [...redirects, ...args], {
    cwd: folder,
    env,
    detached: isGrouped,
    stdio: ["ignore", "pipe", "pipe"],
  });
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    if (child.pid) process.kill(isGrouped ? -child.pid : child.pid, "SIGKILL");
  }, secondsAllowed() * 1000);
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]).finally(() => clearTimeout(timer));
  if (child.exitCode !== 0) throw isLate ? timedOut(host) : problemIn(stderr, host);
  return stdout;
}

/** Fetches into an empty repository. `isPinned` is false for a branch, which may move. */
async function fetchInto(folder: string, address: GitAddress) {
  const { url, ref = "HEAD", host } = address;
  const fetch = (...args: string[]) =>
    remoteGit(folder, address, ["fetch", "--no-tags", "--no-auto-gc", ...args]);
  const isCommit = FULL_COMMIT.test(ref) || SHORT_COMMIT.test(ref);
  try {
    await fetch("--depth=1", "--", url, ref);
    const fetched = await readFile(join(folder, "FETCH_HEAD"), "utf8");
    return {
      commit: commitOf(folder, "FETCH_HEAD"),
      isPinned: FULL_COMMIT.test(ref) || /\ttag '/.test(fetched),
    };
  } catch (error) {
    if (!isCommit || !(error instanceof FetchProblem) || error.message !== noSuchRef(host).message)
      throw error;
  }
  // A short id can be looked up only here, and some servers give no commit by its id.
  await fetch("--", url, "+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*");
  return { commit: commitOf(folder, ref), isPinned: true };
}

/** A pipeline seldom has an SSH key, and GitHub serves a public repository over HTTPS without one. */
async function withFallback<T>(address: GitAddress, ask: (address: GitAddress) => Promise<T>) {
  const path = /^(?:ssh:\/\/)?git@github\.com[:/](.*)/.exec(address.url)?.[1];
  return ask(address).catch((error: unknown) => {
    if (!path) throw error;
    return ask({ ...address, url: `https://github.com/${path}` });
  });
}

function sizeOf(folder: string): number {
  const counts = git(folder, ["count-objects", "-v"])?.toString() ?? "";
  const sizes = Array.from(counts.matchAll(/^size(?:-pack)?: (\d+)/gm), ([, kilobytes]) =>
    Number(kilobytes),
  );
  return sizes.reduce((sum, size) => sum + size * 1024, 0);
}

const keyOf = (url: string, commit: string) => ["git package", url, commit];

/** Gives the package's folder in the cache. */
function download(address: GitAddress): Promise<string> {
  const { url, ref = "HEAD", host } = address;
  return addFolder(async (empty) => {
    await remoteGit(empty, address, ["init", "--bare", "--quiet", "--template="]);
    const { commit, isPinned } = await withFallback(address, (each) => fetchInto(empty, each));
    if (!commit) throw noSuchRef(host);
    if (sizeOf(empty) > LIMITS.packageBytes) throw tooLarge();
    // A cache that is saved and restored can lose empty folders, without which git sees no repository.
    git(empty, ["update-ref", "refs/heads/module", commit]);
    writeIndex(empty, commit);
    // A branch's entry is empty: it only tells `cachedTip` that the branch has been fetched before.
    if (isPinned) await addBytes(["ref", url, ref], commit);
    else await addBytes(["branch", url, ref], "");
    return keyOf(url, commit);
  });
}

/** The cached package of a branch, if the branch still points at its commit. Asking costs far less than fetching. */
async function cachedTip(address: GitAddress): Promise<string | undefined> {
  const { url, ref = "HEAD" } = address;
  const marker = cachedFolder(["branch", url, ref]);
  if (!marker) return undefined;
  const listed = await withFallback(address, (each) =>
    remoteGit(marker, each, ["ls-remote", "--", each.url, ref]),
  );
  // A pattern also matches a tag, or a branch that ends like it. Then only a fetch shows which is meant.
  const [, commit, name] = /^(\w+)\t(\S+)\n$/.exec(listed) ?? [];
  const isMeant = name === ref || name === `refs/heads/${ref}`;
  return commit && isMeant ? cachedFolder(keyOf(url, commit)) : undefined;
}

export async function gitPackage(address: GitAddress, network: Network): Promise<FileTree> {
  const { url, ref = "HEAD" } = address;
  const pinned = cachedBytes(["ref", url, ref])?.toString();
  const kept = pinned ? cachedFolder(keyOf(url, pinned)) : undefined;
  const fetch = async () => (await cachedTip(address)) ?? download(address);
  return indexedTree(kept ?? (await network.use(fetch)));
}
