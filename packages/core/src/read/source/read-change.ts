// Two versions of a repository, of which only the stacks that differ are read.
import { textOf } from "@iam-radius/common";
import type { RawInput } from "../secrets/marked";
import { isFetched, type FileTree } from "./file-tree";
import { findRoots } from "./find-roots";
import { otherTools, type InputVersions } from "./other-tools";
import { ParsedFiles } from "./parsed-files";
import { readReached } from "./reached-stacks";
import { emptySource, readStacks } from "./read-source";
import { RepositoryVersion } from "./suspects";
import { VARIABLES_FILE } from "./variable-files";

/** The names of the roles and users that a stack defines, with its account where the code shows one. */
function principalsOf({ resources, providers }: RawInput): string[] {
  const account = providers?.aws?.account;
  return resources
    .filter(({ type, before }) => /^aws_iam_(?:role|user)$/.test(type) && textOf(before?.name))
    .map(({ type, before }) => `${account} ${type} ${textOf(before?.name)}`);
}

/**
 * The other stacks, without those that define a principal of the same name as a changed stack.
 * Such a stack is another environment, and would be taken for a part of the same account.
 */
async function unchangedStacks(side: RepositoryVersion, changed: RawInput[]): Promise<RawInput[]> {
  const { repository, found } = side;
  const places = new Set(changed.map(({ code }) => code?.place));
  const taken = new Set(changed.flatMap(principalsOf));
  const stacks = await readStacks(repository, findRoots(found), () => ".", true);
  return stacks
    .map(({ input }) => input)
    .filter((input) => !places.has(input.code?.place))
    .filter((input) => !principalsOf(input).some((name) => taken.has(name)))
    .map((input) => ({
      ...input,
      unchanged: true,
      problems: undefined,
      dormant: undefined,
      environments: undefined,
    }));
}

/**
 * The stacks that read a changed path in either version, in both. Each side has at least one input.
 * With `withUnchanged`, the later side also has the other stacks, so that no guardrail is held unread.
 */
export async function readChange(
  trees: [earlier: FileTree, later: FileTree],
  paths: string[],
  withUnchanged = false,
): Promise<InputVersions & { paths: Set<string> }> {
  const parsed = new ParsedFiles();
  const versionOf = (tree: FileTree) => new RepositoryVersion(tree, parsed);
  const laterSide = versionOf(trees[1]);
  const { stacks, isReached } = await readReached([versionOf(trees[0]), laterSide], paths);
  const [earlier = [], later = []] = stacks.map((side) => {
    const inputs = side.filter(isReached).map(({ input }) => input);
    return inputs.length > 0 ? inputs : [emptySource("this repository", "no stack")];
  });
  const read = new Set(
    stacks
      .flat()
      .flatMap((stack) => [...stack.paths])
      .filter((path) => !isFetched(path)),
  );
  const possible = stacks.flat().flatMap((stack) => [...stack.possiblePaths]);
  const accounted = new Set([...read, ...possible.filter((path) => VARIABLES_FILE.test(path))]);
  const others = await otherTools(
    trees,
    paths.filter((path) => !accounted.has(path)),
  );
  const unchanged = withUnchanged ? await unchangedStacks(laterSide, [...earlier, ...later]) : [];
  return {
    earlier: [...earlier, ...others.earlier],
    later: [...later, ...others.later, ...unchanged],
    paths: read,
  };
}
