import { cached, oncePer, sortedBy } from "@iam-radius/common";
import { expressionOf, literalOf, type Block, type Expression } from "@iam-radius/hcl";
import type { Rejection } from "../../model/rejection";
import { isOverride, overridden } from "./overrides";
import { ParsedFiles, type Declaration, type SourceFile } from "./parsed-files";
import { baseName } from "./paths";

export type { Declaration, SourceFile };

/** The blocks of one folder. */
export type ModuleCode = {
  folder: string;
  /** By `type.name` or `data.type.name`. */
  resources: Map<string, Declaration>;
  calls: Map<string, Declaration>;
  variables: Map<string, Declaration>;
  outputs: Map<string, Declaration>;
  /** By `name` or `name.alias`. */
  providers: Declaration[];
  locals: Map<string, Expression>;
  /** Its `moved`, `removed` and `import` blocks. */
  refactoring: Block[];
  /** Its `terraform` blocks. */
  settings: Block[];
  /** Top-level blocks of a kind that this reader does not know. */
  otherBlocks: Block[];
  backend?: Block;
  hashes: Record<string, string>;
  /** The hashes of the `.tf` files that OpenTofu skips for a `.tofu` file of the same name. */
  shadowed: Record<string, string>;
  end?: { file: string; offset: number };
  /** As `file:line`. */
  errors: string[];
  misdeclared: Rejection[];
};

/** Notes a name that is declared twice, or that an override file declares first. */
function checkDeclaration(
  code: ModuleCode,
  address: string,
  block: Declaration,
  exists: boolean,
): void {
  if (exists === isOverride(block.file)) return;
  const at = block.line === undefined ? undefined : { file: block.file, line: block.line };
  code.misdeclared.push(
    exists
      ? { address, at, problem: "is declared twice" }
      : {
          address,
          at,
          problem: "is in an override file, and overrides nothing",
          isUndeclared: true,
        },
  );
}

function declare(
  code: ModuleCode,
  blocks: Map<string, Declaration>,
  name: string,
  block: Declaration,
): void {
  const base = blocks.get(name);
  const address =
    blocks === code.resources ? name : `${block.type === "variable" ? "var" : block.type}.${name}`;
  checkDeclaration(code, address, block, base !== undefined);
  blocks.set(name, base && isOverride(block.file) ? overridden(base, block) : block);
}

function addProvider({ providers }: ModuleCode, block: Declaration): void {
  const nameOf = (each: Block) =>
    [each.labels[0], literalOf(expressionOf(each, "alias"))].join(".");
  const at = isOverride(block.file)
    ? providers.findIndex((each) => nameOf(each) === nameOf(block))
    : -1;
  const base = providers[at];
  if (base) providers[at] = overridden(base, block);
  else providers.push(block);
}

function addSettings(code: ModuleCode, block: Declaration): void {
  code.settings.push(block);
  const backend = block.blocks.find(({ type }) => type === "backend" || type === "cloud");
  if (backend && (!code.backend || isOverride(block.file))) code.backend = backend;
}

function addBlock(code: ModuleCode, block: Declaration): void {
  const { type, labels } = block;
  const name = labels.join(".");
  if (type === "resource" && labels.length === 2) declare(code, code.resources, name, block);
  else if (type === "data" && labels.length === 2)
    declare(code, code.resources, `data.${name}`, block);
  else if (type === "module") declare(code, code.calls, name, block);
  else if (type === "variable") declare(code, code.variables, name, block);
  else if (type === "output") declare(code, code.outputs, name, block);
  else if (type === "provider") addProvider(code, block);
  else if (/^(?:moved|removed|import)$/.test(type)) code.refactoring.push(block);
  else if (type === "terraform") addSettings(code, block);
  else if (type === "locals") {
    for (const [local, { expression }] of block.attributes) {
      checkDeclaration(code, `local.${local}`, block, code.locals.has(local));
      code.locals.set(local, expression);
    }
  } else if (type !== "check") code.otherBlocks.push(block);
}

const modulesOf = oncePer<ParsedFiles, Map<string, ModuleCode>>(() => new Map());

/** The same files give the same object, so versions and environments share what is computed for it. */
export function readModuleCode(
  folder: string,
  files: SourceFile[],
  parsed = new ParsedFiles(),
): ModuleCode {
  const contents = files.map(({ name, bytes, text }) => [name, parsed.hashOf(bytes), text]);
  return cached(modulesOf(parsed), JSON.stringify([folder, contents]), () =>
    codeOfFiles(folder, files, parsed),
  );
}

/** Override files come last. Terragrunt's files come from several folders, so only their names count. */
function codeOfFiles(folder: string, files: SourceFile[], parsed: ParsedFiles): ModuleCode {
  const code: ModuleCode = {
    folder,
    resources: new Map(),
    calls: new Map(),
    variables: new Map(),
    outputs: new Map(),
    providers: [],
    locals: new Map(),
    refactoring: [],
    settings: [],
    otherBlocks: [],
    hashes: {},
    shadowed: {},
    errors: [],
    misdeclared: [],
  };
  const names = new Set(files.map(({ name }) => baseName(name)));
  for (const file of sortedBy(
    files,
    ({ name }) => `${Number(isOverride(name))}${baseName(name)}`,
  )) {
    const forTofu = baseName(file.name).replace(/\.tf(\.json)?$/, ".tofu$1");
    if (forTofu !== baseName(file.name) && names.has(forTofu)) {
      code.shadowed[file.name] = parsed.hashOf(file.bytes);
      continue;
    }
    const { declarations, text, errorLine } = parsed.declaredIn(file);
    for (const block of declarations) addBlock(code, block);
    if (file.text === undefined) code.hashes[file.name] = parsed.hashOf(file.bytes);
    const isMain =
      /(?:^|\/)main\.\w+$/.test(file.name) || (!code.end && !file.name.endsWith(".json"));
    if (isMain) code.end = { file: file.name, offset: text.length };
    if (errorLine) code.errors.push(`${file.name}:${errorLine}`);
  }
  return code;
}
