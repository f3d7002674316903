import { expect, test } from "vitest";
import { ACCOUNT, allow, arn, deny, inline, plan, review, role } from "../../../test/plans";
import {
  account,
  allBut,
  bucket,
  bucketPolicy,
  control,
  gives,
  limit,
  organization,
  OTHER,
  refuses,
  unit,
} from "../../../test/reach";

const WORKER = [
  role("worker"),
  inline("role/worker", allow(["s3:GetObject", "s3:DeleteObject", "sns:Publish"])),
];
const TREE = [organization(ACCOUNT), unit("live"), unit("sandbox")];
const KEEP = control("keep", "scp", deny("s3:DeleteObject"));
const standing = [...TREE, account("prod", "ou-live"), KEEP, ...WORKER];

test.each(["r-root", "ou-live", ACCOUNT])(
  "a Deny at %s reaches the account and its roles",
  async (target) => {
    const { loses } = await review(plan(standing, [], [limit(target, "keep")]));
    expect([loses("worker"), loses("prod")]).toEqual([["s3:DeleteObject"], ["s3:DeleteObject"]]);
  },
);

test("with no tree in the inputs, the unit and the actions are named", async () => {
  const { loses } = await review(plan([KEEP], [], [limit("ou-live", "keep")]));
  expect(loses("ou-live")).toEqual(["s3:DeleteObject"]);
});

test("an account that moves swaps what it inherits", async () => {
  const policies = [
    KEEP,
    limit("ou-live", "keep"),
    control("quiet", "scp", deny("sns:*")),
    limit("ou-sandbox", "quiet"),
  ];
  const { loses, gains } = await review(
    plan(
      [...TREE, ...policies, ...WORKER],
      [account("prod", "ou-live")],
      [account("prod", "ou-sandbox")],
    ),
  );
  expect([loses("worker"), gains("worker")]).toEqual([["sns:Publish"], ["s3:DeleteObject"]]);
});

test("an account that leaves is free of every policy, and one that is closed can do nothing", async () => {
  const rest = [...TREE, KEEP, limit("r-root", "keep"), ...WORKER];
  const left = await review(plan(rest, [account("prod", "ou-live")], []));
  expect([left.loses("worker"), left.gains("worker")]).toEqual([[], ["s3:DeleteObject"]]);
  const closed = await review(
    plan(rest, [account("prod", "ou-live", { close_on_deletion: true })], []),
  );
  expect(closed.loses("worker")).toEqual(["s3:GetObject", "sns:Publish"]);
});

test("every level must allow, once FullAWSAccess is known to be gone", async () => {
  const list = [control("list", "scp", allow("s3:*")), limit("ou-live", "list")];
  const { loses } = await review(
    plan([...standing, ...list], [limit("ou-live", "FullAWSAccess")], []),
  );
  expect(loses("worker")).toEqual(["sns:Publish"]);

  const assumed = await review(plan(standing, [], list));
  expect(assumed.loses("worker")).toEqual([]);
  expect(assumed.report.blindSpots.map(({ id }) => id)).toContain("full-access-assumed");
});

test("a role that a Deny spares, and a service-linked role, lose nothing", async () => {
  const linked = role("linked", undefined, {
    arn: arn("role/aws-service-role/x.amazonaws.com/linked"),
  });
  const others = [
    role("rescue"),
    inline("role/rescue", allow("s3:*")),
    linked,
    inline("role/linked", allow("s3:*")),
  ];
  const sparing = control("keep", "scp", deny("s3:DeleteObject", "*", allBut("rescue")));
  const { loses, rowOf } = await review(
    plan([...standing, sparing, ...others], [], [limit("ou-live", "keep")]),
  );
  expect([loses("worker"), loses("rescue"), loses("linked")]).toEqual([
    ["s3:DeleteObject"],
    [],
    [],
  ]);
  expect(rowOf("worker").lost[0]).toMatchObject({ certain: true, condition: undefined });
});

test("a standing policy takes the bite out of a gain, and settles the blind spot", async () => {
  const own = [...TREE, account("prod", "ou-live"), KEEP, limit("ou-live", "keep"), role("worker")];
  const { gains, report } = await review(plan(own, [], WORKER));
  expect(gains("worker")).toEqual(["s3:GetObject", "sns:Publish"]);
  expect(report.blindSpots).toEqual([]);
});

test("an RCP binds outside callers of the account's resources, for the services that have RCPs", async () => {
  const perimeter = refuses(["s3:*", "sns:*"], {
    StringNotEqualsIfExists: { "aws:PrincipalOrgID": "o-abcdefghij" },
  });
  const shared = [
    bucket("data"),
    bucketPolicy("data", gives({ AWS: OTHER }, "s3:GetObject")),
    control("fence", "rcp", { ...perimeter, Resource: "*" }),
  ];
  const { loses } = await review(plan([...standing, ...shared], [], [limit("r-root", "fence")]));
  expect([loses(OTHER), loses("worker")]).toEqual([["s3:GetObject"], []]);

  const all = control("fence", "rcp", {
    ...refuses(["s3:DeleteObject", "sns:Publish"]),
    Resource: "*",
  });
  expect(
    (await review(plan([...standing, all], [], [limit("r-root", "fence")]))).loses("worker"),
  ).toEqual(["s3:DeleteObject"]);
});

test("AWS refuses a second attachment, and a delete while attached or not empty", async () => {
  const twice = {
    "aws_organizations_policy_attachment.again": { policy_id: "p-keep", target_id: "ou-live" },
  };
  const attached = [...TREE, limit("ou-live", "keep")];
  for (const input of [
    plan([...attached, KEEP], [], [twice]),
    plan(attached, [KEEP], []),
    plan([organization(), account("prod", "ou-live")], [unit("live")], []),
  ]) {
    expect((await review(input)).report.apply).toBe("fails");
  }
  expect((await review(plan([organization()], [unit("live")], []))).report.apply).toBe("succeeds");
});

test("skip_destroy leaves the attachment, and a tag policy's text is not analysed", async () => {
  expect(
    (await review(plan(standing, [limit("ou-live", "keep", { skip_destroy: true })], []))).report
      .verdict,
  ).toBe("safe");
  const { report } = await review(
    plan([], [control("tags", "TAG_POLICY")], [control("tags", "TAG_POLICY", {})]),
  );
  expect(report.unanalysed).toMatchObject([{ argument: "content" }]);
});
