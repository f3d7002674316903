// A branch may change AWS through more than Terraform. That must never pass for no change.
import { code, groupBy, listed } from "@iam-radius/common";
import type { Gap } from "../../model/input";
import { InputError } from "../../model/input-error";
import { decode } from "../files/decode";
import { hashOfFile } from "../files/hash";
import { readFile } from "../read-file";
import { naming } from "../refusals";
import type { RawInput } from "../secrets/marked";
import type { FileTree } from "./file-tree";
import { baseName, folderOf, outwardsFrom } from "./paths";
import { emptySource } from "./read-source";
import { VARIABLES_FILE } from "./variable-files";

export type Sides = { earlier: RawInput[]; later: RawInput[] };

type Tool = { name: string; advice: string; owns(tree: FileTree, path: string): boolean };

const NOTHING = new Uint8Array();
const PROGRAM =
  /\.(?:[cm]?[jt]s|py|java|kt|cs|go|json|ya?ml|lock|toml|mod|xml)$|requirements\.txt$/;
const TEMPLATE = /["']?Type["']?\s*:\s*["']?AWS::|\bTransform["']?\s*:\s*["']?AWS::/;

const inProject = (marker: RegExp) => (tree: FileTree, path: string) =>
  PROGRAM.test(path) &&
  outwardsFrom(folderOf(path), ".").some((folder) =>
    tree.list(folder).files.some((name) => marker.test(name)),
  );

const TOOLS: Tool[] = [
  {
    name: "a CDK app",
    advice:
      "No code is run here. Run `cdk synth` on both versions, and then `iam-radius analyze --before OLD/cdk.out NEW/cdk.out`.",
    owns: inProject(/^cdk\.json$/),
  },
  {
    name: "code that generates stacks",
    advice: "No code is run here. Give a plan of each stack.",
    owns: (tree, path) =>
      /^terragrunt\.stack\.hcl$|^terragrunt\.hcl\.json$|\.tf(?:stack|component|deploy)\.hcl$|^serverless\.(?:ya?ml|[jt]s)$/.test(
        baseName(path),
      ) || inProject(/^(?:cdktf\.json|Pulumi\.ya?ml)$/)(tree, path),
  },
  {
    name: "a variables file that fits no stack",
    advice: "The code does not show which stack is planned with it. Give a plan of that stack.",
    owns: (_, path) => VARIABLES_FILE.test(path),
  },
];

function unjudged(trees: FileTree[], paths: [string, ...string[]], gap: Gap): RawInput {
  const hashes = paths.map(
    (path) => [path, hashOfFile(trees.at(-1)?.read(path) ?? NOTHING)] as const,
  );
  const gaps = [{ ...gap, blocks: true as const }];
  return { ...emptySource(paths[0], paths[0]), gaps, hashes: Object.fromEntries(hashes) };
}

function isTemplate(tree: FileTree, path: string): boolean {
  return (
    /\.(?:json|ya?ml|template)$/.test(path) && TEMPLATE.test(decode(tree.read(path) ?? NOTHING))
  );
}

/** Both versions of a template, as one stack. One that does not exist is empty. */
async function readTemplate(trees: FileTree[], name: string): Promise<Sides> {
  const versions: (RawInput | undefined)[] = [];
  for (const tree of trees) {
    const bytes = tree.read(name);
    versions.push(bytes && (await naming(name, () => readFile({ name, bytes })))[0]);
  }
  const some = versions.find((version) => version?.kind === "template");
  if (!some) return { earlier: [], later: [] };
  const empty = { ...some, resources: [], gaps: [], looseSettings: undefined, cycles: undefined };
  const [earlier = empty, later = empty] = versions;
  return { earlier: [{ ...earlier, stack: name }], later: [{ ...later, stack: name }] };
}

/** The templates among the changed files, and an input that cannot be judged for each other tool. */
export async function otherTools(trees: FileTree[], changed: string[]): Promise<Sides> {
  const sides: Sides = { earlier: [], later: [] };
  const byTool = groupBy(changed, (path) =>
    TOOLS.find((tool) => trees.some((tree) => tool.owns(tree, path))),
  );
  for (const [tool, paths] of byTool) {
    if (!tool) continue;
    const message = `It changes ${listed(paths.map(code))}. ${tool.advice}`;
    sides.later.push(unjudged(trees, paths, { title: `It changes ${tool.name}`, message }));
  }
  for (const path of byTool.get(undefined) ?? []) {
    if (!trees.some((tree) => isTemplate(tree, path))) continue;
    try {
      const { earlier, later } = await readTemplate(trees, path);
      sides.earlier.push(...earlier);
      sides.later.push(...later);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const title = "It changes a template that cannot be read";
      sides.later.push(unjudged(trees, [path], { title, message: error.message }));
    }
  }
  return sides;
}
