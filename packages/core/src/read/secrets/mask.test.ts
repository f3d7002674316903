import { expect, test } from "vitest";
import { analyze, reduce } from "../..";
import { change, planFile, reportOfChanges } from "../../../test/files";
import { allow, arn, document, trust } from "../../../test/plans";
import { file } from "../test/files";

const vendor = (id) =>
  trust({ AWS: arn("root", "999988887777") }, { StringEquals: { "sts:ExternalId": id } });
const role = (id) => ({ name: "v", arn: arn("role/v"), assume_role_policy: document(vendor(id)) });
const policy = (bucket) => ({
  name: "p",
  role: "v",
  policy: document(allow("s3:GetObject", `arn:aws:s3:::${bucket}/*`)),
});
const MARKED = { after_sensitive: { policy: true } };

const stateOf = (attributes, more = {}, type = "aws_iam_role") => ({
  version: 4,
  serial: 1,
  resources: [{ mode: "managed", type, name: "v", instances: [{ attributes, ...more }] }],
});

test.each([
  ["a state", file("a", stateOf(role("hunter2")))],
  [
    "a snapshot",
    file("a", {
      RoleDetailList: [
        { RoleName: "v", AssumeRolePolicyDocument: { Statement: [vendor(["hunter2"])] } },
      ],
    }),
  ],
  [
    "a template",
    file("a", {
      Resources: {
        V: {
          Type: "AWS::IAM::Role",
          Properties: {
            AssumeRolePolicyDocument: {
              Statement: [vendor({ "Fn::Sub": "hunter2-${AWS::Region}" })],
            },
          },
        },
      },
    }),
  ],
  [
    "a data source",
    file(
      "main.tf",
      'data "aws_iam_policy_document" "a" {\n statement {\n condition {\n variable = "aws:referer"\n values = ["hunter2"]\n }\n }\n}',
    ),
  ],
  [
    "a sensitive variable",
    file(
      "main.tf",
      'variable "a" {\n default = "hunter2"\n sensitive = true\n}\nresource "aws_iam_role" "a" {\n name = "x-${var.a}"\n}',
    ),
  ],
  [
    "a state's sensitive attribute",
    file(
      "a",
      stateOf(
        policy("hunter2"),
        { sensitive_attributes: [[{ type: "get_attr", value: "policy" }]] },
        "aws_iam_role_policy",
      ),
    ),
  ],
])("a secret in %s is not kept", async (_, given) => {
  const kept = JSON.stringify(await reduce([given]));
  expect(kept).toContain("(sensitive-");
  expect(kept).not.toContain("hunter2");
});

test("a copy of a sensitive document is masked too, and its actions still show", async () => {
  const copy = { ...role("a"), inline_policy: [policy("hunter1")] };
  const edit = change("aws_iam_role_policy", policy("hunter1"), policy("hunter2"), MARKED);
  const inputs = await reduce([planFile([change("aws_iam_role", copy, copy), edit])]);
  const report = await analyze(inputs);
  expect(JSON.stringify([inputs, report])).not.toContain("hunter");
  expect(report.impact[0].gained).toMatchObject([{ actions: ["s3:GetObject"] }]);
});

test("masked values still compare", async () => {
  const reportOf = (after) => reportOfChanges(change("aws_iam_role", role("hunter1"), role(after)));
  const [same, other, third] = await Promise.all(["hunter1", "hunter2", "hunter3"].map(reportOf));
  expect([same.verdict, other.verdict]).toEqual(["safe", "review"]);
  expect(other.digest).not.toBe(third.digest);
});
