import fc from "fast-check";
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { stackKeysOf } from "../../model/code";
import type { RawInput } from "../secrets/marked";
import { listingOf, type FileTree } from "./file-tree";
import { readChange } from "./read-change";
import { readFolder } from "./read-source";

const role = (name: string) => `resource "aws_iam_role" "this" { name = ${name} }\n`;
const backend = (key: string) =>
  `terraform {\n backend "s3" {\n bucket = "state"\n key = "${key}"\n }\n}\n`;
const state = (key: string) =>
  `data "terraform_remote_state" "${key}" {\n backend = "s3"\n config = { bucket = "state", key = "${key}" }\n}\n`;
const variable = (name: string) => `variable "${name}" { default = "none" }\n`;

/** Each file of a repository, with a word in it that an edit changes. */
const FILES: Record<string, (word: string) => string> = {
  "stacks/app/main.tf": (word) => variable("size") + role(`"app-${word}-\${var.size}"`),
  "stacks/app/more.tf": (word) => `resource "aws_iam_user" "this" { name = "${word}" }\n`,
  "stacks/jobs/main.tf": (word) =>
    `${variable("team")}module "role" {\n source = "../../modules/role"\n name = "${word}-\${var.team}"\n}\n`,
  "stacks/listed/main.tf": (word) =>
    role(
      `"${word}-\${join("-", [for f in fileset("../../data", "*") : file("../../data/\${f}")])}"`,
    ),
  "stacks/listed/more.tf": (word) => `resource "aws_iam_group" "this" { name = "${word}" }\n`,
  "stacks/named/main.tf": (word) =>
    `# As in ../app\n${role(`"${word}-\${basename(abspath(path.root))}"`)}`,
  "stacks/noted/main.tf": (word) => role(`<<-END\n # ${word} \${file("../../data/b.txt")}\nEND\n`),
  "stacks/network/main.tf": (word) => `${backend("network")}output "owner" { value = "${word}" }\n`,
  "stacks/reader/main.tf": (word) =>
    state("network") + role(`"${word}-\${data.terraform_remote_state.network.outputs.owner}"`),
  "stacks/relay/main.tf": (word) =>
    `${backend("relay")}${state("network")}output "passed" { value = "${word}-\${data.terraform_remote_state.network.outputs.owner}" }\n`,
  "stacks/far/main.tf": (word) =>
    state("relay") + role(`"${word}-\${data.terraform_remote_state.relay.outputs.passed}"`),
  "stacks/mention/main.tf": (word) => role(`"owner-passed-${word}"`),
  "live/picked/terragrunt.hcl": (word) =>
    `terraform { source = "../../modules/role" }\ninputs = { name = "${word}-\${get_env("OLD", "") == "" ? "new" : local.old}" }\nlocals { old = file("../../data/\${get_env("OLD", "x")}\${get_env("END", "y")}.txt") }\n`,
  "live/given/terragrunt.hcl": (word) =>
    `terraform {\n source = "../../modules/role"\n extra_arguments "a" {\n commands = ["plan"]\n optional_var_files = run_cmd("${word}") == "" ? [] : ["../../variables/unit.tfvars"]\n }\n}\n`,
  "variables/unit.tfvars": (word) => `name = "${word}"\n`,
  "modules/role/main.tf": (word) => variable("name") + role(`"\${var.name}-${word}"`),
  "live/queue/terragrunt.hcl": (word) =>
    `terraform { source = "../../modules/role" }\ninputs = { name = "${word}-\${file("../../data/a.txt")}" }\n`,
  "variables/prod/app.tfvars": (word) => `size = "${word}"\n`,
  "variables/test/app.tfvars": (word) => `size = "${word}"\n`,
  "variables/prod/common.tfvars": (word) => (word === "one" ? `team = "ops"\n` : `size = "big"\n`),
  "backend.tfbackend": (word) => `bucket = "${word}"\n`,
  "data/a.txt": (word) => word,
  "data/b.txt": (word) => word,
};
const PATHS = Object.keys(FILES);

/** A file without a word does not exist. */
type Words = Record<string, string | undefined>;

function treeOf(words: Words): FileTree {
  const texts = new Map<string, string>();
  for (const [path, write] of Object.entries(FILES))
    if (words[path]) texts.set(path, write(words[path]));
  return {
    list: listingOf(texts.keys()),
    read: (path) => (texts.has(path) ? new TextEncoder().encode(texts.get(path)) : undefined),
    topOf: () => ".",
  };
}

const byPlace = (inputs: RawInput[]) =>
  new Map(inputs.map((input) => [stackKeysOf(input.code)[1], input]));

const edits = fc.dictionary(fc.constantFrom(...PATHS), fc.constantFrom("two", undefined), {
  maxKeys: 2,
});

test("a change gives every stack whose two versions differ, just as reading all stacks gives it", async () => {
  const seen = { differing: 0, leftOut: 0 };
  const property = fc.asyncProperty(edits, edits, async (...edited) => {
    const unedited = Object.fromEntries(PATHS.map((path) => [path, "one"]));
    const [before, after]: [Words, Words] = [
      { ...unedited, ...edited[0] },
      { ...unedited, ...edited[1] },
    ];
    const changed = PATHS.filter((path) => before[path] !== after[path]);
    const change = await readChange([treeOf(before), treeOf(after)], changed);
    const [earlier, later] = [byPlace(change.earlier), byPlace(change.later)];
    const old = byPlace(await readFolder({ tree: treeOf(before), path: "." }));
    const current = byPlace(await readFolder({ tree: treeOf(after), path: "." }));

    for (const place of new Set([...old.keys(), ...current.keys()])) {
      const wanted = [old.get(place), current.get(place)];
      const given = [earlier.get(place), later.get(place)];
      const [was, is] = wanted.map((input) => [
        input?.resources,
        input?.code?.sideFiles,
        input?.code?.references?.blocks,
      ]);
      // An unused module is not deployed, and an environment that comes or goes unedited was only a guess.
      const isGuess = place.startsWith("modules/") || place.includes("\n");
      const mayBeLeftOut = (isGuess && wanted.includes(undefined)) || isDeepStrictEqual(was, is);
      if (mayBeLeftOut && given.every((input) => !input)) seen.leftOut++;
      else {
        seen.differing++;
        expect(given, place).toEqual(wanted);
      }
    }
  });
  await fc.assert(property, { seed: 29, numRuns: 80 });
  expect(Math.min(seen.differing, seen.leftOut)).toBeGreaterThan(50);
});
