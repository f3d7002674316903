// The environments of a Terragrunt unit: the values of `get_env` that name a file which exists.
import { append, oncePer, sortedUnique, unique } from "@iam-radius/common";
import { labelOf, partsOf, type Body, type Expression } from "@iam-radius/hcl";
import { configuredEnvironments } from "../environments/configured";
import { combinations, type Environment } from "../environments/environment";
import { valuesInPath } from "../environments/picked-files";
import { folderOf, joinPath, outwardsFrom } from "../source/paths";
import { Reading, type Repository } from "../source/repository";
import { Configuration, newUnitReading } from "./configuration";
import { readUnit, UNIT_FILE, type Unit } from "./unit";

type Path = { template: Expression; isSoughtUpwards: boolean };

/** The templates that end like the name of a file. */
function pathsIn(expression: Expression | undefined, isSoughtUpwards = false): Path[] {
  if (!expression) return [];
  const last = expression.kind === "template" ? expression.parts.at(-1) : undefined;
  if (last?.kind === "literal" && /\.\w+$/.test(String(last.value)))
    return [{ template: expression, isSoughtUpwards }];
  const searches = expression.kind === "call" && expression.name === "find_in_parent_folders";
  return partsOf(expression).flatMap((part) => pathsIn(part, searches));
}

/** Many units include one file. */
const pathsInBody: (body: Body) => Path[] = oncePer(({ attributes, blocks }: Body) => {
  const own = [...attributes.values()].flatMap(({ expression }) => pathsIn(expression));
  return [...own, ...blocks.flatMap(pathsInBody)];
});

/** By environment variable, the values that pick a file, and its default. */
function candidatesOf(repository: Repository, folder: string): Map<string, string[]> {
  const defaults = new Map<string, string>();
  const shared = { ...newUnitReading(new Reading(repository), folder), defaults };
  const own = new Configuration(shared, joinPath(folder, UNIT_FILE));
  for (const file of [own, ...own.includes.map(({ configuration }) => configuration)])
    file?.openNamedFiles();

  const candidates = new Map<string, string[]>();
  const around = outwardsFrom(folder, repository.tree.topOf(folder)).slice(1);
  for (const file of [...shared.opened]) {
    for (const { template, isSoughtUpwards } of pathsInBody(file.body)) {
      const folders = isSoughtUpwards ? around : [folder, folderOf(file.path)];
      const found = valuesInPath(file.valueOf(template), file.files, folders);
      const name = found && /^get_env\((.+)\)$/.exec(labelOf(found.unknown))?.[1];
      if (name) for (const value of found.values) append(candidates, name, value);
    }
  }
  for (const [name, value] of defaults) if (value) candidates.get(name)?.push(value);
  return candidates;
}

/** Whether the same unit exists with one of the values in place of a folder's name. */
function isCopyOfOne(repository: Repository, folder: string, values: string[]): boolean {
  const names = folder.split("/");
  return names.some((_, at) =>
    values.some((value) => repository.tree.read(joinPath(...names.with(at, value), UNIT_FILE))),
  );
}

/**
 * The unit, once for each of its environments. A unit in a folder that is named after one of them,
 * such as `live/prod/queue`, has only that one.
 */
export function unitsIn(repository: Repository, folder: string): Unit[] {
  const configured = configuredEnvironments(repository.tree, folder) ?? [];
  if (configured.length > 0)
    return configured.map(({ environment, variableFiles }) => ({
      ...readUnit(repository, folder, environment),
      variableFiles,
    }));

  const unit = readUnit(repository, folder);
  const mayUseEnvironment = [...unit.reading.evaluatedPaths].some((path) =>
    /\b(?:get_env|read_terragrunt_config)\(/.test(repository.text(path) ?? ""),
  );
  const lists: Environment[][] = [];
  for (const [variable, all] of mayUseEnvironment ? candidatesOf(repository, folder) : []) {
    const named = unique(all).filter((value) => folder.split("/").includes(value));
    if (named.length === 0 && isCopyOfOne(repository, folder, all))
      return [{ ...unit, lacksVariables: true }];
    const values = named.length > 0 ? named : sortedUnique(all);
    lists.push(values.map((name) => ({ name, env: { [variable]: name } })));
  }
  const units = combinations(lists).map((each) => readUnit(repository, folder, each));
  return units.length > 0 ? units : [unit];
}
