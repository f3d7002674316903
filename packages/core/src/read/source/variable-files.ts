import { groupBy } from "@iam-radius/common";
import { objectOf, parsedOrUndefined } from "../../model/json";
import { Evaluator } from "../hcl/evaluate";
import { outside } from "../hcl/symbols";
import { fromPlain, type Hcl } from "../hcl/values";
import { pathsIn } from "./file-tree";
import { baseName, folderOf, isWithin } from "./paths";
import type { Reading, Repository } from "./repository";

export const VARIABLES_FILE = /\.tfvars(?:\.json)?$/;
const STANDARD = /^terraform\.tfvars(?:\.json)?$/;
const AUTOMATIC = /\.auto\.tfvars(?:\.json)?$/;
const SHARED = /^(?:common|global|shared|default|base)s?\./;

export const isShared = (path: string) => SHARED.test(baseName(path));

/** Those that Terraform reads by itself, in its order. */
export function automaticVariableFiles({ tree }: Repository, folder: string): string[] {
  const paths = pathsIn(tree, folder).sort();
  return [
    ...paths.filter((path) => STANDARD.test(baseName(path))),
    ...paths.filter((path) => AUTOMATIC.test(path)),
  ];
}

/** Each list is the files of one stack: those that its folder shares, and then its own. */
export function variantsOf(paths: string[]): string[][] {
  const shared = paths.filter(isShared);
  const own = paths.filter((path) => !shared.includes(path));
  // `dev/common.tfvars` and `prod/common.tfvars` must not override each other.
  const namesakes = groupBy(shared, baseName);
  const isFor = (common: string, path: string) =>
    namesakes.get(baseName(common))?.length === 1 || isWithin(folderOf(common), path);
  const sharedWith = (path: string) => shared.filter((each) => each !== path && isFor(each, path));
  // Where a folder has only shared files, the last of them stands for the stack.
  const leads = [...own];
  for (const common of shared.toReversed())
    if (!leads.some((lead) => isFor(common, lead))) leads.push(common);
  return leads.length === 0 ? [[]] : leads.map((lead) => [...sharedWith(lead), lead]);
}

/** `errorLine` is the first line that is not valid. */
export function readVariables(
  reading: Reading,
  path: string,
): { values: Map<string, Hcl>; errorLine?: number } {
  const text = reading.text(path) ?? "";
  if (path.endsWith(".json")) {
    const json = parsedOrUndefined(text);
    const entries = Object.entries(objectOf(json));
    const values = new Map(entries.map(([name, value]) => [name, fromPlain(value)]));
    return { values, errorLine: json === undefined && text !== "" ? 1 : undefined };
  }
  const { attributes, errorLine } = reading.repository.hcl(text);
  const evaluator = new Evaluator();
  const entries = Array.from(attributes, ([name, { expression }]): [string, Hcl] => [
    name,
    evaluator.valueOf(expression, outside),
  ]);
  return { values: new Map(entries), errorLine };
}
