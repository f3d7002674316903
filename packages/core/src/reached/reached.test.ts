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
import { bucket, bucketPolicy, gives, OTHER, refuses } from "../../test/reach";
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

const roles = (prefix, count, make) =>
  Array.from({ length: count }, (_, at) => make(`${prefix}-${at}`)).flat();
const ACCOUNT_TRUST = [trust({ AWS: arn("root") })];

/** A bucket with one Deny for each list of exempt roles. The edit takes away the right to lift them. */
function lockedExceptFor(...lists) {
  const denies = lists.map((names) =>
    refuses("s3:*", {
      ArnNotLike: { "aws:PrincipalArn": names.map((name) => arn(`role/${name}`)) },
    }),
  );
  const standing = [...QUIET, role("x"), bucket("data"), inline("role/edited", allow("s3:*"))];
  return plan([...standing, bucketPolicy("data", ...denies)], [], EDIT);
}

/** The resources whose address matches get the fields. */
function withFields(input, address, fields) {
  for (const each of input.resources) if (address.test(each.address)) Object.assign(each, fields);
  return input;
}

/** Plans whose answer depends on a role that nothing changes, each with what that answer must hold. */
const HIDDEN_EFFECTS = {
  "makes an administrator of a role that the edited one may now assume": [
    /privilege-escalation/,
    () => {
      const promotes = allow(["iam:PutRolePolicy", "iam:PassRole"], arn("role/x"));
      const deployer = service("deployer", [promotes, allow("lambda:*Function")], ACCOUNT_TRUST);
      const assumes = inline("role/edited", allow("sts:AssumeRole", arn("role/deployer")));
      return plan([...QUIET, role("x"), ...deployer], [], [assumes]);
    },
  ],
  "is exempt from a bucket's Deny, and cannot lift it": [
    /resource-lockout/,
    () => lockedExceptFor(["edited", "x"]),
  ],
  "is exempt from it by a pattern": [
    /resource-lockout/,
    () => lockedExceptFor(["edited", "x*"], ["edited"]),
  ],
  "runs a function whose permission names the edited role": [
    /No permission is lost/,
    () => {
      const action = "lambda:InvokeFunction";
      const permission = {
        "aws_lambda_permission.x": {
          function_name: "x-function",
          statement_id: "caller",
          action,
          principal: arn("role/edited"),
        },
      };
      const invokes = inline("role/edited", SEND, allow(action, functionArn("x-function")));
      return plan(
        [...QUIET, ...service("x"), permission],
        [invokes],
        [inline("role/edited", SEND)],
      );
    },
  ],
  "may assume an edited role that a data source reads": [
    /x-function/,
    () => {
      const [values] = Object.values(role("read", [trust({ AWS: arn("role/x") })]));
      const standing = [...IDLE, ...service("x"), { "data.aws_iam_role.read": values }];
      return plan(standing, [], [inline("role/read", READ)]);
    },
  ],
  "is the only one with more access that a deployer could already take over": [
    /"findings":\[\]/,
    () => {
      const deployer = service("deployer", [takesOver("*"), SEND]);
      const others = [...roles("m", 5, service), ...service("z", [READ])];
      return plan([...QUIET, ...deployer, ...others], [], EDIT);
    },
  ],
  "has the only ARN that shows the account of an unchanged attachment": [
    /privilege-escalation/,
    () => {
      const passes = attach("role/edited", awsPolicy("AWSLambda_FullAccess"));
      const standing = [...QUIET, ...service("x"), passes, inline("role/edited", deny("iam:*"))];
      const input = plan(standing, [], EDIT);
      return withFields(input, /x-function|FullAccess/, { provider: "aws.east" });
    },
  ],
  "has the only resource of a provider whose account nothing shows": [
    /Nothing shows the account/,
    () =>
      withFields(plan([...QUIET, ...service("x")], [], EDIT), /policy.x/, { provider: "aws.b" }),
  ],
  "tells the account of a resource that has no provider": [
    /used by/,
    () => {
      const abroad = role("abroad", [LAMBDA], { arn: arn("role/abroad", OTHER) });
      const input = plan([...QUIET, role("x"), abroad], [], EDIT);
      withFields(input, /./, { provider: undefined });
      return withFields(input, /policy.edited/, { dependedOn: ["aws_iam_role.x"] });
    },
  ],
  "makes room for a long list of dependents": [
    /200|199/,
    () => {
      const edited = roles("edited", 200, (name) => role(name, ACCOUNT_TRUST));
      const callers = roles("caller", 110, (name) => service(name, [allow("sts:AssumeRole")]));
      const edits = roles("edited", 200, (name) =>
        inline(`role/${name}`, allow("s3:GetObject", `arn:aws:s3:::${name}/*`)),
      );
      return plan([...roles("idle", 400, role), ...edited, ...callers], [], edits);
    },
  ],
};

test.each(Object.entries(HIDDEN_EFFECTS))(
  "an idle role that %s is not overlooked",
  async (_, [told, make]) => {
    expect(JSON.stringify(shown(await analyze([make()])))).toMatch(told);
    await rolesLeftOut(make());
  },
);

test.each([
  ["guardrails", { guardrails: [{ name: "a", never: { actions: ["s3:GetObject"] } }] }],
  ["accepted risks", { acceptedRisks: [{ rule: "open-trust", address: "a" }] }],
])("a plan with %s is analysed whole", async (_, options) => {
  expect(await analyzeReached([plan(QUIET, [], EDIT)], options)).toBeUndefined();
});

test("an edit of a role that a principal with IAM rights may assume is analysed whole", async () => {
  const standing = [
    ...QUIET,
    ...service("deployer", [allow("iam:CreatePolicyVersion", arn("policy/other"))]),
    role("edited", [LAMBDA, trust({ AWS: arn("role/deployer") })]),
  ];
  expect(await analyzeReached([plan(standing, [], EDIT)])).toBeUndefined();
});
