import { expect, test } from "vitest";
import { sourceAmong } from "./picked-files";

test("of a folder, only the code and the policy files that it names are sent", async () => {
  const folder = Object.entries({
    "app/main.tf": 'policy = file("${path.module}/policies/read.json")',
    "app/modules/role/role.tf": "",
    "app/policies/read.json": "{}",
    "app/credentials.json": "{}",
    "app/terraform.tfstate": "{}",
    "app/.terragrunt-cache/copy/main.tf": "",
  }).map(([name, text]) => new File([text], name));
  expect((await sourceAmong(folder)).map(({ name }) => name)).toEqual([
    "app/main.tf",
    "app/modules/role/role.tf",
    "app/policies/read.json",
  ]);
});
