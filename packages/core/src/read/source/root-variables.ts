// The values that a root module's variables are given, in Terraform's order of precedence.
import { sortedBy } from "@iam-radius/common";
import type { Text, Value } from "@iam-radius/hcl";
import type { WorkingFolder } from "../terragrunt/generate";
import type { ModuleSettings, Unit } from "../terragrunt/unit";
import { fromText, inputOf } from "../terragrunt/variables";
import type { Context } from "./module-instance";
import { baseName } from "./paths";
import type { Reading } from "./repository";
import { automaticVariableFiles, readVariables } from "./variable-files";

/** A variables file, with its `text` if it is generated, or a `-var` flag. */
export type Assignment =
  { reading: Reading; file: string; text?: string } | { name: string; text: Text };

/** Terraform reads `terraform.tfvars` first, and the others by name. A later file replaces an earlier one of its name. */
function inAutomaticOrder<File extends { file: string }>(files: File[]): File[] {
  const byName = new Map(files.map((each) => [baseName(each.file), each]));
  return sortedBy(byName, ([name]) => `${Number(name.includes(".auto."))}${name}`).map(
    ([, each]) => each,
  );
}

/** The variables files and `-var` flags of a Terragrunt unit. `module` is where its source lies. */
export function assignmentsOfUnit(
  { reading, folder, variableFiles = [] }: Unit,
  settings: ModuleSettings,
  working: WorkingFolder | undefined,
  module: { reading: Reading; folder: string },
): Assignment[] {
  const inUnit = (file: string, text?: string) => ({ reading, file, text });
  return [
    ...inAutomaticOrder([
      ...automaticVariableFiles(module.reading.repository, module.folder).map((file) => ({
        reading: module.reading,
        file,
      })),
      ...automaticVariableFiles(reading.repository, folder).map((file) => inUnit(file)),
      ...Array.from(working?.variableFiles ?? [], ([file, text]) => inUnit(file, text)),
    ]),
    ...settings.extra.flags.map((flag) => ("file" in flag ? inUnit(flag.file) : flag)),
    ...variableFiles.map((file) => inUnit(file)),
  ];
}

/** A later assignment wins, and each wins over `TF_VAR_name` and Terragrunt's inputs. Files that are not valid are added to `errors`. */
export function rootVariablesOf(
  assignments: Assignment[],
  settings: ModuleSettings | undefined,
  errors: string[],
  env: Record<string, string> = {},
): Context["rootVariable"] {
  const given = new Map<string, { value: Value } | { text: Text }>();
  for (const assignment of assignments) {
    if ("name" in assignment) {
      given.set(assignment.name, assignment);
      continue;
    }
    const { values, errorLine } = readVariables(
      assignment.reading,
      assignment.file,
      assignment.text,
    );
    for (const [name, value] of values) given.set(name, { value });
    if (errorLine) errors.push(`${assignment.file}:${errorLine}`);
  }
  return (name, declaration) => {
    const own = given.get(name);
    if (own) return "value" in own ? own.value : fromText(own.text, declaration);
    if (settings?.extra.environment.has(name))
      return inputOf(settings.extra.environment, name, declaration);
    const text = env[`TF_VAR_${name}`];
    if (text !== undefined) return fromText(text, declaration);
    return settings && inputOf(settings.inputsFor(name), name, declaration);
  };
}
