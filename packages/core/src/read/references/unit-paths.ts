// The files that a Terragrunt unit's own settings may read, found without its module's code.
import type { RunSettings } from "../environments/environment";
import { joinPath } from "../source/paths";
import type { Repository } from "../source/repository";
import { UNIT_FILE } from "../terragrunt/unit";
import { traceArguments } from "./bodies";
import { TracedFiles } from "./files";
import { extraFilesOf } from "./given-values";
import { TracedConfiguration } from "./terragrunt-scope";

/** Follows every branch, and takes each environment variable that `run` does not set to have any value. */
export function possiblePathsOfUnit(
  repository: Repository,
  folder: string,
  run: RunSettings,
): Set<string> {
  const files = new TracedFiles(repository, [folder], new Set());
  const { layers } = new TracedConfiguration(files, joinPath(folder, UNIT_FILE), run);
  // Tracing records each path that it meets in `files.paths`. The signatures are not needed.
  for (const { body, scope } of layers) traceArguments(body, scope);
  extraFilesOf(layers);
  return files.paths;
}
