// Versions, environments and instances share what is computed for equal code and equal values.
import fc from "fast-check";
import { expect, test } from "vitest";
import { uploadedTree } from "./file-tree";
import { readChange } from "./read-change";
import { readFolder } from "./read-source";

/** Values that a careless comparison would take for one another. */
const VALUES = [
  '"1"',
  "1",
  '""',
  "null",
  "false",
  '"false"',
  'sensitive("1")',
  "var.open",
  "var.other",
  '"${var.open}-1"',
  "aws_iam_user.a.name",
  "aws_iam_user.a.arn",
  "upper(aws_iam_user.a.name)",
  "lower(aws_iam_user.a.name)",
  'yamldecode(file("a.yaml")).name',
  'jsondecode(file("a.json")).name',
];

const MODULE = `
variable "name" {}
variable "note" {}
variable "settings" { type = object({ path = optional(string, "/a/") }) }
data "aws_iam_policy" "this" { name = var.note }
resource "aws_iam_role" "this" {
  name        = var.name
  path        = var.settings.path
  description = var.note
  tags        = { note = var.note }
}
resource "aws_sqs_queue" "this" {
  name              = var.name
  kms_master_key_id = var.note
  provisioner "local-exec" { command = var.name }
}
`;

const ROOT = `
variable "open" {}
variable "other" {}
resource "aws_iam_user" "a" {}
module "role" {
  source   = "./role"
  count    = 2
  name     = local.name
  note     = count.index == 0 ? local.note : local.name
  settings = {}
}
`;

const NAMED_USER = `
variable "name" { default = "none" }
resource "aws_iam_user" "this" { name = var.name }
`;

function treeOf(texts: Record<string, string>) {
  const encoded = (text: string) => new TextEncoder().encode(text);
  return uploadedTree(
    Object.entries(texts).map(([name, text]) => ({ name, bytes: encoded(text) })),
  );
}

function stackOf({ name, note, word }: Record<"name" | "note" | "word", string>) {
  return treeOf({
    "main.tf": ROOT,
    "locals.tf": `locals {\n name = ${name}\n note = ${note}\n}\n`,
    "role/main.tf": MODULE,
    "a.yaml": `name: ${word}`,
    "a.json": JSON.stringify({ name: word }),
  });
}

const value = fc.constantFrom(...VALUES);
const word = fc.constantFrom("ReadOnlyAccess", "two");
const version = fc.record({ name: value, note: value, word });

test("two versions that are read together are each as they are when read alone", async () => {
  const property = fc.asyncProperty(version, version, async (...versions) => {
    const [old, current] = [stackOf(versions[0]), stackOf(versions[1])];
    const { earlier, later } = await readChange([old, current], ["locals.tf", "a.yaml", "a.json"]);
    expect(earlier).toEqual(await readFolder({ tree: old, path: "." }));
    expect(later).toEqual(await readFolder({ tree: current, path: "." }));
  });
  await fc.assert(property, { seed: 29, numRuns: 100 });
});

test("a dependency's output reads the one input that it needs, through any merge of includes", async () => {
  const entry = fc.constantFrom(
    "",
    'name = "a"',
    '"name" = "b"',
    '(local.key) = "c"',
    "name = null",
  );
  const strategy = fc.constantFrom("shallow", "deep", "no_merge");
  const property = fc.asyncProperty(entry, entry, strategy, async (parent, own, merge) => {
    const inputs = (item: string) =>
      `locals { key = "name" }\ninputs = {\n other = "x"\n ${item}\n}\n`;
    const tree = treeOf({
      "root.hcl": inputs(parent),
      "first/terragrunt.hcl": `include {\n path = "../root.hcl"\n merge_strategy = "${merge}"\n}\n${inputs(own)}`,
      "first/main.tf": `${NAMED_USER}output "name" { value = var.name }\n`,
      "second/terragrunt.hcl":
        'dependency "first" { config_path = "../first" }\ninputs = { name = dependency.first.outputs.name }\n',
      "second/main.tf": NAMED_USER,
    });
    const [first, second] = (await readFolder({ tree, path: "." })).map(
      ({ resources }) => resources[0]?.before?.name,
    );
    expect(first).toMatch(/^(?:a|b|c|none)$/);
    expect(second).toBe(first);
  });
  await fc.assert(property, { seed: 29, numRuns: 60 });
});
