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

const value = fc.constantFrom(...VALUES);
const word = fc.constantFrom("ReadOnlyAccess", "two");
const version = fc.record({ name: value, note: value, word });

test("two versions that are read together are each as they are when read alone", async () => {
  const property = fc.asyncProperty(version, version, async (...versions) => {
    const [old, current] = versions.map(({ name, note, word }) => {
      const texts = {
        "main.tf": ROOT,
        "locals.tf": `locals {\n name = ${name}\n note = ${note}\n}\n`,
        "role/main.tf": MODULE,
        "a.yaml": `name: ${word}`,
        "a.json": JSON.stringify({ name: word }),
      };
      const encoded = (text: string) => new TextEncoder().encode(text);
      return uploadedTree(
        Object.entries(texts).map(([name, text]) => ({ name, bytes: encoded(text) })),
      );
    });
    if (!old || !current) throw new Error("There are two versions.");
    const { earlier, later } = await readChange([old, current], ["locals.tf", "a.yaml", "a.json"]);
    expect(earlier).toEqual(await readFolder({ tree: old, path: "." }));
    expect(later).toEqual(await readFolder({ tree: current, path: "." }));
  });
  await fc.assert(property, { seed: 29, numRuns: 100 });
});
