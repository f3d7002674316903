// Reads, in two versions of a repository, the stacks that a change reaches.
import { unique } from "@iam-radius/common";
import { stackKeysOf, withoutEnvironment } from "../../model/code";
import { alignEnvironments } from "../environments/align";
import { changedExports, importsAny, type ReferenceVersions } from "../references/compare";
import { withEnvironmentsByKeys, type Root } from "./find-roots";
import { Importers } from "./importers";
import { mayLeaveStack } from "./outside-reads";
import { outwardsFrom } from "./paths";
import { readStacks, type ReadStack } from "./read-source";
import { RemoteCallers } from "./remote-callers";
import { isData, type RepositoryVersion, type Suspects } from "./suspects";

type Versions<T> = [earlier: T, later: T];

/** `stacks` are all that were read, and `isReached` tells those that the change reaches. */
export type Reach = { stacks: Versions<ReadStack[]>; isReached: (stack: ReadStack) => boolean };

const placeOf = ({ input }: ReadStack) => input.code?.place;
const folderOf = (stack: ReadStack) => withoutEnvironment(placeOf(stack) ?? ".");
const keysOf = ({ input }: ReadStack) => stackKeysOf(input.code);

const read = ({ repository }: RepositoryVersion, roots: Root[]) =>
  readStacks(repository, roots, () => ".", true);

/** All that tells one run of a folder from another, apart from the files that it reads. */
function runOf({ unit, ...root }: Root): string {
  return JSON.stringify([root, unit !== undefined]);
}

function versionsIn(stacks: ReadStack[][]): ReferenceVersions[] {
  const [old, current] = stacks.map(
    (side) => new Map(side.map((stack) => [placeOf(stack), stack.input.code?.references])),
  );
  return unique(stacks.flat().map(placeOf)).map((place) => [old?.get(place), current?.get(place)]);
}

/**
 * The later version of each suspect is read first. If that reads no changed path, the earlier one
 * would read the same files and get the same result, so it is read only if it is reached otherwise.
 */
export async function readReached(
  sides: Versions<RepositoryVersion>,
  paths: string[],
): Promise<Reach> {
  const [earlierSide, laterSide] = sides;
  const changed = new Set(paths);
  // A submodule is one changed entry, whatever lies in it.
  const isChanged = (path: string) => outwardsFrom(path, ".").some((each) => changed.has(each));
  const readsChange = ({ paths: own, possiblePaths }: ReadStack) =>
    [...own, ...possiblePaths].some(isChanged);
  // A file that is gone from a folder leaves no trace in what the later version reads.
  const removesFiles = paths.some((path) => !laterSide.has(path));

  /** Each earlier root, with the later stack that stands in for it until it has been read. */
  const earlier: { root: Root; stack: ReadStack; isStandIn: boolean }[] = [];
  const later: ReadStack[] = [];
  const stacks = (): Versions<ReadStack[]> => [earlier.map(({ stack }) => stack), later];

  async function readRoots([oldRoots = [], newRoots = []]: Root[][]) {
    const current = await read(laterSide, newRoots);
    later.push(...current);
    const twins = new Map(newRoots.map((root, at) => [runOf(root), current[at]]));
    const readEarlier = async (root: Root) => {
      const twin = twins.get(runOf(root));
      const isStandIn = !removesFiles && !!twin && twin.input.complete && !readsChange(twin);
      const own = isStandIn ? [twin] : await read(earlierSide, [root]);
      return own.map((stack) => ({ root, stack, isStandIn }));
    };
    earlier.push(...(await Promise.all(oldRoots.map(readEarlier))).flat());
  }

  const done = [new Set<string>(), new Set<string>()] as const;
  const suspects: Suspects = new Set(sides.flatMap((side) => [...side.readersOf(paths)]));
  const remoteCallers = new RemoteCallers(laterSide);
  const importers = new Importers(laterSide, remoteCallers);
  for (let count = 0; count < suspects.size;) {
    count = suspects.size;
    const roots = sides.map((side, at) =>
      withEnvironmentsByKeys(
        side.repository,
        side.roots(suspects, paths).filter(({ folder }) => !done[at]?.has(folder)),
      ),
    );
    for (const [at, own] of roots.entries()) for (const { folder } of own) done[at]?.add(folder);
    await readRoots(alignEnvironments(roots));
    // A stack that is no suspect yet reads no changed file, so it is the same in both versions.
    const readers = await importers.of(changedExports(versionsIn(stacks())), done[1]);
    // A run fetches only so many packages, so those of the stacks that are known to be reached come first.
    const callers = paths.some(isData) ? await remoteCallers.where(mayLeaveStack) : [];
    for (const folder of [...readers, ...callers]) suspects.add(folder);
  }

  const exports = changedExports(versionsIn(stacks()));
  const isAffected = (stack: ReadStack) =>
    readsChange(stack) || importsAny(stack.input.code?.references, exports);
  const affected = stacks().flat().filter(isAffected);
  // An added or removed variables file can split a stack into environments or join them. The version
  // without environments then reads no changed file, and must still be compared.
  const folders = new Set(affected.map(folderOf));
  const keys = stacks().map((side) => new Set(side.flatMap(keysOf)));
  const isInBoth = (key: string) => keys.every((side) => side.has(key));
  const regrouped = stacks()
    .flat()
    .filter(({ input }) => input.code?.environment === undefined)
    .filter((stack) => folders.has(folderOf(stack)) && !keysOf(stack).some(isInBoth));
  const reached = new Set([...affected, ...regrouped].flatMap(keysOf));
  const isReached = (stack: ReadStack) => keysOf(stack).some((key) => reached.has(key));
  const own = await Promise.all(
    earlier.map(async ({ root, stack, isStandIn }) =>
      isStandIn && isReached(stack) ? read(earlierSide, [root]) : [stack],
    ),
  );
  return { stacks: [own.flat(), later], isReached };
}
