import { expect, test } from "vitest";
import { change, planFile, reportOfFiles } from "../../../test/files";
import { file } from "../test/files";

// The shapes are those of real plans, made with Terraform 1.15.5 and the AWS provider 6.46.0.
const INPUT = change("terraform_data", null, {}, { after_unknown: { id: true, output: true } });
const READS_INPUT = [{ resource: "terraform_data.this", attribute: ["output"] }];

function planOf(changes, relevant_attributes, expressionsByType = {}) {
  const resources = changes.map(({ address, mode, type, name }) => ({
    address,
    mode,
    type,
    name,
    expressions: expressionsByType[type] ?? {},
  }));
  return planFile(changes, { configuration: { root_module: { resources } }, relevant_attributes });
}

const sourceOf = (type, block) =>
  file(
    "main.tf",
    `resource "terraform_data" "this" {}\nresource "${type}" "this" {\n${block ? `dynamic "${block}" {\nfor_each = terraform_data.this.output\ncontent {}\n}\n` : ""}}\n`,
  );

const unanalysedOf = async (...files) =>
  ((await reportOfFiles(...files)).unanalysed ?? []).map(({ argument }) => argument);

const bucket = (before, after_unknown = { grant: true, cors_rule: true }) =>
  change("aws_s3_bucket", before, { bucket: "exports", force_destroy: true }, { after_unknown });

test("a block that the provider never fills in is the code's, wherever it is unknown", async () => {
  const after_unknown = { iam_instance_profile: true, placement: true };
  const template = change("aws_launch_template", null, { name: "web" }, { after_unknown });
  expect(await unanalysedOf(planOf([template]))).toEqual(["iam_instance_profile"]);
});

test("a block that becomes unknown on an update is the code's", async () => {
  expect(await unanalysedOf(planOf([bucket({ bucket: "exports", grant: [] })]))).toEqual(["grant"]);
});

test("on a new resource, it may be the code's if the plan depends on an unknown that nothing shown reads", async () => {
  expect(await unanalysedOf(planOf([INPUT, bucket(null)], READS_INPUT))).toEqual(["grant"]);
  expect((await reportOfFiles(planOf([INPUT, bucket(null)]))).verdict).toBe("safe");
  const readsItself = [{ resource: "aws_s3_bucket.this", attribute: ["grant"] }];
  expect((await reportOfFiles(planOf([bucket(null)], readsItself))).verdict).toBe("safe");
});

test("an unknown id that other code reads may be tested by a block too, which keeps only `safe` away", async () => {
  const readsId = [{ resource: "terraform_data.this", attribute: ["id"] }];
  const expressions = { aws_route53_record: { name: { references: ["terraform_data.this.id"] } } };
  const changes = [INPUT, bucket(null), change("aws_route53_record", null, {})];
  const alone = await reportOfFiles(planOf(changes, readsId, expressions));
  expect([alone.verdict, alone.unanalysed[0].argument]).toEqual(["review", "grant"]);

  const attachment = change("aws_iam_role_policy_attachment", null, {
    role: "app",
    policy_arn: "arn:aws:iam::aws:policy/AmazonSQSReadOnlyAccess",
  });
  expect(await unanalysedOf(planOf([...changes, attachment], readsId, expressions))).toEqual([]);
  expect(
    (await reportOfFiles(planOf(changes, readsId, expressions), sourceOf("aws_s3_bucket"))).verdict,
  ).toBe("safe");
});

test("the source settles it either way", async () => {
  const plain = await reportOfFiles(
    planOf([INPUT, bucket(null)], READS_INPUT),
    sourceOf("aws_s3_bucket"),
  );
  expect(plain.verdict).toBe("safe");
  expect(
    await unanalysedOf(planOf([INPUT, bucket(null)]), sourceOf("aws_s3_bucket", "grant")),
  ).toEqual(["grant"]);
  const role = change(
    "aws_iam_role",
    null,
    { name: "app" },
    { after_unknown: { inline_policy: true } },
  );
  expect(
    await unanalysedOf(planOf([INPUT, role]), sourceOf("aws_iam_role", "inline_policy")),
  ).toEqual(["inline_policy"]);
});
