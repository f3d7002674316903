import { expect, test } from "vitest";
import {
  allow,
  arn,
  attach,
  awsPolicy,
  deny,
  group,
  inline,
  lambda,
  plan,
  policy,
  review,
  role,
  state,
  trust,
  user,
} from "../../test/plans";

const found = async (input, options) =>
  (await review(input, options)).findings("privilege-escalation");
const ADMIN = awsPolicy("AdministratorAccess");
const WORLD = [
  ...[
    user("dev"),
    group("devs", "dev"),
    policy("own", allow("s3:GetObject")),
    attach("user/dev", "own"),
  ],
  ...[role("ops"), attach("role/ops", ADMIN), lambda("cleanup", "ops")],
  ...[role("app"), inline("role/app", allow("sqs:*"))],
  ...[user("boss"), group("admins", "boss"), attach("group/admins", ADMIN)],
];
const granting = (...statements) => found(plan(WORLD, [], [inline("user/dev", ...statements)]));
const passing = (resource, Condition) => [
  allow("iam:PassRole", resource, Condition),
  allow("lambda:CreateFunction"),
];

test.each([
  [
    "passing a role",
    passing(arn("role/ops")),
    /create a Lambda function that runs as the role ops/,
  ],
  ["its own inline policy", [allow("iam:PutUserPolicy", arn("user/${aws:username}"))], /on itself/],
  [
    "its group's policies",
    [allow("iam:AttachGroupPolicy", arn("group/devs"))],
    /one of its groups/,
  ],
  ["a policy's version", [allow("iam:CreatePolicyVersion", arn("policy/own"))], /its own policies/],
  ["a trust policy", [allow("iam:UpdateAssumeRolePolicy")], /trust policy of the role ops/],
  ["joining a group", [allow("iam:AddUserToGroup")], /join the group admins/],
  ["another's keys", [allow("iam:CreateAccessKey")], /access key for the user boss/],
  ["another's login", [allow("iam:UpdateLoginProfile")], /password of the user boss/],
  [
    "a function's code",
    [allow("lambda:UpdateFunctionCode")],
    /code of a function that runs as the role ops/,
  ],
  [
    "a role of its own making",
    [allow(["iam:CreateRole", "iam:AttachRolePolicy"], arn("role/x-*"))],
    /attach any policy to a role/,
  ],
  [
    "raising a role that it can pass",
    [...passing(arn("role/app")), allow("iam:PutRolePolicy", arn("role/app"))],
    /inline policy on a role/,
  ],
])("it is high through %s", async (_, statements, step) => {
  const findings = await granting(...statements);
  expect(findings).toMatchObject([{ severity: "high", introduced: true, certain: true }]);
  expect(findings[0].explanation[0]).toMatch(step);
  expect(findings[0].edges.length).toBeGreaterThan(0);
});

test.each([
  ["its own keys", [allow("iam:CreateAccessKey", arn("user/${aws:username}"))]],
  ["a role that it can pass but start nothing with", [allow("iam:PassRole", arn("role/ops"))]],
  [
    "a pass to another service",
    passing("*", { StringEquals: { "iam:PassedToService": "rds.amazonaws.com" } }),
  ],
  [
    "a service that the role does not trust",
    [allow("iam:PassRole", arn("role/ops")), allow("glue:CreateJob")],
  ],
  ["an action that is denied", [allow("iam:PutUserPolicy"), deny("iam:Put*")]],
  ["a role that does not trust it", [allow("sts:AssumeRole")]],
])("it is quiet on %s", async (_, statements) => {
  expect(await granting(...statements)).toEqual([]);
});

test.each([
  ["a role that is no administrator", passing(arn("role/app"))],
  [
    "a write that a condition confines",
    [allow("iam:AttachUserPolicy", "*", { ArnEquals: { "iam:PolicyARN": arn("policy/own") } })],
  ],
])("it is low for %s", async (_, statements) => {
  expect(await granting(...statements)).toMatchObject([{ severity: "low" }]);
});

test("a role with more access is found behind any number that have no more", async () => {
  const names = Array.from({ length: 12 }, (_, at) => `job-${at + 10}`);
  const standing = [
    user("dev"),
    inline("user/dev", ...passing(arn("role/job-*"))),
    ...names.map((name) => role(name)),
  ];
  const reads = (name) => inline(`role/${name}`, allow("s3:GetObject"));
  expect(await found(plan(standing, [], [reads("job-21")]))).toMatchObject([
    { severity: "low", introduced: true },
  ]);
  expect(await found(plan([...standing, reads("job-21")], [], [reads("job-10")]))).toMatchObject([
    { introduced: false },
  ]);
});

test("passing any role is high with no administrator in sight", async () => {
  expect(await found(plan([user("dev")], [], [inline("user/dev", ...passing("*"))]))).toMatchObject(
    [{ severity: "high", title: "dev can now run code as any role." }],
  );
});

test("a role that only an AWS service drives takes no steps", async () => {
  const trusting = (Service) =>
    state(role("r", [trust({ Service })]), attach("role/r", awsPolicy("AmazonEKSComputePolicy")));
  expect(await found(trusting("eks.amazonaws.com"))).toEqual([]);
  expect(await found(trusting("ec2.amazonaws.com"))).toMatchObject([{ severity: "high" }]);
});

test("a path of several hops is one finding, with each step", async () => {
  const hop = [
    role("hop", [trust({ AWS: arn("root") })]),
    inline("role/hop", allow("lambda:UpdateFunctionCode")),
  ];
  const findings = await found(
    plan([...WORLD, ...hop], [], [inline("user/dev", allow("sts:AssumeRole", arn("role/hop")))]),
  );
  const opened = findings.filter(({ introduced }) => introduced);
  expect(opened).toMatchObject([{ severity: "high" }]);
  expect(opened[0].explanation).toEqual([
    expect.stringMatching(/dev can assume the role hop/),
    expect.stringMatching(/hop can replace the code/),
    expect.stringMatching(/ops is an administrator/),
  ]);
});

test("a long chain is one finding, which an audit holds at medium", async () => {
  const chain = Array.from({ length: 40 }, (_, index) =>
    role(`r${index}`, [trust({ AWS: arn(`role/r${index + 1}`) })]),
  );
  const findings = await found(state(...chain, attach("role/r0", ADMIN)));
  expect(findings).toMatchObject([{ severity: "medium" }]);
  expect(findings[0].nodes.length).toBeGreaterThanOrEqual(40);
});

test("the fix does not ask for an edit of a policy that AWS manages", async () => {
  const { findings } = await review(
    plan([role("app")], [], [attach("role/app", awsPolicy("service-role/AWSBatchServiceRole"))]),
  );
  expect(findings("privilege-escalation")[0].fixes).toMatchObject([
    { title: "Replace AWS's policy with a narrower one" },
  ]);
});

test("a step that reaches two administrators names both", async () => {
  const admins = ["one", "two"].flatMap((name) => [
    role(name),
    attach(`role/${name}`, awsPolicy("AdministratorAccess")),
  ]);
  const passing = inline("user/dev", allow(["iam:PassRole", "lambda:CreateFunction"]));
  const { findings } = await review(plan([...admins, user("dev")], [], [passing]));
  expect(findings("privilege-escalation")[0].title).toContain("through one and two");
});

test("to attach a policy that another role may rewrite, to a role that it may assume, opens a path", async () => {
  const standing = [
    role("deployer"),
    inline("role/deployer", allow("iam:CreatePolicyVersion", arn("policy/shared"))),
    role("worker", [trust({ AWS: arn("role/deployer") })]),
    policy("shared", allow("s3:GetObject", "arn:aws:s3:::data/*")),
  ];
  const attachment = [attach("role/worker", "shared")];
  expect(await found(plan(standing, [], attachment))).toMatchObject([
    { severity: "high", introduced: true },
  ]);
  expect(await found(plan(standing, attachment, []))).toEqual([]);
});
