import { expect, test } from "vitest";
import { analyze, reduce } from "..";
import { file } from "./test/files";

async function planOf(after, type = "aws_lambda_permission", before = undefined) {
  const change = { actions: [before ? "update" : "create"], before, after, after_unknown: {} };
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

const annotated = (annotations) => ({ metadata: [{ name: "app", annotations }] });

test.each([
  ["aws_opensearchserverless_access_policy", { policy: "[1]" }, { policy: "[]" }],
  ["aws_lakeformation_data_lake_settings", { admins: ["a"] }, { admins: [] }],
  ["aws_lambda_function_url", { authorization_type: "AWS_IAM" }, { authorization_type: "NONE" }],
  ["kubernetes_service_account", annotated({ "eks.amazonaws.com/role-arn": "a" }), annotated({})],
  ["aws_cloudformation_stack", { capabilities: ["CAPABILITY_IAM"] }, { capabilities: [] }],
  ["aws_eks_pod_identity_association", { service_account: "a" }, { service_account: "b" }],
  ["aws_eks_cluster", { access_config: [{ authentication_mode: "API" }] }, { access_config: [] }],
])("a change to the access that %s gives is listed, and not safe", async (type, before, after) => {
  const { verdict, blindSpots } = await planOf(after, type, before);
  expect([verdict, blindSpots.map(({ id }) => id)]).toEqual(["review", ["not-analysed"]]);
});

test.each([
  ["kubernetes_service_account", annotated({})],
  ["aws_cloudformation_stack", { capabilities: [] }],
  ["aws_eks_cluster", { access_config: [{ authentication_mode: "API" }] }],
])("another change to %s is safe", async (type, before) => {
  expect((await planOf({ ...before, tags: { a: "b" } }, type, before)).verdict).toBe("safe");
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
