// A stack is reviewed when a change reaches it by a way that its own code does not spell out.
import { expect, test } from "vitest";
import { iamRadius } from "../../test/command";
import { moduleHost } from "../../test/module-host";
import { repositoryWith, userWith } from "../../test/repository";

const published = (code) => ({ "1.0.0": { "main.tf": code } });
const STATE = `data "terraform_remote_state" "a" {
  backend = "s3"
  config  = { bucket = "state", key = "source" }
}\n`;
const call = (name, more = "") =>
  `module "a" {\n source = "acme/${name}/aws"\n version = "1.0.0"\n ${more}\n}\n`;
const PACKAGES = {
  outside: published(userWith('file("${path.root}/../shared/policy.txt")')),
  wrapper: published(call("outside")),
  importer: published(STATE + userWith("data.terraform_remote_state.a.outputs.chosen")),
  reader: published(`variable "folder" {}\n${userWith('file("${var.folder}/policy.txt")')}`),
  named: published(`variable "chosen" {}\n${userWith("var.chosen")}`),
  stored: published(
    `data "aws_ssm_parameter" "a" { name = "/a" }\n${userWith("data.aws_ssm_parameter.a.value")}`,
  ),
};

const unit = (name, more) => ({
  "app/terragrunt.hcl": `terraform { source = "tfr:///acme/${name}/aws?version=1.0.0" }\n${more}`,
});
const unitReading = (folder) => unit("reader", `inputs = { folder = ${folder} }`);
const PASSING = { "app/main.tf": `variable "a" {}\n${call("reader", "folder = var.a")}` };

/** `edited` gives the files that name a policy, which the change turns into `AdministratorAccess`. */
async function verdictOf(edited, others) {
  const { env } = await moduleHost(PACKAGES);
  const { cwd, commit } = repositoryWith({ ...others, ...edited("AmazonSQSReadOnlyAccess") });
  commit(edited("AdministratorAccess"));
  const { stdout } = await iamRadius(["diff", "main", "--format", "json"], { cwd, env });
  return JSON.parse(stdout).verdict;
}

test.each([
  ["a variables file", "shared", { ...PASSING, "app/terraform.tfvars": 'a = "../shared"' }],
  ["a variables file that names no folder", ".", { ...PASSING, "app/dev.tfvars": 'a = ".."' }],
  [
    "the config file",
    "shared",
    {
      ...PASSING,
      ".iam-radius.yaml":
        "stacks: [{ path: app, environments: { prod: { env: { TF_VAR_a: ../shared } } } }]",
    },
  ],
  [
    "a document",
    "shared",
    {
      "app/main.tf": call("reader", 'folder = yamldecode(file("a.yaml")).folder'),
      "app/a.yaml": "folder: ../shared",
    },
  ],
  [
    "a template",
    "shared",
    {
      "app/main.tf": userWith('templatefile("${path.module}/a.tpl", {})'),
      "app/a.tpl": '${file("../shared/policy.txt")}',
    },
  ],
  ["a remote module's own code", "shared", { "app/main.tf": call("outside") }],
  ["a module that a remote one calls", "shared", { "app/main.tf": call("wrapper") }],
  [
    "a remote module that a local one calls",
    "shared",
    {
      "app/main.tf": 'module "a" { source = "../modules/a" }',
      "modules/a/main.tf": call("outside"),
    },
  ],
  ["a unit's relative path", "shared", unitReading('"${get_terragrunt_dir()}/../shared"')],
  ["a unit's search upwards", "shared", unitReading('find_in_parent_folders("shared")')],
  ["a unit's repository root", ".", unitReading("get_repo_root()")],
  ["a unit's own subfolder", "app/policies", unitReading('"policies"')],
  [
    "a local module that runs in a copy of a unit's folder",
    "app/policies",
    {
      "app/terragrunt.hcl": 'terraform { source = "../modules/user" }',
      "modules/user/main.tf": userWith('file("policies/policy.txt")'),
    },
  ],
])("a changed file is reached through %s", async (_, folder, stack) => {
  const edited = (policy) => ({ [`${folder}/policy.txt`]: policy });
  expect(await verdictOf(edited, stack)).toBe("unsafe");
});

test("a changed file that an environment variable may name needs a review", async () => {
  const edited = (policy) => ({ "shared/policy.txt": policy });
  expect(await verdictOf(edited, unitReading('get_env("FOLDER")'))).toBe("review");
});

test.each([
  ["calls a remote module that reads it", { "app/main.tf": call("importer") }],
  ["runs a remote module that reads it", unit("importer", "")],
  [
    "reads all outputs",
    { "app/main.tf": STATE + userWith("values(data.terraform_remote_state.a.outputs)[0]") },
  ],
  [
    "takes the output's name from a variable",
    {
      "app/main.tf": `variable "a" {}\n${STATE}${userWith("data.terraform_remote_state.a.outputs[var.a]")}`,
      "app/terraform.tfvars": 'a = "chosen"',
    },
  ],
  [
    "passes all outputs to a remote module",
    {
      "source/terragrunt.hcl": "",
      ...unit(
        "named",
        'dependency "a" { config_path = "../source" }\ninputs = dependency.a.outputs',
      ),
    },
  ],
])("a changed output reaches a stack that %s", async (_, stack) => {
  const backend = 'terraform {\n backend "s3" {\n bucket = "state"\n key = "source"\n }\n}\n';
  const edited = (policy) => ({
    "source/main.tf": `${backend}output "chosen" { value = "${policy}" }`,
  });
  expect(await verdictOf(edited, stack)).toMatch(/^(?:review|unsafe)$/);
});

test.each([
  ["a root module", { "app/main.tf": call("stored") }],
  ["a unit", unit("stored", "")],
])("a changed parameter reaches the remote module of %s", async (_, stack) => {
  const edited = (policy) => ({
    "source/main.tf": `resource "aws_ssm_parameter" "a" {\n name = "/a"\n type = "String"\n value = "${policy}"\n}\n`,
  });
  expect(await verdictOf(edited, stack)).toBe("review");
});

const LOCAL_UNIT = 'terraform { source = "../modules/user" }\n';
const USER_MODULE = { "modules/user/main.tf": `variable "a" {}\n${userWith("var.a")}` };

test("a changed file of code reaches the unit that generates a copy of it", async () => {
  const edited = (policy) => ({ "shared/locals.tf": `locals { a = "${policy}" }` });
  const stack = {
    "modules/user/main.tf": userWith("local.a"),
    "app/terragrunt.hcl": `${LOCAL_UNIT}generate "a" {
      path      = "locals.tf"
      if_exists = "overwrite"
      contents  = file("../shared/locals.tf")
    }`,
  };
  expect(await verdictOf(edited, stack)).toBe("unsafe");
});

test.each(["variables", "other"])(
  "a variables file in %s, which the account chooses for a unit, needs a review",
  async (folder) => {
    const edited = (policy) => ({ [`${folder}/prod.tfvars`]: `a = "${policy}"` });
    const stack = {
      ...USER_MODULE,
      "other/main.tf": 'variable "a" {}',
      "app/terragrunt.hcl": `terraform {
        source = "../modules/user"
        extra_arguments "a" {
          commands           = ["apply"]
          required_var_files = ["\${get_repo_root()}/${folder}/\${get_aws_account_alias()}.tfvars"]
        }
      }`,
    };
    expect(await verdictOf(edited, stack)).toBe("review");
  },
);

test("a unit gets its dependency's outputs although it was first evaluated without them", async () => {
  // The second file makes the search for its readers evaluate every unit.
  const edited = (policy) => ({
    "source/main.tf": `output "chosen" { value = "${policy}" }`,
    "notes.txt": policy,
  });
  const stack = {
    ...USER_MODULE,
    "source/terragrunt.hcl": "",
    "app/terragrunt.hcl": `${LOCAL_UNIT}inputs = local.shared.inputs
      locals { shared = read_terragrunt_config("shared.hcl") }`,
    "app/shared.hcl": `dependency "a" { config_path = "../source" }
      inputs = { a = dependency.a.outputs.chosen }`,
  };
  expect(await verdictOf(edited, stack)).toBe("unsafe");
});
