import { spawnSync } from "node:child_process";
import { Failure } from "../failure";

/** Runs git, and returns `undefined` if it fails. It takes no lock, so it never writes to the repository. */
export function git(folder: string, args: string[], input?: string): Buffer | undefined {
  const env = { ...process.env, GIT_OPTIONAL_LOCKS: "0" };
  const { error, status, stdout } = spawnSync("git", args, {
    cwd: folder,
    env,
    input,
    maxBuffer: 2 ** 30,
  });
  if (error) throw new Failure(`Comparing two commits takes git, which failed: ${error.message}`);
  return status === 0 ? stdout : undefined;
}

const line = (output: Buffer | undefined) => output?.toString().trim() || undefined;

export function commitOf(root: string, revision: string): string | undefined {
  return line(
    git(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]),
  );
}

function repositoryRoot(): string {
  const root = line(git(".", ["rev-parse", "--show-toplevel"]));
  if (root) return root;
  throw new Failure(
    "This folder is in no git repository that git will read. To compare two folders, run: iam-radius analyze --before OLD NEW",
  );
}

const FETCH_MORE = "In GitHub Actions, give actions/checkout `fetch-depth: 0`.";

/** The working directory, from the root of its repository. */
export function folderInRepository(): string {
  return line(git(".", ["rev-parse", "--show-prefix"])) ?? ".";
}

/** A pipeline's checkout often has a branch only as `origin/NAME`. */
function tipOf(root: string, revision: string): string {
  const commit = commitOf(root, revision) ?? commitOf(root, `origin/${revision}`);
  if (commit) return commit;
  throw new Failure(`Git knows no commit ${revision}. Check the name, or fetch it. ${FETCH_MORE}`);
}

/** `tip` is the base's newest commit, `fork` the one at which the branch left it, and `end` the branch's newest. */
export type BranchCommits = { root: string; tip: string; fork: string; end: string };

/** The merge base and the head, which are the two commits that a pull request compares. */
export function commitsBetween(base: string, head = "HEAD"): BranchCommits {
  const root = repositoryRoot();
  const [tip, end] = [tipOf(root, base), tipOf(root, head)];
  const fork = line(git(root, ["merge-base", tip, end]));
  if (fork) return { root, tip, fork, end };
  throw new Failure(
    `${base} and ${head} share no commit here, as happens in a shallow clone. Run: git fetch --unshallow. ${FETCH_MORE}`,
  );
}

/** The paths that differ from the last commit, new files included. */
export function uncommittedPaths(root: string): string[] {
  const args = ["status", "--porcelain", "-z", "--no-renames", "--untracked-files=all"];
  const entries = git(root, args)?.toString().split("\0") ?? [];
  return entries.filter(Boolean).map((entry) => entry.slice(3));
}

/**
 * The contents of files, by blob id. They are loaded in batches, since starting git costs more than
 * reading them.
 */
export class Blobs {
  /** `known` has the loaded blobs by id, with `undefined` for one that the repository lacks. */
  constructor(
    private readonly root: string,
    readonly known = new Map<string, Uint8Array | undefined>(),
  ) {}

  load(ids: string[]): void {
    const wanted = [...new Set(ids)].filter((id) => !this.known.has(id));
    if (wanted.length === 0) return;
    const output = git(this.root, ["cat-file", "--batch"], `${wanted.join("\n")}\n`);
    let at = 0;
    for (const id of wanted) {
      const end = output?.indexOf("\n", at) ?? -1;
      const size = Number(output?.toString("latin1", at, end).split(" ")[2]);
      const isMissing = Number.isNaN(size);
      this.known.set(id, isMissing ? undefined : output?.subarray(end + 1, end + 1 + size));
      at = isMissing ? end + 1 : end + size + 2;
    }
  }

  /**
   * A partial clone may lack a large file, which then reads as an unknown value. That is not enough
   * for source code or for a file that changes, so this throws if one of `ids` was needed and is missing.
   */
  expectRead(ids: (string | undefined)[]): void {
    const missing = ids.find((id) => id && this.known.has(id) && !this.known.get(id));
    if (missing)
      throw new Failure(
        `Git cannot read the object ${missing}. Run \`git fetch\`, or \`git fsck\`.`,
      );
  }

  has(id: string): boolean {
    return this.known.has(id);
  }

  get(id: string): Uint8Array | undefined {
    this.load([id]);
    return this.known.get(id);
  }
}
