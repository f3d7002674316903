import { expect, test } from "vitest";
import { loadActions, loadManagedPolicies, SERVICES } from "./index";

test("an action has its level and the ARNs that it acts on", async () => {
  const actionsOf = await loadActions(["s3", "sts"]);
  const find = (service, name) => actionsOf(service).find((action) => action.name === name);
  expect(find("s3", "GetObject")).toMatchObject({ level: "read" });
  expect(find("s3", "GetObject").families).toContain("s3-object");
  expect(find("s3", "ListBucket").families).not.toContain("s3-object");
  expect(find("s3", "PutBucketPolicy")).toMatchObject({ level: "permissions" });
  expect(find("sts", "AssumeRole").families).toEqual(["iam"]);
});

test("every service is in the shard that its name points to", async () => {
  const actionsOf = await loadActions(SERVICES);
  expect(SERVICES.length).toBeGreaterThan(400);
  expect(SERVICES.filter((service) => actionsOf(service).length === 0)).toEqual([]);
});

test("a managed policy is found in any letter case, and a retired one is unknown", async () => {
  const policyOf = await loadManagedPolicies(["administratorACCESS", "AWSLambdaFullAccess"]);
  expect(JSON.parse(policyOf("AdministratorAccess")).Statement).toEqual([
    { Effect: "Allow", Action: "*", Resource: "*" },
  ]);
  expect(policyOf("AWSLambdaFullAccess")).toBeUndefined();
  expect(policyOf("constructor")).toBeUndefined();
});
