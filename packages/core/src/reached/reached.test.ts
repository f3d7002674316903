import { renderMarkdown } from "@iam-radius/views/render/markdown";
import { renderText } from "@iam-radius/views/render/text";
import fc from "fast-check";
import { expect, test } from "vitest";
import { analyzeReached } from ".";
import { analyze } from "..";
import {
  ACCOUNT,
  allow,
  arn,
  attach,
  awsPolicy,
  deny,
  document,
  inline,
  LAMBDA,
  lambda,
  plan,
  policy,
  role,
  trust,
} from "../../test/plans";
import { bucket, bucketPolicy, gives, refuses } from "../../test/reach";
import { inputsOf } from "../../test/recordings";
import { recordingsWith } from "../read/test/files";

const functionArn = (name) => `arn:aws:lambda:eu-west-1:${ACCOUNT}:function:${name}`;
const QUEUE = `arn:aws:sqs:eu-west-1:${ACCOUNT}:jobs`;
const SEND = allow("sqs:SendMessage", QUEUE);
const READ = allow("s3:GetObject", "arn:aws:s3:::data/*");
const PASS = allow(["iam:PassRole", "lambda:CreateFunction", "lambda:InvokeFunction"]);
const TAGGED = allow("sqs:*", "*", { StringEquals: { "aws:ResourceTag/team": "a" } });

const service = (name, statements = [SEND], trusts = [LAMBDA], more = {}) => [
  role(name, trusts, more),
  inline(`role/${name}`, ...statements),
  lambda(`${name}-function`, name),
];

/** Roles are left out only if they are the most. The first stays, as the one of its account. */
const IDLE = [
  ...service("first"),
  ...[1, 2, 3, 4, 5, 6, 7].map((number) => role(`idle-${number}`)),
];

function shown(report) {
  return {
    verdict: report.verdict,
    findings: report.findings.filter(({ introduced }) => introduced),
    text: renderText(report),
    comment: renderMarkdown(report),
  };
}

/** The number of roles that were left out, after a check that this made no difference. */
async function rolesLeftOut(input) {
  const reached = await analyzeReached([input]);
  if (!reached) return 0;
  const whole = await analyze([input]);
  expect(shown(reached)).toEqual(shown(whole));
  const count = ({ nodes }) =>
    nodes.filter(({ kind, outside }) => kind === "role" && !outside).length;
  return count(whole) - count(reached);
}

const NAMES = ["a", "b", "c", "d", "e", "f"];
const names = fc.constantFrom(...NAMES);
const mostly = (usual, ...others) =>
  fc.oneof({ weight: 2 * others.length, arbitrary: usual }, ...others);

const statement = mostly(
  fc.constantFrom(SEND, READ, allow("sns:Publish"), deny("s3:*"), allow("lambda:InvokeFunction")),
  fc.constantFrom(PASS, TAGGED, allow("*"), allow("sts:AssumeRole")),
  names.map((name) => allow("lambda:UpdateFunctionCode", functionArn(`${name}-function`))),
);
const statements = fc.array(statement, { minLength: 1, maxLength: 2 });

const somePrincipals = { ArnLike: { "aws:PrincipalArn": arn("role/?") } };
const trusts = mostly(
  fc.constant([LAMBDA]),
  names.map((name) => [LAMBDA, trust({ AWS: arn(`role/${name}`) })]),
  fc.constantFrom(
    [LAMBDA, trust({ AWS: arn("root") })],
    [LAMBDA, trust({ AWS: arn("root") }, somePrincipals)],
    [LAMBDA, trust({ AWS: "*" }, somePrincipals)],
    [trust({ Service: "ec2.amazonaws.com" })],
  ),
);
const attached = fc.constantFrom(
  "shared",
  "shared",
  awsPolicy("AWSXrayWriteOnlyAccess"),
  awsPolicy("AdministratorAccess"),
  "elsewhere",
);

const roleSpec = fc.record({
  statements,
  trusts,
  attached: fc.uniqueArray(attached, { maxLength: 1 }),
  ownsList: fc.nat(11).map((number) => number === 0),
});

const scheduled = (caller, target) => ({
  "aws_scheduler_schedule.nightly": {
    name: "nightly",
    target: [{ arn: functionArn(`${target}-function`), role_arn: arn(`role/${caller}`) }],
  },
});
const exclusive = (holder) => ({
  "aws_iam_policy_attachment.shared": {
    name: "shared",
    policy_arn: arn("policy/shared"),
    roles: [holder],
    users: [],
    groups: [],
  },
});
const surrounding = fc.oneof(
  fc.tuple(names, names).map(([caller, target]) => scheduled(caller, target)),
  names.map(exclusive),
  names.map((name) => bucketPolicy("data", gives({ AWS: arn(`role/${name}`) }, "s3:GetObject"))),
  fc.constant(bucketPolicy("data", gives({ AWS: "*" }, "s3:GetObject", somePrincipals))),
);

/** Each gives the resources before and after. */
const edit = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .tuple(names, statements)
      .map(([name, own]) => [[], [inline(`role/${name}`, ...own)]]),
  },
  statements.map((own) => [[], [policy("shared", ...own)]]),
  fc.tuple(names, attached).map(([name, arn]) => [[], [attach(`role/${name}`, arn)]]),
  fc.tuple(names, attached).map(([name, arn]) => [[attach(`role/${name}`, arn)], []]),
  fc.tuple(names, trusts).map(([name, own]) => [[], [role(name, own)]]),
  fc.constantFrom(
    [[], [bucketPolicy("data", refuses("s3:GetObject"))]],
    [[], [role("new")]],
    [[], []],
  ),
);

function withRetaggedQueue(input) {
  const queue = { name: "jobs", arn: QUEUE };
  input.resources.push({
    address: "aws_sqs_queue.jobs",
    type: "aws_sqs_queue",
    provider: "aws",
    actions: ["update"],
    before: queue,
    after: queue,
    settings: [{ name: "tags.team", concern: "tag", hash: "b" }],
    dependsOn: [],
  });
  return input;
}

const WITHOUT_EFFECT = [
  ({ before }) => ({ actions: ["update"], after: before }),
  ({ address }) => ({ movedFrom: `${address}_old` }),
  ({ before }) => ({ stored: { ...before, policy: document(READ) } }),
];

const plans = fc
  .record({
    roles: fc.array(roleSpec, { minLength: NAMES.length, maxLength: NAMES.length }),
    around: fc.array(surrounding, { maxLength: 2 }),
    edit,
    touched: fc.array(fc.tuple(fc.nat(), fc.constantFrom(...WITHOUT_EFFECT)), { maxLength: 2 }),
    isRetagged: fc.nat(3).map((number) => number === 0),
  })
  .map(({ roles, around, edit: [before, after], touched, isRetagged }) => {
    const standing = roles.flatMap((spec, at) => [
      ...service(
        NAMES[at],
        spec.statements,
        spec.trusts,
        spec.ownsList ? { managed_policy_arns: [] } : {},
      ),
      ...spec.attached.map((each) => attach(`role/${NAMES[at]}`, each)),
    ]);
    const all = [...IDLE, policy("shared", READ), bucket("data"), ...standing, ...around];
    const input = plan(all, before, after);
    for (const [number, touch] of touched) {
      const resource = input.resources.at(-1 - (number % 20));
      if (resource.actions[0] === "no-op") Object.assign(resource, touch(resource));
    }
    return isRetagged ? withRetaggedQueue(input) : input;
  });

test("the answer for what a change reaches is the answer for the whole plan", async () => {
  const numRuns = Number(process.env.RUNS ?? 600);
  let narrowed = 0;
  await fc.assert(
    fc.asyncProperty(plans, async (input) => {
      if ((await rolesLeftOut(input)) > 0) narrowed++;
    }),
    { seed: Number(process.env.SEED ?? 20_270_102), numRuns },
  );
  expect(narrowed).toBeGreaterThan(numRuns / 10);
}, 120_000);

test("so it is for each recorded plan, beside roles that it does not concern", async () => {
  const others = plan(IDLE, [], []);
  let narrowed = 0;
  for (const name of recordingsWith("plan.json")) {
    const [input] = await inputsOf(name, "plan.json");
    const resources = [...input.resources, ...others.resources];
    if ((await rolesLeftOut({ ...input, resources })) > 0) narrowed++;
  }
  expect(narrowed).toBeGreaterThan(10);
});

const QUIET = [...IDLE, ...service("edited")];
const EDIT = [inline("role/edited", READ)];

test("an ordinary edit leaves out the other roles, but one for its account", async () => {
  expect(await rolesLeftOut(plan([...QUIET, ...service("more")], [], EDIT))).toBe(8);
});

const takesOver = (...names) =>
  allow(
    "lambda:UpdateFunctionCode",
    names.map((name) => functionArn(`${name}-function`)),
  );

test.each([
  [
    "may assume the edited role",
    [
      role("edited", [LAMBDA, trust({ AWS: arn("root") })]),
      ...service("x", [allow("sts:AssumeRole")]),
    ],
    /x-function/,
  ],
  [
    "may take over the edited role",
    service("x", [takesOver("edited"), SEND]),
    /privilege-escalation/,
  ],
  [
    "may do so through a managed policy",
    [...service("x"), policy("deploy", takesOver("edited")), attach("role/x", "deploy")],
    /privilege-escalation/,
  ],
  [
    "could already be taken over for more access",
    [
      ...service("deployer", [takesOver("edited", "x"), SEND]),
      ...service("x", [allow("sns:Publish")]),
    ],
    /"findings":\[\]/,
  ],
])("an unchanged role that %s is not overlooked", async (_, others, expected) => {
  const input = plan([...QUIET, ...others], [], EDIT);
  expect(JSON.stringify(shown(await analyze([input])))).toMatch(expected);
  await rolesLeftOut(input);
});

test("a function that the edited role invokes is not overlooked", async () => {
  const permission = {
    "aws_lambda_permission.x": {
      function_name: "x-function",
      statement_id: "nightly",
      action: "lambda:InvokeFunction",
      principal: arn("role/edited"),
    },
  };
  const standing = [...QUIET, ...service("x"), permission, scheduled("edited", "x")];
  const input = plan(standing, [], [inline("role/edited", deny("lambda:*"))]);
  expect((await analyze([input])).verdict).toBe("unsafe");
  await rolesLeftOut(input);
});

test.each([
  ["guardrails", { guardrails: [{ name: "a", never: { actions: ["s3:GetObject"] } }] }],
  ["accepted risks", { acceptedRisks: [{ rule: "open-trust", address: "a" }] }],
])("a plan with %s is analysed whole", async (_, options) => {
  expect(await analyzeReached([plan(QUIET, [], EDIT)], options)).toBeUndefined();
});
