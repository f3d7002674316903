import { expect, test } from "vitest";
import { analyze, reduce } from "..";
import { file } from "./test/files";

async function planOf(after) {
  const change = { actions: ["create"], after, after_unknown: {} };
  const type = "aws_lambda_permission";
  const entry = { address: `${type}.this`, mode: "managed", type, name: "this", change };
  return analyze(
    await reduce([file("plan", { format_version: "1.2", resource_changes: [entry] })]),
  );
}

test("an approval is for what an unanalysed change grants, and for nothing else in it", async () => {
  const granted = { principal: "s3.amazonaws.com", action: "lambda:InvokeFunction" };
  const { digest } = await planOf(granted);
  expect((await planOf({ ...granted, principal: "*" })).digest).not.toBe(digest);
  expect((await planOf({ ...granted, event_source_token: "hunter2" })).digest).toBe(digest);
});

async function verdictOf(Type, before, after) {
  const template = (Properties) => ({ Resources: { This: { Type, Properties } } });
  const inputs = await reduce([file("old", template(before)), file("new", template(after))]);
  return (await analyze(inputs, { files: { old: { before: true } } })).verdict;
}

const statement = (Action) => ({ Statement: [{ Effect: "Allow", Principal: "*", Action }] });

test.each([
  ["AWS::Lambda::Permission", { Principal: "s3.amazonaws.com" }, { Principal: "*" }],
  ["AWS::Serverless::Function", { Policies: ["ReadOnlyAccess"] }, { Policies: [] }],
  ["AWS::ECR::Repository", { RepositoryPolicyText: statement("ecr:*") }, {}],
  [
    "AWS::OpenSearchService::Domain",
    { AccessPolicies: statement("es:ESHttpGet") },
    { AccessPolicies: statement("es:*") },
  ],
])("an edit of what %s grants is not safe, and any other is", async (type, before, after) => {
  expect(await verdictOf(type, before, after)).toBe("review");
  expect(await verdictOf(type, before, { ...before, Description: "New" })).toBe("safe");
});
