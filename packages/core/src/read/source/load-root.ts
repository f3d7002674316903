// Finds the code of a stack, its modules and the values of its variables, without evaluating a resource.
import type { Value } from "@iam-radius/hcl";
import { newEvaluator } from "../hcl/evaluator";
import { outputsOfState, outputsOfUnit } from "../outputs/other-stacks";
import { workingFolderOf } from "../terragrunt/generate";
import type { UnitSettings } from "../terragrunt/unit";
import { fileFunctions, Files } from "./file-functions";
import type { Root } from "./find-roots";
import { Locator } from "./locate-module";
import { readModuleCode } from "./module-code";
import { ModuleTree, type Located } from "./module-tree";
import { Reading } from "./repository";
import { assignmentsOfUnit, rootVariablesOf, type Assignment } from "./root-variables";

/** The module that a unit's `source` names, or else the one in the unit's own folder. */
async function moduleOfUnit({ folder, unit }: Root, locator: Locator): Promise<Located> {
  const { source } = unit ?? {};
  if (!source || source.folder) return locator.local("", source?.folder ?? folder);
  if (typeof source.written === "string") return locator.remote(source.written, "");
  return { problem: "Its source is computed from a value that the code does not give." };
}

/** The code that Terragrunt runs for a unit. `problem` says why that of its module is missing. */
async function codeOfUnit(root: Root, home: Reading, locator: Locator, settings: UnitSettings) {
  const { reading = home, source } = root.unit ?? {};
  const located = await moduleOfUnit(root, locator);
  const base = "problem" in located ? undefined : located;
  const folder = base?.folder ?? source?.folder ?? root.folder;
  reading.module(root.folder);
  const origins = [
    ...(base ? [{ repository: home.repository, folder }] : []),
    ...(folder === root.folder ? [] : [{ repository: reading.repository, folder: root.folder }]),
  ];
  const working = workingFolderOf(origins, root.folder, settings.generated);
  const isUnchanged =
    base && settings.generated.length === 0 && !reading.repository.filesOf(root.folder)[0];
  return {
    code: isUnchanged ? base : readModuleCode(folder, working.files, reading.repository.parsed),
    problem: "problem" in located ? located.problem : undefined,
    working,
  };
}

/**
 * `home` records the reads from the commit that holds the stack's code, which differs from `reading`
 * only for a unit whose source names another commit. `problem` says why that code is missing.
 */
export async function loadRoot(root: Root, reading: Reading) {
  const { unit, folder } = root;
  const { repository } = reading;
  const revision = unit?.source?.revision;
  const other = revision === undefined ? undefined : repository.at(revision);
  const home = other ? new Reading(other) : reading;
  const settings = unit?.settings((other) => outputsOfUnit(repository, other, root.environment));
  const isLost = revision !== undefined && !other;
  const placed: Root =
    isLost && unit
      ? { ...root, unit: { ...unit, source: { written: unit.source?.written ?? null } } }
      : root;
  const locator = new Locator(home, folder);
  const { code, problem, working } = settings
    ? await codeOfUnit(placed, home, locator, settings)
    : { code: reading.module(folder) ?? readModuleCode(folder, root.files ?? []) };

  const errors = [...(unit?.errors ?? [])];
  const assignments: Assignment[] =
    unit && settings
      ? assignmentsOfUnit(unit, settings, working, { reading: home, folder: code.folder })
      : root.variableFiles.map((file) => ({ reading, file }));
  const variableFiles = assignments.flatMap((each) => ("file" in each ? each.file : []));
  const files = new Files(home, code.folder === folder ? [folder] : [code.folder, folder]);
  const context = {
    evaluator: newEvaluator((evaluator) => [
      repository.parsed.functions,
      fileFunctions(files, evaluator),
    ]),
    rootVariable: rootVariablesOf(assignments, settings, errors, root.environment?.env),
    workspace: root.environment?.workspace,
    remoteState: (config: Value) => outputsOfState(repository, folder, config),
    workingFolder: files.absolute(folder),
    submodules: locator.submodules,
    errors,
  };
  const tree = await ModuleTree.load(code, locator.forCalls(context));
  const toTrace = {
    repository,
    tree,
    folder,
    variableFiles,
    isOneOfSeveral: root.isConfigured ?? root.variant !== undefined,
    run: root.environment?.isOther ? {} : (root.environment ?? {}),
    isTerragrunt: unit !== undefined,
  };
  return { tree, context, toTrace, home, locator, settings, working, problem };
}
