// Values that one stack writes and that a stack reads back from AWS or from a state. Each has a key,
// which is a pattern where a part of it is not known.
import { blocksOf, type Block, type Body } from "@iam-radius/hcl";
import { joined, traceArgument, traceArguments } from "./bodies";
import type { Scope } from "./scope";
import { isLiteralStep, secret, stringsOf, type Path, type Signature } from "./signature";

/** Types with a resource that writes a value and a data source that reads it, and the argument that names it. */
const STORES: Record<string, string | undefined> = {
  aws_ssm_parameter: "name",
  aws_secretsmanager_secret_version: "secret_id",
  aws_s3_object: "key",
  local_file: "filename",
};
const STORED_VALUE =
  /^(?:(?:insecure_)?value(?:_wo)?|secret_(?:string|binary)(?:_wo)?|content(?:_base64)?|source|etag|source_hash)$/;

const stringsOrAny = (signature: Signature) => (signature.isAbsent ? ["*"] : stringsOf(signature));

/** `state` is the key of the stack's state, and `folder` its place in the repository. */
export function outputKey(state: string, folder: string, name: string | undefined): string {
  return `output ${state} ${folder} ${name !== undefined && isLiteralStep(name) ? name : "*"}`;
}

/** Whether an export is an output, and not a value that a resource stores. */
export function isOutputKey(key: string): boolean {
  return key.startsWith("output ");
}

/** The word that code holds if it reads an export by its name. */
export function wordOf(key: string): string {
  const words = key.split(" ");
  return (isOutputKey(key) ? words.at(-1) : words[0]) ?? "";
}

/** Whether a module's text names a type that `importsOf` follows. */
export function mayHaveImports(text: string): boolean {
  const types = ["terraform_remote_state", "tfe_outputs", ...Object.keys(STORES)];
  return types.some((type) => text.includes(type));
}

export function stateKeysOf(backend: Body | undefined, scope: Scope): string[] {
  const [workspaces] = backend ? blocksOf(backend, "workspaces") : [];
  return stringsOrAny(traceArgument(workspaces ?? backend, workspaces ? "name" : "key", [], scope));
}

export function importsOf(type: string, block: Block, path: Path, scope: Scope): string[] {
  const [attribute = "", name] = path;
  const output = isLiteralStep(attribute) ? name : undefined;
  if (type === "data.terraform_remote_state") {
    const keys = stringsOrAny(traceArgument(block, "config", ["key"], scope));
    // The state of a workspace lies under a prefix of its own.
    return keys.map((key) => outputKey(key.replace(/^env:\/[^/]*\//, ""), "*", output));
  }
  if (type === "data.tfe_outputs") return [outputKey("*", "*", output)];
  return type.startsWith("data.") ? keysOf(type.slice("data.".length), block, scope) : [];
}

function keysOf(type: string, block: Block, scope: Scope): string[] {
  const naming = STORES[type];
  const names = naming ? stringsOrAny(traceArgument(block, naming, [], scope)) : [];
  return names.map((name) => `${type} ${name.startsWith("\0") ? "*" : name}`);
}

/** What a resource stores, under each key that it may have. */
export function exportsOf(type: string, block: Block, scope: Scope): [string, Signature][] {
  const keys = keysOf(type, block, scope);
  if (keys.length === 0) return [];
  const value = joined(traceArguments(block, scope, ([name = ""]) => STORED_VALUE.test(name)));
  return keys.map((key) => [key, secret(value)]);
}
