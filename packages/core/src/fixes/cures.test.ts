import { expect, it } from "vitest";
import { analyze, reduce } from "..";

async function fixesFor(RoleName, Principal) {
  const Statement = [{ Effect: "Allow", Action: "sts:AssumeRole", Principal }];
  const Properties = { RoleName, AssumeRolePolicyDocument: { Version: "2012-10-17", Statement } };
  const text = JSON.stringify({ Resources: { Deploy: { Type: "AWS::IAM::Role", Properties } } });
  const report = await analyze(
    await reduce([{ name: "stack.json", bytes: new TextEncoder().encode(text) }]),
  );
  return JSON.stringify(report.findings.flatMap(({ fixes }) => fixes));
}

it("writes a template's fix in the template's words", async () => {
  const fixes = await fixesFor("deploy", { AWS: "*" });
  expect(fixes).toContain("AssumeRolePolicyDocument");
  expect(fixes).not.toContain("assume_role_policy");
});

it("offers a fix whatever the names in it", async () => {
  const Statement = [{ Effect: "Allow", Action: "iam:AttachRolePolicy", Resource: "*" }];
  const trust = [
    { Effect: "Allow", Action: "sts:AssumeRole", Principal: { Service: "ec2.amazonaws.com" } },
  ];
  const Properties = {
    RoleName: "terraform",
    AssumeRolePolicyDocument: { Statement: trust },
    Policies: [{ PolicyName: "own", PolicyDocument: { Statement } }],
  };
  const text = JSON.stringify({ Resources: { Deploy: { Type: "AWS::IAM::Role", Properties } } });
  const { findings } = await analyze(
    await reduce([{ name: "stack.json", bytes: new TextEncoder().encode(text) }]),
  );
  expect(findings).toMatchObject([
    { rule: "privilege-escalation", fixes: [{ title: "Cut the path at `iam:AttachRolePolicy`" }] },
  ]);
});
