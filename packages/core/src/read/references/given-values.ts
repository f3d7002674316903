// The values that variables files and Terragrunt give to a root module's variables.
import { code, mayOverlap } from "@iam-radius/common";
import { blocksOf } from "@iam-radius/hcl";
import type { RunSettings } from "../environments/environment";
import { baseName } from "../source/paths";
import { isAutomatic, VARIABLES_FILE } from "../source/variable-files";
import { traceArgument } from "./bodies";
import type { TracedFiles } from "./files";
import type { StackContext } from "./module-scope";
import { chosenBy, combined, constant, EACH, oneOf, stringsOf, type Signature } from "./signature";
import type { TracedConfiguration } from "./terragrunt-scope";
import { valueInFile } from "./variables-file";

function extraArgumentsOf(layers: TracedConfiguration[]) {
  return layers.flatMap(({ body, scope }) =>
    blocksOf(body, "terraform")
      .flatMap((block) => blocksOf(block, "extra_arguments"))
      .map((block) => ({ block, scope })),
  );
}

/** The variables files that `extra_arguments` may name, each with what chooses it. */
export function extraFilesOf(layers: TracedConfiguration[]) {
  return extraArgumentsOf(layers).flatMap(({ block, scope }) =>
    ["required_var_files", "optional_var_files", "arguments"].flatMap((argument) => {
      const names = traceArgument(block, argument, [EACH], scope);
      const strings = stringsOf(names).map((text) => text.replace(/^-var-file=/, ""));
      const files = scope.files.matching({ ...names, strings });
      return files.filter((file) => VARIABLES_FILE.test(file)).map((file) => ({ file, names }));
    }),
  );
}

/** What `extra_arguments` may give to a variable with `-var` or in `env_vars`. The value is a text, so it counts whole. */
function extraValuesOf(layers: TracedConfiguration[], name: string): Signature[] {
  const assignments = [`${name}=*`, `-var=${name}=*`, `--var=${name}=*`, `-var ${name}=*`];
  return extraArgumentsOf(layers).flatMap(({ block, scope }) => {
    const flags = traceArgument(block, "arguments", [EACH], scope);
    const variable = traceArgument(block, "env_vars", [`TF_VAR_${name}`], scope);
    const maySet = stringsOf(flags).some((text) =>
      assignments.some((each) => mayOverlap(each, text)),
    );
    const values = [...(maySet ? [flags] : []), ...(variable.isAbsent ? [] : [variable])];
    const commands = traceArgument(block, "commands", [], scope);
    return values.map((value) => combined("extra", [commands, value]));
  });
}

export type GivenTo = {
  variableFiles: string[];
  /** The stack has other sets of variables files, or the config names these, so they are a real environment's. */
  isOneOfSeveral: boolean;
  /** The workspace and environment variables that this evaluation has, which count as exact. */
  run: RunSettings;
};

export function givenValues(
  files: TracedFiles,
  layers: TracedConfiguration[],
  { variableFiles, isOneOfSeveral, run }: GivenTo,
): StackContext["given"] {
  const extraFiles = extraFilesOf(layers);
  return (name, path) => {
    const fromFiles = variableFiles.flatMap((file) => {
      const value = valueInFile(files, file, name, path);
      if (!value) return [];
      const isAlwaysGiven = isAutomatic(file) || layers.length > 0;
      // A lone file that must be named on the command line may be a sample, or one environment of many.
      const isLone = !isAlwaysGiven && !isOneOfSeveral;
      const assigned = `${code(`var.${name}`)}, which only ${code(baseName(file))} sets`;
      return { value: isLone ? { ...value, assigned } : value, isAlwaysGiven };
    });
    const fromExtraFiles = extraFiles.flatMap(({ file, names }): Signature[] => {
      const value = valueInFile(files, file, name, path);
      return value ? [chosenBy(names, oneOf(baseName(file), [value], [names]))] : [];
    });
    const fromInputs = layers.flatMap(({ body, scope }) => {
      const whole = traceArgument(body, "inputs", [name], scope);
      if (whole.isAbsent) return [];
      return path.length > 0 ? traceArgument(body, "inputs", [name, ...path], scope) : whole;
    });

    const text = run.env?.[`TF_VAR_${name}`];
    const fromRun =
      text === undefined
        ? []
        : [path.length > 0 ? combined("text", [constant(text)]) : constant(text)];
    const fromExtra = [...fromExtraFiles, ...extraValuesOf(layers, name)];

    const values = [
      ...fromFiles.map(({ value }) => value),
      ...fromExtra,
      ...fromInputs,
      ...fromRun,
    ];
    if (values.length === 0) return undefined;
    const isAlwaysGiven =
      fromInputs.length + fromRun.length > 0 || fromFiles.some((each) => each.isAlwaysGiven);
    return { value: oneOf("given", values), isAlwaysGiven };
  };
}
