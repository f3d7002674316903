import { code, orNothing } from "@iam-radius/common";
import type { EnvironmentValues, InputFile, InputProblem } from "../../model/input";
import { InputError } from "../../model/input-error";
import { naming } from "../refusals";
import type { RawInput } from "../secrets/marked";
import { foldersUnder, uploadedTree, type FileTree } from "./file-tree";
import { findRoots, survey, type Root } from "./find-roots";
import type { SourceFile } from "./module-code";
import { joinPath, relativePath } from "./paths";
import { readRoot, type Naming } from "./read-root";
import { Reading, Repository } from "./repository";
import { LOCK_FILE } from "./source-providers";

/** A stack that was read, the paths that it read, and those that another run may read. */
export type ReadStack = { input: RawInput; paths: Set<string>; possiblePaths: Set<string> };

/** A folder on disk. */
export type Folder = {
  tree: FileTree;
  path: string;
  /** If given, the folder is one root module, which is run with these files and its automatic ones. */
  variableFiles?: string[];
  /** It is a module itself, so a folder in it is a stack only with a backend or a provider of its own. */
  isModule?: boolean;
};

function namingOf(repository: Repository, { folder, variant }: Root, top: string): Naming {
  const [only, ...others] = folder === "." ? repository.filesOf(folder) : [];
  const name = folder !== "." ? folder : only && others.length === 0 ? only.name : "*.tf";
  const suffix = variant ? ` (${variant})` : "";
  return { label: name + suffix, place: relativePath(top, folder) + suffix, top };
}

function problemsOfConfig({ environment }: Root): InputProblem[] {
  return (environment?.missingFiles ?? []).map((path) => ({
    title: "A variables file is missing",
    message: `The config file gives ${code(path)} to the environment ${code(environment?.name ?? "")}, and there is no such file. Correct \`varFiles\`, whose paths start at the stack's folder.`,
    blocks: true,
  }));
}

/** Evaluates a stack as it is, and then for each environment that the keys of its maps show. */
async function readEnvironments(root: Root, reading: Reading, names: Naming): Promise<RawInput> {
  const input = await readRoot(root, reading, names);
  const environments: EnvironmentValues[] = [];
  const secrets = [...(input.secrets ?? [])];
  for (const environment of root.byKeys ?? []) {
    const own = await readRoot({ ...root, environment }, reading, names);
    const { resources, dormant, providers, problems, rejections, complete } = own;
    const values = {
      resources,
      dormant,
      providers,
      problems,
      rejections,
      complete,
      code: own.code,
    };
    environments.push({ name: environment.name, isOther: environment.isOther, ...values });
    secrets.push(...(own.secrets ?? []));
  }
  const { name, account } = root.environment ?? {};
  const stack = relativePath(names.top, root.folder);
  return {
    ...input,
    secrets,
    problems: [...(input.problems ?? []), ...problemsOfConfig(root)],
    environment: account === undefined ? undefined : { account },
    environments: orNothing(environments),
    code: input.code && { ...input.code, environment: name ? { name, stack } : undefined },
  };
}

export function emptySource(label: string, place: string): RawInput {
  const about = { kind: "source", format: "source", complete: true } as const;
  return { version: 2, label, ...about, resources: [], code: { place } };
}

/** Among several stacks, one that cannot be read does not hide the others. */
export async function readStacks(
  repository: Repository,
  roots: Root[],
  topOf: (folder: string) => string,
  isAmongOthers = roots.length > 1,
): Promise<ReadStack[]> {
  const read = async (root: Root): Promise<ReadStack> => {
    const names = namingOf(repository, root, topOf(root.folder));
    const reading = root.unit?.reading ?? new Reading(repository);
    const input = await naming(names.label, () => readEnvironments(root, reading, names)).catch(
      (error: unknown): RawInput => {
        if (!(error instanceof InputError) || !isAmongOthers) throw error;
        const title = `${code(names.label)} cannot be read`;
        const problems = [{ title, message: error.message, blocks: true as const }];
        return { ...emptySource(names.label, names.place), complete: false, problems };
      },
    );
    return { input, paths: reading.paths, possiblePaths: reading.possiblePaths };
  };
  repository.tree.prefetch?.(
    roots.flatMap(({ folder, sideFiles = [] }) => [joinPath(folder, LOCK_FILE), ...sideFiles]),
  );
  // They are read together, so that one stack's modules are fetched while another waits for its own.
  return Promise.all(roots.map(read));
}

/** Gives an input for each stack in a folder. */
export async function readFolder({
  tree,
  path,
  variableFiles,
  isModule,
}: Folder): Promise<RawInput[]> {
  // A plan, a state or a variables file already says which environment is meant.
  const repository = new Repository(variableFiles ? { ...tree, stacks: undefined } : tree);
  const roots = await naming(path, () => {
    const found = survey(repository, variableFiles ? [path] : foldersUnder(tree, path));
    const standsAlone = ({ folder, unit, isConfigured }: Root) => {
      const { backend, providers = [] } = repository.module(folder) ?? {};
      return !isModule || folder === path || (isConfigured ?? unit ?? backend ?? providers[0]);
    };
    if (!variableFiles) return findRoots(found).filter(standsAlone);
    return findRoots({ ...found, variableFiles: [] }).map((root) => ({
      ...root,
      variableFiles: [...root.variableFiles, ...variableFiles],
      byKeys: undefined,
    }));
  });
  return (await readStacks(repository, roots, () => path)).map(({ input }) => input);
}

/** Gives an input for each stack among some files, and the files that they read. */
export async function readUpload(
  files: InputFile[],
): Promise<{ inputs: RawInput[]; used: Set<InputFile> }> {
  const tree = uploadedTree(files);
  const repository = new Repository(tree);
  const roots = await naming(files[0]?.name ?? "", () =>
    findRoots(survey(repository, foldersUnder(tree, "."))),
  );
  const stacks = await readStacks(repository, roots, (folder) => tree.topOf(folder));
  const paths = new Set(stacks.flatMap((stack) => [...stack.paths]));
  return {
    inputs: stacks.map(({ input }) => input),
    used: new Set(files.filter(({ name }) => paths.has(joinPath(name)))),
  };
}

/** Code that came under another name than `.tf`, or as part of a paste, is a root module by itself. */
export async function readLooseCode(label: string, file: SourceFile): Promise<RawInput> {
  const repository = new Repository(uploadedTree([]));
  const root = { folder: ".", variableFiles: [], files: [file] };
  return readRoot(root, new Reading(repository), { label, place: ".", top: "." });
}
