import { expect, test } from "vitest";
import {
  allow,
  arn,
  attach,
  awsPolicy,
  deny,
  document,
  group,
  inline,
  plan,
  policy,
  review,
  role,
  state,
  trust,
  user,
} from "../../test/plans";
import { acceptRisks } from "../report/accept-risks";
import { checkAgainst } from "../workspace/check";
import { publication } from "../workspace/publish";

const WAGES = "arn:aws:s3:::wages/*";
const never = (more = {}) => ({
  name: "Wages",
  never: {
    principals: ["*"],
    except: ["role/payroll"],
    actions: ["s3:GetObject"],
    resources: [WAGES],
    ...more,
  },
});
const always = (more = {}) => ({
  name: "Rescue",
  always: { principals: ["role/rescue"], actions: ["*"], ...more },
});
const PAYROLL = [role("payroll"), inline("role/payroll", allow("s3:GetObject", WAGES))];
const bucketPolicy = (...statements) => ({
  "aws_s3_bucket_policy.wages": { bucket: "wages", policy: document(...statements) },
});

async function check(guardrail, standing, before, after) {
  const { report, findings } = await review(plan(standing, before, after), {
    guardrails: [guardrail],
  });
  return {
    ...report.guardrails[0],
    verdict: report.verdict,
    finding: findings("guardrail-broken")[0],
  };
}

test("a guardrail that holds is listed, and a change of no access stays safe", async () => {
  expect(await check(never(), PAYROLL, [], [])).toMatchObject({
    status: "held",
    verdict: "safe",
    mistakes: [],
  });
});

test.each([
  ["its own policy", [inline("role/app", allow("s3:Get*", "arn:aws:s3:::wa*"))], []],
  [
    "the bucket's policy",
    [bucketPolicy({ ...allow("s3:GetObject", WAGES), Principal: { AWS: arn("role/app") } })],
    [],
  ],
  [
    "passing a role",
    [inline("role/app", allow(["iam:PassRole", "lambda:CreateFunction"]))],
    ["lambda:CreateFunction"],
  ],
  [
    "widening its own access",
    [inline("role/app", allow("iam:PutRolePolicy", arn("role/app")))],
    ["iam:PutRolePolicy"],
  ],
])("never is broken through %s", async (_, added, steps) => {
  const { verdict, witnesses } = await check(never(), [...PAYROLL, role("app")], [], added);
  expect(verdict).toBe("unsafe");
  expect(
    witnesses.map(({ principal, path }) => [principal.name, path.map(({ action }) => action)]),
  ).toEqual([["app", steps]]);
});

test("strangers count, and services, the role's own repository and the organisation's own do not", async () => {
  const trusting = (...trusts) =>
    check(never(), [PAYROLL[1]], [PAYROLL[0]], [role("payroll", trusts)]);
  const token = (sub) =>
    trust(
      { Federated: arn("oidc-provider/token.actions.githubusercontent.com") },
      { StringLike: { "token.actions.githubusercontent.com:sub": sub } },
      "sts:AssumeRoleWithWebIdentity",
    );
  expect((await trusting(trust({ AWS: "444455556666" }))).status).toBe("broken");
  expect((await trusting(token("repo:*"))).status).toBe("broken");
  const ofOwnRepository = role("payroll", [token("repo:acme/pay:ref:refs/heads/main")]);
  expect((await check(never(), [ofOwnRepository, PAYROLL[1]], [], [])).status).toBe("held");
  expect((await trusting(trust({ Service: "ec2.amazonaws.com" }))).status).toBe("held");
  const onlyPayroll = {
    ...allow("s3:GetObject", WAGES, { ArnEquals: { "aws:PrincipalArn": arn("role/payroll") } }),
    Principal: "*",
  };
  expect(
    (await check(never(), [...PAYROLL, role("app")], [], [bucketPolicy(onlyPayroll)])).status,
  ).toBe("held");
});

test("a condition does not save it, and makes the finding uncertain", async () => {
  const added = inline(
    "role/app",
    allow("s3:GetObject", WAGES, { Bool: { "aws:MultiFactorAuthPresent": "true" } }),
  );
  expect((await check(never(), [role("app")], [], [added])).finding).toMatchObject({
    severity: "high",
    certain: false,
  });
});

test("an old breach is a standing risk, until it grows", async () => {
  const reads = (resource) => [inline("role/app", allow("s3:GetObject", resource))];
  const [narrow, wide] = [reads("arn:aws:s3:::wages/2020/*"), reads(WAGES)];
  expect((await check(never(), [role("app")], wide, narrow)).finding).toMatchObject({
    severity: "medium",
    introduced: false,
  });
  expect((await check(never(), [role("app")], narrow, wide)).finding).toMatchObject({
    severity: "high",
    introduced: true,
  });
  expect((await check(never(), [role("app")], wide, [])).status).toBe("held");
});

test("an Allow that can arrive before its Deny breaks it during the apply", async () => {
  const standing = [
    role("app"),
    policy("open", allow("s3:*")),
    policy("shut", deny("s3:GetObject", WAGES)),
  ];
  const [open, shut] = [attach("role/app", "open"), attach("role/app", "shut")];
  expect((await check(never(), standing, [], [open, shut])).witnesses[0]).toMatchObject({
    moment: "during",
    certain: true,
  });
  Object.values(open)[0].after = Object.keys(shut);
  expect((await check(never(), standing, [], [open, shut])).status).toBe("held");
});

test("a policy that cannot be read makes the verdict unknown only if the change touches it", async () => {
  const foreign = attach("role/app", "elsewhere");
  expect(await check(never(), [role("app")], [], [foreign])).toMatchObject({
    status: "unknown",
    verdict: "unknown",
  });
  expect(await check(never(), [role("app"), foreign], [], [])).toMatchObject({
    status: "unknown",
    verdict: "safe",
  });
});

test("a new role whose name is not known yet may be the one that is meant", async () => {
  const name = { $unknown: [{ address: "random_pet.name", attribute: "id" }] };
  const inline_policy = [{ name: "own", policy: document(allow("s3:*")) }];
  const added = role("app", undefined, { name, arn: { $unknown: [] }, inline_policy });
  expect((await check(never({ principals: ["role/ci-*"] }), [], [], [added])).verdict).toBe(
    "unknown",
  );
  expect((await check(never({ principals: ["user/*"] }), [], [], [added])).status).toBe("held");
});

test("a group stands for its members", async () => {
  const standing = [user("kim"), user("lee"), group("interns", "kim")];
  const reads = (name) =>
    check(
      never({ principals: ["group/interns"] }),
      standing,
      [],
      [inline(`user/${name}`, allow("s3:*"))],
    );
  expect([(await reads("kim")).status, (await reads("lee")).status]).toEqual(["broken", "held"]);
});

test("mistakes are said, and a misspelt action never counts as held", async () => {
  const result = await check(
    never({ actions: ["s3:GetObjcet"], except: ["role/payrol"] }),
    PAYROLL,
    [],
    [],
  );
  expect(result.status).toBe("unknown");
  expect(result.mistakes).toEqual([
    "AWS's catalogue has no action `s3:GetObjcet`. Is it `s3:GetObject`?",
    "`role/payrol` matches no principal here.",
  ]);
});

const BY_KIM = [trust({ AWS: arn("user/kim") })];
const ADMIN = attach("role/rescue", awsPolicy("AdministratorAccess"));

test("always needs the whole of it, and the ways in", async () => {
  const standing = [user("kim"), ADMIN];
  const rescue = role("rescue", BY_KIM);
  const textOf = async (after) =>
    (await check(always(), standing, [rescue], after)).witnesses[0]?.text;
  expect(await textOf([rescue])).toBeUndefined();
  expect(await textOf([rescue, inline("role/rescue", deny("kms:Decrypt"))])).toBe(
    "rescue cannot use `kms:Decrypt` on every resource",
  );
  expect(await textOf([role("rescue")])).toBe("kim cannot assume rescue");
  expect(await textOf([rescue, inline("user/kim", deny("sts:*"))])).toBe(
    "kim cannot assume rescue",
  );
});

test("a further loss is new, also where an old Deny had broken it", async () => {
  const denies = (...actions) => [inline("role/rescue", deny(actions))];
  const standing = [role("rescue"), ADMIN];
  expect(
    (await check(always(), standing, denies("kms:*"), denies("kms:*", "s3:*"))).introduced,
  ).toBe(true);
  expect(
    (await check(always(), standing, denies("kms:*", "s3:*"), denies("kms:*"))).introduced,
  ).toBe(false);
});

test("a bucket that asks for TLS keeps always, and one that denies the role breaks it", async () => {
  const reads = always({
    principals: ["role/payroll"],
    actions: ["s3:GetObject"],
    resources: [WAGES],
  });
  const denying = (condition) =>
    check(
      reads,
      PAYROLL,
      [],
      [bucketPolicy({ ...deny("s3:Get*", WAGES, condition), Principal: "*" })],
    );
  expect((await denying({ Bool: { "aws:SecureTransport": "false" } })).status).toBe("held");
  expect((await denying(undefined)).status).toBe("broken");
});

test("under a wildcard, a role may come complete or go, and the last may not go", async () => {
  const logs = always({ principals: ["role/app-*"], actions: ["logs:PutLogEvents"] });
  const app = (name) => {
    const own = inline(`role/${name}`, allow("logs:*"));
    Object.values(own)[0].after = [`aws_iam_role.${name}`];
    return [role(name), own];
  };
  expect((await check(logs, app("app-a"), [], app("app-b"))).status).toBe("held");
  expect((await check(logs, app("app-a"), app("app-b"), [])).status).toBe("held");
  expect((await check(logs, app("app-a"), [], [role("app-b")])).status).toBe("broken");
  expect((await check(logs, [], app("app-a"), [])).status).toBe("broken");
});

test("a grant that a later apply takes away breaks always", async () => {
  const owner = {
    "aws_iam_role_policy_attachments_exclusive.rescue": { role_name: "rescue", policy_arns: [] },
  };
  const { witnesses } = await check(always(), [role("rescue"), owner], [], [ADMIN]);
  expect(witnesses[0]?.moment).toBe("later");
});

test("against an estate, a path through a wildcard is found, and the slice holds no more than the witness", async () => {
  const publish = async (name, ...parts) => {
    const { input, nameIndex } = await publication(
      name,
      [{ ...state(...parts), lineage: name }],
      {},
    );
    return { nameIndex, open: () => input };
  };
  const workspace = [
    await publish(
      "pay",
      role("payroll", [trust({ AWS: arn("root") })]),
      PAYROLL[1],
      role("bystander"),
    ),
    await publish(
      "old",
      role("legacy"),
      inline("role/legacy", allow("s3:*")),
      role("rescue"),
      ADMIN,
    ),
  ];
  const upload = (...after) => [plan([role("app")], [], after)];
  const quiet = await checkAgainst(workspace, upload(), {}, [never(), always()]);
  expect(quiet.report.guardrails.map(({ status, introduced }) => [status, introduced])).toEqual([
    ["broken", false],
    ["held", false],
  ]);
  expect(quiet.report.verdict).toBe("safe");
  expect(JSON.stringify(quiet)).not.toMatch(/legacy|payroll|role\/rescue/);

  const { report, slice } = await checkAgainst(
    workspace,
    upload(inline("role/app", allow("sts:AssumeRole"))),
    {},
    [never()],
  );
  const [finding] = report.findings;
  expect(finding.title).toContain(
    "app can use `s3:GetObject` on `arn:aws:s3:::wages/*`, through payroll",
  );
  expect(JSON.stringify(slice)).not.toMatch(/legacy|bystander/);
  const risk = { rule: finding.rule, address: finding.id, reason: "Fine", expires: "2999-01-01" };
  expect(acceptRisks(report, [risk], "2026-01-01").verdict).toBe("unsafe");
});

test("an existing violation names the block of the resource's policy, and its fix names the principal", async () => {
  const opened = bucketPolicy({
    ...allow("s3:GetObject", WAGES),
    Principal: { AWS: "999988887777" },
  });
  const { findings } = await review(state(...PAYROLL, opened), { guardrails: [never()] });
  expect(findings("guardrail-broken")).toMatchObject([
    {
      addresses: ["aws_s3_bucket_policy.wages"],
      fixes: [{ title: "Take `s3:GetObject` away from 999988887777" }],
    },
  ]);
});

test("a guardrail that cannot be checked says what to do", async () => {
  const unseen = attach("role/app", arn("policy/theirs"));
  expect(await check(never(), [role("app")], [], [unseen])).toMatchObject({
    status: "unknown",
    reason: expect.stringContaining("add that stack's state"),
  });
});
