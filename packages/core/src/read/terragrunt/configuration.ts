import { cached } from "@iam-radius/common";
import {
  blocksOf,
  expressionOf,
  external,
  fail,
  namespace,
  unknownResult,
  type Block,
  type Body,
  type Evaluator,
  type Expression,
  type Lazy,
  type Names,
  type Text,
  type Value,
} from "@iam-radius/hcl";
import { newEvaluator } from "../hcl/evaluator";
import { withKnownMembers } from "../hcl/partly-known";
import { argumentsOf } from "../source/arguments";
import { fileFunctions, Files } from "../source/file-functions";
import { folderOf, joinPath } from "../source/paths";
import type { Reading } from "../source/repository";
import { terragruntFunctions } from "./functions";

/** Files may read each other in a circle. */
const DEEPEST = 8;

/** What all the files of one unit share. `errors` are the places that are not valid. */
export type UnitReading = {
  reading: Reading;
  folder: string;
  errors: string[];
  markedAsRead: Set<string>;
  /** The environment variables that are known. */
  env?: Record<string, string>;
  /** If given, `get_env` records its default here and returns an unknown, so that the places that use it show. */
  defaults?: Map<string, string>;
  /** The outputs of the unit in another folder, as far as its code gives them. */
  outputsOf?: (folder: string) => ((name: string) => Value | undefined) | undefined;
  /** A dependency was read without `outputsOf`, so cached values may hold an unknown in place of its output. */
  lackedOutputs?: boolean;
  /** Every file that has been opened. */
  opened: Configuration[];
};

export function newUnitReading(reading: Reading, folder: string): UnitReading {
  return { reading, folder, errors: [], markedAsRead: new Set(), opened: [] };
}

/** From now on, dependencies have these outputs. Values that were evaluated without them are dropped. */
export function setOutputs(unit: UnitReading, outputsOf: UnitReading["outputsOf"]): void {
  unit.outputsOf = outputsOf;
  if (!outputsOf || !unit.lackedOutputs) return;
  unit.lackedOutputs = false;
  for (const file of unit.opened) file.forgetValues();
}

export type Include = { name: string; configuration?: Configuration; strategy: Value; path: Value };

/** One Terragrunt file. Each name in it is evaluated once, when it is first read. */
export class Configuration {
  readonly body: Body;
  readonly files: Files;
  private readonly evaluator: Evaluator;
  private readonly values = new Map<string, Value>();
  private included?: Include[];
  private readonly siblings = new Map<string, Configuration | undefined>();

  /** `child` is the file that includes this one. */
  constructor(
    private readonly unit: UnitReading,
    readonly path: string,
    private readonly depth = 0,
    private readonly child?: Configuration,
  ) {
    const { reading } = unit;
    const parsed = reading.repository.hcl(reading.text(path) ?? "");
    if (parsed.errorLine) unit.errors.push(`${path}:${parsed.errorLine}`);
    this.body = parsed;
    unit.opened.push(this);
    const folder = folderOf((child ?? this).path);
    this.files = new Files(reading, [folder, folderOf(path)]);
    this.evaluator = newEvaluator((evaluator) => [
      reading.repository.parsed.functions,
      fileFunctions(this.files, evaluator),
      terragruntFunctions({
        files: this.files,
        folder,
        original: unit.folder,
        includedFolder: (name) => this.includedFolder(name),
        readConfiguration: (other) => this.open(other).exposed(),
        environmentVariable: (name, fallback) => this.environmentVariable(name, fallback),
        markAsRead: (marked) => unit.markedAsRead.add(marked),
      }),
    ]);
  }

  /** An included file cannot include another. */
  get includes(): Include[] {
    if (this.included) return this.included;
    this.included = [];
    for (const block of this.child ? [] : blocksOf(this.body, "include")) {
      const path = this.argument(block, "path") ?? null;
      const found = typeof path === "string" ? this.files.find(path) : undefined;
      this.included.push({
        name: block.labels[0] ?? "",
        configuration: found === undefined ? undefined : this.open(found, this),
        strategy: this.argument(block, "merge_strategy") ?? "shallow",
        path,
      });
    }
    return this.included;
  }

  /**
   * A Terragrunt stack generates this file beside a unit. It is merged last, and so overrides the
   * unit's own settings.
   */
  get autoInclude(): Configuration | undefined {
    return this.sibling("terragrunt.autoinclude.hcl", this);
  }

  /** Terragrunt evaluates every local, and one that marks a file need not be used by anything. */
  markFilesAsRead(): void {
    if (/\bmark_(?:glob_)?as_read\(/.test(this.unit.reading.text(this.path) ?? ""))
      this.locals().whole();
  }

  /** Opens the files that its locals read with `read_terragrunt_config`. */
  openNamedFiles(): void {
    this.locals().whole();
  }

  forgetValues(): void {
    this.values.clear();
  }

  valueOf(expression: Expression): Value {
    return this.evaluator.valueOf(expression, this.names);
  }

  argument(body: Body, name: string): Value | undefined {
    const expression = expressionOf(body, name);
    return expression && this.valueOf(expression);
  }

  arguments(body: Body, isWanted?: (name: string) => boolean): Map<string, Value> {
    return argumentsOf(body, this.names, this.evaluator, isWanted);
  }

  private readonly names: Names = (root) => {
    if (root === "local") return this.locals();
    if (root === "dependency") return namespace((name) => this.dependency(name));
    if (root === "values") return (this.child ?? this).valuesFile();
    if (root === "feature") return namespace((name) => this.feature(name));
    if (root !== "include") return external(root);
    const [first] = this.includes;
    const exposed = (include?: Include) => include?.configuration?.exposed() ?? external("include");
    return first?.name === ""
      ? exposed(first)
      : namespace((name) => exposed(this.includes.find((each) => each.name === name)));
  };

  private environmentVariable(name: string, fallback: Text | undefined): Value {
    const { env = {}, defaults } = this.unit;
    if (defaults && typeof fallback === "string") defaults.set(name, fallback);
    const known = Object.hasOwn(env, name) ? env[name] : fallback;
    return defaults || known === undefined ? external(`get_env(${name})`) : known;
  }

  private sibling(name: string, child?: Configuration): Configuration | undefined {
    const path = joinPath(folderOf(this.path), name);
    return cached(this.siblings, name, () =>
      this.unit.reading.bytes(path) ? this.open(path, child) : undefined,
    );
  }

  /** Without the file, a stack that is generated later may still give the unit values. */
  private valuesFile(): Value {
    const file = this.sibling("terragrunt.values.hcl");
    return file ? this.once("values", () => file.arguments(file.body)) : external("values");
  }

  private open(path: string, child?: Configuration): Configuration {
    if (this.depth >= DEEPEST) return fail();
    return new Configuration(this.unit, path, this.depth + 1, child);
  }

  private includedFolder(name?: string): string {
    const own = this.includes.find((include) => (name ?? include.name) === include.name);
    return folderOf((own?.configuration ?? this).path);
  }

  private once(key: string, evaluate: () => Value | undefined): Value {
    return cached(this.values, key, () => {
      this.values.set(key, external(key));
      const value = evaluate();
      if (value !== undefined) return value;
      this.values.delete(key);
      return fail();
    });
  }

  private locals(): Lazy {
    const blocks = blocksOf(this.body, "locals");
    const local = (name: string) =>
      this.once(`local.${name}`, () => {
        const block = blocks.find(({ attributes }) => attributes.has(name));
        return block && this.argument(block, name);
      });
    const names = blocks.flatMap(({ attributes }) => [...attributes.keys()]);
    return namespace(local, () => new Map(names.map((name) => [name, local(name)])));
  }

  /** What another file sees of this one. */
  private exposed(): Lazy {
    const member = (name: string): Value => {
      if (name === "locals") return this.locals().whole();
      if (name === "dependency") return this.names(name);
      const [block] = blocksOf(this.body, name);
      return this.once(name, () =>
        block ? this.arguments(block) : this.argument(this.body, name),
      );
    };
    const names = ["locals", ...this.body.attributes.keys()];
    return namespace(member, () => new Map(names.map((name) => [name, member(name)])));
  }

  /** A block of this file, or else of one that it is merged with. */
  private declared(type: string, name: string): [Configuration, Block] | undefined {
    const unit = this.child ?? this;
    for (const owner of [
      unit.autoInclude,
      this,
      unit,
      ...unit.includes.map((each) => each.configuration),
    ]) {
      const block = owner && blocksOf(owner.body, type).find(({ labels }) => labels[0] === name);
      if (owner && block) return [owner, block];
    }
    return undefined;
  }

  /** An output that the other unit's code does not give is an unknown, which is the same as long as the unit is. */
  private dependency(name: string): Value {
    const [owner, block] = this.declared("dependency", name) ?? [];
    const isTelling = (argument: string) => /^(?:config_path|skip_outputs|enabled)$/.test(argument);
    const identity = owner && block ? owner.arguments(block, isTelling) : null;
    const isMocked = identity?.get("skip_outputs") === true || identity?.get("enabled") === false;
    const mocks = isMocked && block ? owner?.argument(block, "mock_outputs") : undefined;
    if (mocks) return new Map([["outputs", mocks]]);
    const whole = external(`dependency.${name}`, identity);
    const path = isMocked ? undefined : identity?.get("config_path");
    const { outputsOf } = this.unit;
    if (!outputsOf) this.unit.lackedOutputs = true;
    if (!owner || typeof path !== "string" || !outputsOf) return whole;
    const outputs = unknownResult(`dependency.${name}.outputs`, [whole, "outputs"], "index");
    const known = withKnownMembers(outputs, (each) => outputsOf(owner.files.resolve(path))?.(each));
    return withKnownMembers(whole, (member) => (member === "outputs" ? known : undefined));
  }

  private feature(name: string): Value {
    const [owner, block] = this.declared("feature", name) ?? [];
    const value = block && owner?.argument(block, "default");
    return new Map([["value", value ?? external(`feature.${name}`)]]);
  }
}
