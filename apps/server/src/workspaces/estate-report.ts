import { LRUCache } from "lru-cache";
import { ApiError } from "../api-error";
import type { Services } from "../services";
import type { Jobs } from "../work/jobs";
import { describeStacks, packedStacks } from "./stacks";

type EstateReport = Awaited<ReturnType<Jobs["estate"]>>;

/** By the version of a workspace's stacks, so no entry can be stale. */
const reports = new LRUCache<string, EstateReport, () => Promise<EstateReport>>({
  max: 8,
  ignoreFetchAbort: true,
  fetchMethod: (_version, _stale, { context }) => context(),
});

/** The audit of all of a workspace's stacks together, computed when it is first asked for. */
export async function estateReport({ storage, analyses }: Services, workspace: string) {
  const { stacks, version } = await describeStacks(storage.db, workspace);
  if (stacks.length === 0) {
    throw new ApiError(
      "not-found",
      "The workspace has no stacks. Add one with: iam-radius publish --stack NAME",
    );
  }
  const context = async () => analyses.run("estate", await packedStacks(storage.db, workspace));
  return { version, load: () => reports.forceFetch(version, { context }) };
}
