// Decides, for a branch or for folders on disk, which hosts modules may be fetched from.
import type { AnalysisOptions, StacksConfig } from "@iam-radius/contract";
import { decode } from "@iam-radius/core/read/files/decode";
import { foldersUnder, pathsIn, type FileTree } from "@iam-radius/core/read/source/file-tree";
import { git } from "../git/git";
import { hostOfRemote, hostsUsedIn } from "./hosts";
import { fetchingWith, withModules } from "./with-modules";

export type ModuleFlags = {
  offline?: boolean;
  tool?: AnalysisOptions["tool"];
  /** `modules.hosts` of the config that decides. */
  moduleHosts?: string[];
  /** Its `stacks`. */
  stacks?: StacksConfig;
};

/** The code that the change starts from. Whoever merged it trusted the hosts that it names. */
export type TrustedCode = { tree: FileTree; folder: string };

const NAMES_SOURCES = /\.(?:tf|tofu)(?:\.json)?$|\.hcl$|(?:^|\/)\.gitmodules$/;

function hostsOf({ tree, folder }: TrustedCode): string[] {
  const paths = foldersUnder(tree, folder).flatMap((each) => pathsIn(tree, each));
  const files = paths.filter((path) => NAMES_SOURCES.test(path)).map((path) => tree.read(path));
  return hostsUsedIn(files.map((bytes) => (bytes ? decode(bytes) : "")));
}

/**
 * Returns a function that lets a tree fetch its modules. All its trees share one fetcher, so a
 * range or a branch is resolved once for both versions. `checkout` is a folder in the repository.
 */
export function moduleFetching(flags: ModuleFlags, checkout: string, trusted?: TrustedCode) {
  let url: string | undefined;
  const origin = () => (url ??= git(checkout, ["config", "remote.origin.url"])?.toString().trim());
  const fetching = fetchingWith({
    isOffline: !!flags.offline || !/^(?:|0|false)$/i.test(process.env.IAM_RADIUS_OFFLINE ?? ""),
    isOpenTofu: flags.tool === "opentofu",
    otherHosts: () => [
      ...(flags.moduleHosts ?? []),
      ...hostOfRemote(origin()),
      ...(trusted ? hostsOf(trusted) : []),
    ],
  });
  const { tool, stacks } = flags;
  return (tree: FileTree) => withModules({ ...tree, tool, stacks }, fetching, origin);
}
