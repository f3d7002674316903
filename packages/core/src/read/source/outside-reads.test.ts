import { expect, test } from "vitest";
import { mayReadOutside } from "./outside-reads";

test.each([
  'a = file("../policy.json")',
  "a = file(var.path)",
  'a = templatefile("${var.folder}/a.tpl", {})',
  "folder = dirname(path.module)",
  "folder = abspath(path.root)",
  'a = "${basename(abspath(path.root))}/../a.json"',
  'data "local_file" "a" {\n filename = var.path\n}',
  'a = <<-END\n # ${file("../a.txt")}\nEND',
  '# Shared with others\rfolder = "../shared"',
  "/*\n# */ folder = path.cwd",
])("code may read outside its folder: %j", (text) => {
  expect(mayReadOutside(text)).toBe(true);
});

test.each([
  'a = file("${path.module}/policy.json")',
  "name = basename(abspath(path.root))",
  "  # The role is in ../iam.",
  'resource "aws_lambda_function" "a" {\n filename = var.path\n}',
])("code reads only in its folder: %j", (text) => {
  expect(mayReadOutside(text)).toBe(false);
});
