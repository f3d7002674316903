import { expect, test } from "vitest";
import { analyze, reduce } from "../..";
import { file } from "../test/files";

const FROM_MAP = { "Fn::FindInMap": ["Buckets", { Ref: "Env" }, "arn"] };

function template({ Default, env = "prod", prod = "a", size = 1, Condition, Resource = FROM_MAP }) {
  const Statement = [{ Effect: "Allow", Action: "s3:GetObject", Resource }];
  return {
    Parameters: { Env: { Type: "String", Default } },
    Conditions: { Prod: { "Fn::Equals": [{ Ref: "Env" }, env] } },
    Mappings: {
      Buckets: {
        dev: { arn: "arn:aws:s3:::dev/*" },
        prod: { arn: `arn:aws:s3:::${prod}/*`, size },
      },
    },
    Resources: {
      Reads: {
        Type: "AWS::IAM::Policy",
        Condition,
        Properties: { PolicyName: "reads", Roles: ["app"], PolicyDocument: { Statement } },
      },
    },
  };
}

async function verdictOf(before, after) {
  const inputs = await reduce([file("old", template(before)), file("new", template(after))]);
  return (await analyze(inputs, { files: { old: { before: true } } })).verdict;
}

const branches = (ifProd) => ({ "Fn::If": ["Prod", ifProd, "arn:aws:s3:::dev/*"] });

test.each(
  [undefined, "dev"].flatMap((Default) => [
    ["a mapping's value", { Default }, { prod: "b" }],
    ["a new condition", { Default }, { Condition: "Prod" }],
    ["a condition's test", { Default, Condition: "Prod" }, { env: "stage" }],
    ["a branch", { Default, Resource: branches("*") }, { Resource: branches("arn:aws:s3:::a") }],
    ["a resource with a condition", { Default, Condition: "Prod" }, { Resource: "*" }],
  ]),
)("an edit of %s is not safe, whatever the parameters (%j)", async (_, before, edit) => {
  expect(await verdictOf(before, { ...before, ...edit })).toBe("review");
});

test("an edit of a mapping or condition that no policy reads is safe", async () => {
  expect(await verdictOf({}, { size: 2, env: "stage" })).toBe("safe");
});

test("two look-ups that cannot be made are not the same value", async () => {
  const other = { "Fn::FindInMap": ["Buckets", { Ref: "AWS::Region" }, "arn"] };
  expect(await verdictOf({}, { Resource: other })).toBe("review");
});
