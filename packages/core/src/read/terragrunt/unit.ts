import { isDefined } from "@iam-radius/common";
import {
  attempt,
  bare,
  blocksOf,
  expressionOf,
  labelOf,
  merge,
  partsOfText,
  Unknown,
  unknownResult,
  type Expression,
  type Value,
} from "@iam-radius/hcl";
import { isLocalSource } from "../code/outline";
import type { Environment } from "../environments/environment";
import { joinPath, relativePath } from "../source/paths";
import { Reading, type Repository } from "../source/repository";
import { Configuration, newUnitReading, setOutputs, type UnitReading } from "./configuration";
import { generateBlocksOf } from "./generate";
import { extraArgumentsOf, type ExtraArguments } from "./variables";

export const UNIT_FILE = "terragrunt.hcl";

/** `folder` is absent where the code lies elsewhere. With `revision`, it is that of another commit. */
export type UnitSource = { written: Value; folder?: string; revision?: string };

/** What a unit gives to its module's code. */
export type ModuleSettings = {
  /** The unit's inputs. Those with another name than this may be left out. */
  inputsFor(name: string): Value;
  /** The arguments of each `generate` block. */
  generated: Value[];
  extra: ExtraArguments;
};

export type UnitSettings = ModuleSettings & {
  inputs: Value;
  backend?: Value;
  role?: Value;
  /** All else that shapes the apply, such as hooks. */
  rest: Value[];
  /** The paths of includes that were not found. */
  missing: Value[];
};

/** A folder with a `terragrunt.hcl`. Only its source is evaluated at once. */
export type Unit = {
  folder: string;
  reading: Reading;
  errors: string[];
  includes: string[];
  /** The files that `mark_as_read` names. It is complete once `settings` has been called. */
  markedAsRead: Set<string>;
  source?: UnitSource;
  environment?: Environment;
  /** The variables files that the config file gives it. */
  variableFiles?: string[];
  /** It is the copy of a unit for an environment whose files the repository does not have. */
  lacksVariables?: true;
  /** Without `outputsOf`, the outputs of its dependencies are unknown. */
  settings(outputsOf?: UnitReading["outputsOf"]): UnitSettings;
  /** Evaluates an input only when asked, so reading an output opens only the dependencies that it needs. */
  moduleSettings(outputsOf: UnitReading["outputsOf"]): ModuleSettings;
};

const READ_APART =
  /^(?:locals|include|inputs|generate|remote_state|terraform|dependency|dependencies|feature)$/;

function mergedDeeply(parent: Value, child: Value): Value {
  if (Array.isArray(parent) && Array.isArray(child)) return [...parent, ...child];
  if (parent instanceof Map && child instanceof Map) {
    const merged = new Map(parent);
    for (const [key, value] of child) merged.set(key, mergedDeeply(parent.get(key) ?? null, value));
    return merged;
  }
  const mayMerge = [parent, child].every((side) => typeof side === "object" && side !== null);
  const isOpen = mayMerge && [parent, child].some((side) => side instanceof Unknown);
  return isOpen ? unknownResult(labelOf(child, parent), [parent, child], "deep merge") : child;
}

function merged(parent: Value, child: Value, strategy: Value): Value {
  if (strategy === "deep" && parent instanceof Map && child instanceof Map)
    return mergedDeeply(parent, child);
  const canMerge = [parent, child].some((side) => side instanceof Map);
  const whole = canMerge ? attempt(() => merge([parent, child])) : null;
  return whole ?? unknownResult("inputs", [parent, child]);
}

/** `git::../..//modules/a?ref=v1` is this repository at another commit. */
function sourceOf(written: Value, { files }: Configuration): UnitSource {
  const text = typeof written === "string" ? written : "";
  const [, git, path = "", revision] = /^(git::)?(.*?)(?:\?ref=([^&]+))?$/s.exec(text) ?? [];
  if (!isLocalSource(path)) return { written };
  return { written, folder: files.resolve(path), revision: git && revision };
}

function branchesOf(expression: Expression): Expression[] {
  if (expression.kind === "conditional") return [expression.yes, expression.no].flatMap(branchesOf);
  const [only, ...others] = expression.kind === "template" ? expression.parts : [];
  return only && others.length === 0 ? branchesOf(only) : [expression];
}

/**
 * Some units take a module from the checkout in one case, and from a release of the same folder in
 * another. If the run chooses the release, the checkout is the code that the next release will have.
 */
function checkoutOf(expression: Expression, file: Configuration): UnitSource | undefined {
  const branches = branchesOf(expression).map((branch) => sourceOf(file.valueOf(branch), file));
  const local = branches.find(({ folder, revision }) => folder && !revision);
  if (!local?.folder) return undefined;
  const path = relativePath(file.files.reading.repository.tree.topOf(local.folder), local.folder);
  const isSameFolder = ({ written, folder }: UnitSource) => {
    const [start] = written instanceof Unknown ? partsOfText(written) : [];
    return (
      folder === local.folder || (typeof start === "string" && start.includes(`//${path}?ref=`))
    );
  };
  return branches.every(isSameFolder) ? local : undefined;
}

function unitSourceOf(own: Configuration, layers: Configuration[]): UnitSource | undefined {
  const [last] = layers
    .flatMap((file) =>
      blocksOf(file.body, "terraform").flatMap((block) => {
        const expression = expressionOf(block, "source");
        return expression ? { file, expression } : [];
      }),
    )
    .slice(-1);
  if (!last) return undefined;
  const written = last.file.valueOf(last.expression);
  const checkout = written instanceof Unknown ? checkoutOf(last.expression, last.file) : undefined;
  return checkout ?? sourceOf(written, own);
}

/** A block replaces one with the same label in a file that is merged before its own. */
function extraArgumentsIn(layers: Configuration[]): ExtraArguments {
  const blocks = layers.flatMap((file) =>
    blocksOf(file.body, "terraform")
      .flatMap((block) => blocksOf(block, "extra_arguments"))
      .map(
        (block) => [block.labels[0], { values: file.arguments(block), files: file.files }] as const,
      ),
  );
  return extraArgumentsOf([...new Map(blocks).values()]);
}

/** With `name`, the entries of an object literal that have another literal key are not evaluated. */
function inputsIn(file: Configuration, name?: string): Value {
  const written = expressionOf(file.body, "inputs");
  if (!written) return new Map();
  if (written.kind !== "object" || name === undefined) return bare(file.valueOf(written));
  const items = written.items.filter(
    ([key]) => key.kind !== "literal" || String(key.value) === name,
  );
  return bare(file.valueOf({ kind: "object", items }));
}

function inputsOf(own: Configuration, layers: Configuration[], name?: string): Value {
  const of = (file: Configuration) => inputsIn(file, name);
  const inputs = own.includes.reduceRight<Value>(
    (child, { configuration, strategy }) =>
      configuration && layers.includes(configuration)
        ? merged(of(configuration), child, strategy)
        : child,
    of(own),
  );
  return own.autoInclude ? merged(inputs, of(own.autoInclude), "shallow") : inputs;
}

function generatedBy(layers: Configuration[]): Value[] {
  return [...new Map(layers.flatMap(generateBlocksOf)).values()];
}

function settingsOf(own: Configuration, layers: Configuration[]): UnitSettings {
  for (const file of layers) file.markFilesAsRead();
  const terraform = layers.flatMap((file) =>
    blocksOf(file.body, "terraform").map((block) =>
      file.arguments(block, (name) => name !== "source"),
    ),
  );
  const last = (name: string) =>
    layers
      .map((file) => file.arguments(file.body, (each) => each === name).get(name))
      .findLast(isDefined);
  const inputs = inputsOf(own, layers);
  return {
    inputs,
    inputsFor: () => inputs,
    generated: generatedBy(layers),
    extra: extraArgumentsIn(layers),
    backend: last("remote_state"),
    role: last("iam_role"),
    rest: [
      ...terraform,
      ...layers.map((file) => file.arguments(file.body, (name) => !READ_APART.test(name))),
    ].filter(({ size }) => size > 0),
    missing: own.includes.filter(({ configuration }) => !configuration).map(({ path }) => path),
  };
}

export function readUnit(repository: Repository, folder: string, environment?: Environment): Unit {
  const shared: UnitReading = {
    ...newUnitReading(new Reading(repository), folder),
    env: environment?.env,
  };
  const own = new Configuration(shared, joinPath(folder, UNIT_FILE));
  const parents = own.includes.filter(({ strategy }) => strategy !== "no_merge");
  const layers = [
    ...parents.map(({ configuration }) => configuration),
    own,
    own.autoInclude,
  ].filter(isDefined);
  return {
    ...shared,
    includes: own.includes.flatMap(({ configuration }) => configuration?.path ?? []),
    source: unitSourceOf(own, layers),
    environment,
    settings(outputsOf) {
      setOutputs(shared, outputsOf);
      return settingsOf(own, layers);
    },
    moduleSettings(outputsOf) {
      setOutputs(shared, outputsOf);
      return {
        inputsFor: (name) => inputsOf(own, layers, name),
        generated: generatedBy(layers),
        extra: extraArgumentsIn(layers),
      };
    },
  };
}
