import { expect, test } from "vitest";
import { reportOfTemplates } from "../../../test/files";
import { at, file, readOne } from "../test/files";

const template = (Properties, more = {}) => ({
  Transform: "AWS::Serverless-2016-10-31",
  Resources: { Hook: { Type: "AWS::Serverless::Function", Properties } },
  ...more,
});
const crud = (TableName) => template({ Policies: [{ DynamoDBCrudPolicy: { TableName } }] });
const gainsOf = ({ impact }) =>
  impact.flatMap(({ gained }) => gained.flatMap(({ actions }) => actions));

test("the implicit role has what the function lists, and what its events and globals imply", async () => {
  const Policies = {
    "Fn::If": ["On", ["AWSLambdaRole", "arn:aws:iam::111122223333:policy/own"], []],
  };
  const more = {
    Globals: { Function: { Tracing: "Active" } },
    Conditions: { On: { "Fn::Equals": [1, 1] } },
  };
  const input = await readOne(
    file("t", template({ Policies, Events: { Jobs: { Type: "SQS" } } }, more)),
  );
  expect(
    at(input, "HookRole").before.ManagedPolicyArns.map((arn) => arn.split(":policy/")[1]),
  ).toEqual([
    "service-role/AWSLambdaBasicExecutionRole",
    "AWSXrayWriteOnlyAccess",
    "service-role/AWSLambdaSQSQueueExecutionRole",
    "service-role/AWSLambdaRole",
    "own",
  ]);
});

test("a statement that is written out is analysed", async () => {
  const Policies = { Statement: [{ Effect: "Allow", Action: "s3:GetObject", Resource: "*" }] };
  const report = await reportOfTemplates(template({}), template({ Policies }));
  expect([report.verdict, report.apply, gainsOf(report)]).toEqual([
    "review",
    "succeeds",
    ["s3:GetObject"],
  ]);
});

test("a policy template is unseen, and equals only itself", async () => {
  expect((await reportOfTemplates(crud("orders"), crud("orders"))).verdict).toBe("safe");
  expect((await reportOfTemplates(crud("orders"), crud("wages"))).verdict).toBe("review");
  const added = await reportOfTemplates(template({}), crud("orders"));
  expect(added.impact[0].unreadPolicies).toEqual([expect.stringMatching(/dynamodbcrudpolicy$/)]);
});

test("a nested stack is not said to be in the processed template", async () => {
  const Resources = { Child: { Type: "AWS::CloudFormation::Stack" } };
  const { gaps } = await readOne(file("t", { Resources }));
  expect(gaps.map(({ message }) => message).join()).not.toContain("--template-stage");
  expect(gaps).toHaveLength(1);
});
