import { listed, orNothing, code as quoted, unique } from "@iam-radius/common";
import type { Value } from "@iam-radius/hcl";
import type { MissingCall } from "../../model/code";
import { InputError } from "../../model/input-error";
import type { Rejection } from "../../model/rejection";
import { providerConfiguration } from "../code/providers";
import { withPlaceholders } from "../hcl/plain";
import { traceStack } from "../references";
import type { RawInput } from "../secrets/marked";
import type { WorkingFolder } from "../terragrunt/generate";
import { UNIT_FILE, type Unit, type UnitSettings } from "../terragrunt/unit";
import { evaluateSource } from "./evaluate-source";
import { isFetched } from "./file-tree";
import type { Root } from "./find-roots";
import { fingerprintOf } from "./fingerprint";
import { loadRoot } from "./load-root";
import { TOFU_FILE } from "./module-file";
import type { ModuleTree } from "./module-tree";
import { hashNamedFiles } from "./named-files";
import { baseName, joinPath, relativePath } from "./paths";
import type { Reading } from "./repository";
import { shownArguments } from "./shown-arguments";
import { hashesOfSideFiles } from "./side-files";
import { LOCK_FILE, lockedVersion, lockedVersions } from "./source-providers";

/** How a stack is called in a report, and the folder that its place is told from. */
export type Naming = { label: string; place: string; top: string };

/** Fetched code cannot be edited, so its resources are placed at the unit and get no patches. */
function placeAtUnit(input: RawInput, folder: string): void {
  for (const resource of [...input.resources, ...(input.dormant ?? [])]) {
    if (resource.at && !isFetched(resource.at.file)) continue;
    resource.at = { file: joinPath(folder, UNIT_FILE), line: 1 };
    resource.spans = undefined;
  }
  input.fileEnds = undefined;
}

/** A unit whose module is missing is shown as a call, with its inputs as the arguments. */
function callOfUnit(unit: Unit, { inputs, missing }: UnitSettings, reason: string): MissingCall {
  const values = new Map<string, Value>([["source", unit.source?.written ?? null]]);
  if (!(inputs instanceof Map)) values.set("inputs", inputs);
  else for (const [name, value] of inputs) values.set(withPlaceholders(name), value);
  return { reason, context: fingerprintOf(missing), arguments: shownArguments(values) };
}

/** What Terragrunt adds to the code of a stack. A part that cannot be read is a module without code. */
function ofTerragrunt(
  unit: Unit,
  settings: UnitSettings,
  loaded: { isMissing: boolean; working?: WorkingFolder },
  commit: Value,
) {
  const { inputs, rest, missing, backend } = settings;
  const { isMissing, working } = loaded;
  const unread: Record<string, string> = {};
  if (isMissing || missing.length > 0)
    unread["terragrunt.hcl"] = fingerprintOf([
      unit.source?.written ?? null,
      commit,
      inputs,
      missing,
      [...(isMissing ? (working?.variableFiles ?? []) : [])],
    ]);
  // A file that is marked as read and never evaluated is read by something else, such as a script.
  const marked = [...unit.markedAsRead]
    .filter((path) => !unit.reading.evaluatedPaths.has(path))
    .map((path): [string, string] => [
      relativePath(unit.folder, path),
      fingerprintOf(unit.reading.repository.text(path) ?? null),
    ]);
  return {
    unread,
    backend: backend === undefined ? undefined : fingerprintOf(backend),
    configuration: {
      "terragrunt.hcl": fingerprintOf([rest, working?.unread ?? []]),
      ...Object.fromEntries(marked),
    },
  };
}

/** Terraform skips `.tofu` files. Where the tool is not known, a change to which files it reads needs a review. */
function filesByTool({ nodes }: ModuleTree): Record<string, string> {
  const differing = nodes.flatMap(({ code }) => [
    ...Object.keys(code.hashes)
      .filter((name) => TOFU_FILE.test(name))
      .map(baseName),
    ...Object.values(code.shadowed),
  ]);
  return differing.length > 0
    ? { "files that only Terraform or only OpenTofu reads": fingerprintOf(differing) }
    : {};
}

/** An undeclared name is a certain error only if the stack has all its files. */
function markUncertain(rejections: Rejection[], mayLackFiles: boolean): Rejection[] | undefined {
  return orNothing(
    rejections.map((each) =>
      each.isUndeclared && mayLackFiles ? { ...each, isUncertain: true } : each,
    ),
  );
}

/** Evaluates one stack. `reading` is left with all that it read. */
export async function readRoot(root: Root, reading: Reading, naming: Naming): Promise<RawInput> {
  const { unit, folder } = root;
  const { repository } = reading;
  const { tree, context, toTrace, home, locator, settings, working, problem } = await loadRoot(
    root,
    reading,
  );
  const { code } = tree.root;
  const isMissing = problem !== undefined;
  const input = await evaluateSource(naming.label, tree, context);
  if (isFetched(code.folder)) placeAtUnit(input, folder);
  const [error] = code.errors;
  if (error && input.resources.length === 0 && code.calls.size === 0) {
    throw new InputError(
      "malformed",
      `is not valid Terraform source, from ${error} on. \`terraform validate\` says why.`,
    );
  }

  const lockFile = reading.text(joinPath(folder, LOCK_FILE));
  const isForTofu = lockFile?.includes("registry.opentofu.org") ?? false;
  const isTofu = isForTofu || Object.keys(code.hashes).some((name) => TOFU_FILE.test(name));
  const commit = locator.submodules.get("") ?? null;
  const added = unit && settings && ofTerragrunt(unit, settings, { isMissing, working }, commit);
  const mayLackFiles = [
    repository.tree.isUpload,
    tree.nodes.some((node) => home.repository.hasBrokenLink(node.code.folder)),
    isMissing,
    working?.mayLackCode,
    settings?.missing[0],
  ].some(Boolean);
  const placeOf = (path: string) => relativePath(naming.top, path);
  const role =
    typeof settings?.role === "string" ? providerConfiguration(settings.role, []) : undefined;
  const { references, paths } = await traceStack({
    ...toTrace,
    top: naming.top,
    moves: input.code?.moves,
  });
  const sideFiles = (root.sideFiles ?? []).filter((path) => !reading.paths.has(path));
  for (const path of [...paths, ...sideFiles]) reading.possiblePaths.add(path);
  const lacks = [...reading.lacks].map(placeOf);
  return {
    ...input,
    providers:
      role?.account && !input.providers?.aws?.account
        ? { ...input.providers, aws: role }
        : input.providers,
    providerVersion: lockedVersion(lockFile),
    tool: isTofu ? { name: "opentofu" } : undefined,
    problems: [...(input.problems ?? []), ...(isMissing ? [missingSource(folder, problem)] : [])],
    rejections: markUncertain(
      [...(input.rejections ?? []), ...(working?.rejections ?? [])],
      mayLackFiles,
    ),
    code: {
      ...input.code,
      place: naming.place,
      calls: orNothing(
        unique(tree.nodes.map((node) => node.code.folder))
          .filter((each) => each !== folder && !isFetched(each))
          .map(placeOf),
      ),
      backend: added?.backend ?? input.code?.backend,
      configuration: {
        ...input.code?.configuration,
        ...lockedVersions(lockFile),
        ...(isForTofu || repository.tree.tool ? {} : filesByTool(tree)),
        ...added?.configuration,
      },
      unread: { ...input.code?.unread, ...added?.unread },
      missingCalls:
        unit && settings && isMissing
          ? { ...input.code?.missingCalls, [UNIT_FILE]: callOfUnit(unit, settings, problem) }
          : input.code?.missingCalls,
      references,
      sideFiles: hashesOfSideFiles(repository, sideFiles, naming.top),
      installed: locator.installed,
      lacks: orNothing(lacks),
      namedFiles: hashNamedFiles(input, home, [code.folder, folder], placeOf),
    },
  };
}

function missingSource(folder: string, reason: string) {
  return {
    title: "The code of some modules is missing",
    message: `Nothing is known of what the source of ${listed([quoted(folder)])} would declare. ${reason}`,
  };
}
