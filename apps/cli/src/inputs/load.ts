import { CONFIG_FILE, type AnalysisOptions, type FileOptions } from "@iam-radius/contract";
import { reduce, type Input } from "@iam-radius/core";
import { existsSync } from "node:fs";
import { Failure } from "../failure";
import { readFiles, type UserFiles } from "./files";

/** `VALUE` or `FILE=VALUE` on the command line. */
export type FileSetting = { file?: string; value: string };

export type InputFlags = {
  before?: string;
  stack?: FileSetting[];
  account?: FileSetting[];
  tool?: AnalysisOptions["tool"];
  config?: string;
  maxSize: number;
};

export type Loaded = { inputs: Input[]; options: AnalysisOptions; pathOf: UserFiles["pathOf"] };

export async function loadInputs(paths: string[], flags: InputFlags): Promise<Loaded> {
  const config = await loadConfig(flags.config);
  const allPaths = flags.before === undefined ? paths : [flags.before, ...paths];
  const { files, nameOf, pathOf, stackOf } = await readFiles(allPaths, flags.maxSize);
  const inputs = (await reduce(files)).map((input) => ({
    ...input,
    stack: stackOf.get(input.label) ?? input.stack,
  }));
  const options: AnalysisOptions = {
    ...config,
    tool: flags.tool,
    account: flags.account?.findLast(({ file }) => file === undefined)?.value,
    files: fileOptions(inputs, flags, nameOf),
  };
  return { inputs, options, pathOf };
}

async function loadConfig(given: string | undefined): Promise<AnalysisOptions> {
  if (given === undefined && !existsSync(CONFIG_FILE)) return {};
  const { readConfig } = await import("./config-file");
  return readConfig(given ?? CONFIG_FILE);
}

function fileOptions(inputs: Input[], flags: InputFlags, nameOf: UserFiles["nameOf"]) {
  const byLabel = new Map<string, FileOptions>();
  const set = (chosen: Input[], options: FileOptions) => {
    for (const { label } of chosen) byLabel.set(label, { ...byLabel.get(label), ...options });
  };
  const inputsOf = (file: string) => inputsFrom(inputs, nameOf(file));

  if (flags.before !== undefined) set(inputsOf(flags.before), { before: true });
  for (const { file, value } of flags.stack ?? []) {
    set(file === undefined ? underReview(inputs) : inputsOf(file), { stack: value });
  }
  for (const { file, value } of flags.account ?? []) {
    if (file !== undefined) set(inputsOf(file), { account: value });
  }
  return Object.fromEntries(byLabel);
}

/** An archive's files are labelled below its name. */
function inputsFrom(inputs: Input[], name: string): Input[] {
  const found = inputs.filter(({ label }) => label === name || label.startsWith(`${name}/`));
  if (found.length > 0) return found;
  const labels = inputs.map(({ label }) => label).join(", ");
  throw new Failure(`${name} is not among the inputs, which are: ${labels}.`);
}

function underReview(inputs: Input[]): Input[] {
  const plans = inputs.filter(({ kind }) => kind === "plan");
  const reviewed = plans.length > 0 ? plans : inputs.filter(({ kind }) => kind !== "snapshot");
  // Several stacks that have their names keep them. The flag then names the review.
  const named = new Set(reviewed.flatMap(({ stack }) => stack ?? []));
  return named.size > 1 ? [] : reviewed;
}

/** The name that `--stack NAME` gives to the stack under review. */
export function stackIn({ stack }: InputFlags): string | undefined {
  return stack?.findLast(({ file }) => file === undefined)?.value;
}
