import { counted } from "@iam-radius/common";
import { CONFIG_FILE } from "@iam-radius/contract";
import { decode } from "@iam-radius/core/read/files/decode";
import { listStacks, type ListedStack } from "@iam-radius/core/read/source/list-stacks";
import { printable } from "@iam-radius/views/render/text-layout";
import { existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline/promises";
import { stringify } from "yaml";
import { commitOf, git } from "../git/git";
import { parseConfig } from "../inputs/config-file";
import { diskTree } from "../inputs/source-folder";

export type InitFlags = { yes?: boolean; action?: string };

const WORKFLOW_FILE = ".github/workflows/iam-radius.yaml";
const SOME_ACTION = "OWNER/iam-radius@COMMIT";

function describe({ path, environments, skipped }: ListedStack): string {
  const names = environments.map(({ name }) => name).join(", ");
  const note = skipped
    ? "not evaluated: the repository has no variables for its environment"
    : names;
  return printable(`  ${path}${note && `  (${note})`}`);
}

/** The stacks are written as a comment. As settings they would hide each environment that is added later. */
function configText(stacks: ListedStack[]): string {
  const entries = stacks
    .filter(({ environments }) => environments.length > 0)
    .map(({ path, environments }) => ({
      path,
      environments: Object.fromEntries(
        environments.map(({ name, varFiles, workspace, env }) => [
          name,
          { varFiles: varFiles.length > 0 ? varFiles : undefined, workspace, env },
        ]),
      ),
    }));
  const example = { path: "infra", environments: { prod: { varFiles: ["prod.tfvars"] } } };
  const lines = [
    "Settings of iam-radius. A pull request is judged by the version on its base branch.",
    "",
    "Accounts of your own, which are not reported as external:",
    'trustedAccounts: ["111122223333"]',
    "",
    "What must never be allowed, whichever resources give it:",
    "guardrails:",
    "  - name: Only administrators stop the audit trail",
    '    never: { principals: ["*"], except: [role/admin], actions: [cloudtrail:StopLogging] }',
    "",
    "Stacks and environments are found in the code. Where that is wrong, uncomment and correct them:",
    ...stringify({ stacks: entries.length > 0 ? entries : [example] })
      .trimEnd()
      .split("\n"),
  ];
  return lines.map((line) => `# ${line}`.trimEnd()).join("\n") + "\n";
}

function workflowText(action: string): string {
  return `name: iam-radius
on: pull_request
permissions: { contents: read, pull-requests: write }
jobs:
  access:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with: { fetch-depth: 0 }
      - uses: ${JSON.stringify(action)}
        with:
          # With "pass", a change that cannot be judged is reported and does not fail the job.
          on-unknown: fail
`;
}

async function agrees(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  try {
    return /^y/i.test(await terminal.question(`${question} [y/N] `));
  } finally {
    terminal.close();
  }
}

/** Returns whether it wrote the file. */
async function offer(root: string, name: string, text: string, { yes }: InitFlags) {
  const path = join(root, name);
  if (lstatSync(path, { throwIfNoEntry: false })) {
    console.log(`${name} exists, and is left as it is.`);
    return false;
  }
  if (!yes && !process.stdin.isTTY) {
    console.log(`Add --yes to write ${name}.`);
    return false;
  }
  if (!yes && !(await agrees(`Write ${name}?`))) return false;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: "wx" });
  console.log(`Wrote ${name}.`);
  return true;
}

function defaultBranchOf(root: string): string {
  const remote = git(root, ["symbolic-ref", "--short", "refs/remotes/origin/HEAD"])?.toString();
  const local = ["main", "master", "develop"].find((name) => commitOf(root, name));
  return printable(remote?.trim().replace(/^origin\//, "") ?? local ?? "main");
}

export async function runInit(flags: InitFlags): Promise<void> {
  const root = git(".", ["rev-parse", "--show-toplevel"])?.toString().trim() ?? ".";
  const configPath = join(root, CONFIG_FILE);
  const config = existsSync(configPath)
    ? parseConfig(decode(readFileSync(configPath)), CONFIG_FILE)
    : undefined;
  const tree = diskTree(root, ".", { named: [], apart: [], onRead: () => undefined });
  const stacks = listStacks({ ...tree, stacks: config?.stacks });
  const count = stacks.filter(({ skipped }) => !skipped).length;
  console.log(
    stacks.length > 0
      ? [`Found ${counted(count, "stack")}:`, ...stacks.map(describe), ""].join("\n")
      : "Found no Terraform code. CloudFormation templates are read when a change edits them.\n",
  );

  await offer(root, CONFIG_FILE, configText(stacks), flags);
  const hasWritten = await offer(
    root,
    WORKFLOW_FILE,
    workflowText(flags.action ?? SOME_ACTION),
    flags,
  );
  if (hasWritten && flags.action === undefined)
    console.log(
      `In it, replace ${SOME_ACTION} with the GitHub repository that holds your copy of iam-radius, and its commit.`,
    );
  if (!hasWritten && flags.action !== undefined && existsSync(join(root, WORKFLOW_FILE)))
    console.log("--action was not applied. Edit the `uses:` line of that file.");
  console.log(
    `\nTo review a branch, run: iam-radius diff ${defaultBranchOf(root)}\nTo audit the code as it is, run: iam-radius analyze .`,
  );
}
