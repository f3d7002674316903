import { expect, test } from "vitest";
import { edited } from "../../test/edit-plan";
import { inputsOf, reportOf } from "../../test/recordings";
import { fatesOf } from "../../test/truth";
import { attach, group, plan, review, role, user } from "../../test/plans";
import { analyze } from "../analyze";

const ATTACHMENT = "aws_iam_role_policy_attachment.app_logs";
const blindSpotsOf = (report) => report.blindSpots.map(({ id }) => id);

/** An attachment is relabelled, and its role is updated in between. */
function relabelledBesideAnUpdate(flags = {}) {
  const [values] = Object.values(attach("role/app", "logs"));
  const after = ["aws_iam_role.app"];
  const input = plan(
    [],
    [role("app"), { [ATTACHMENT]: { ...values, after } }],
    [
      role("app", undefined, { path: "/" }),
      { "aws_iam_role_policy_attachment.new": { ...values, after } },
    ],
  );
  return edited(input, { [ATTACHMENT]: flags });
}

test("an update between a destroy and a create orders them, which only a state can make certain", async () => {
  const alone = await analyze([relabelledBesideAnUpdate()]);
  expect(alone.edges).toMatchObject([{ fate: "interrupted", certain: false }]);
  expect(blindSpotsOf(alone)).toContain("order-unseen");
  const withState = await analyze([{ ...relabelledBesideAnUpdate(), lineage: "known" }]);
  expect(withState.edges).toMatchObject([{ fate: "interrupted", certain: true }]);
});

test("create_before_destroy on the old one undoes that order", async () => {
  const { edges } = await analyze([relabelledBesideAnUpdate({ createBeforeDestroy: true })]);
  expect(edges).toMatchObject([{ fate: "raced", race: { remover: ATTACHMENT } }]);
});

test("a deposed attachment's destroy is a real detach", async () => {
  const input = plan([role("app"), attach("role/app", "logs")], [], []);
  const current = input.resources.find(({ address }) => address === ATTACHMENT);
  const deposed = { ...current, deposed: "0a1b2c3d", actions: ["delete"] };
  const { edges } = await analyze([{ ...input, resources: [...input.resources, deposed] }]);
  expect(edges).toMatchObject([{ fate: "lost", hidden: true }]);
});

test("a user that is renamed in place takes its grants along", async () => {
  const input = plan([group("team", "ana")], [user("ana")], [user("ana", { name: "anna" })]);
  const { report } = await review(input);
  expect(Object.fromEntries(fatesOf(report))).toEqual({
    "membership user/ana -> group/team": "lost",
    "membership user/anna -> group/team": "gained",
  });
});

test("a flap comes and goes on the timeline", async () => {
  const { edges } = await reportOf("managed-arns-detach-turn");
  expect(edges.find(({ flaps }) => flaps).timeline).toEqual({
    now: "present",
    during: "absent",
    after: "absent",
    next: "present",
    afterNext: "absent",
  });
});

test("an owner that clears what no input shows cannot be judged", async () => {
  const report = await reportOf("policies-exclusive-on-user", ["plan.json"]);
  expect(report.verdict).toBe("unknown");
  expect(report.blindSpots[0]).toMatchObject({
    id: "clears-unseen",
    settledBy: { kind: "snapshot" },
  });
});

test("an errored plan cannot be judged", async () => {
  const [input] = await inputsOf("tags-only");
  expect((await analyze([{ ...input, complete: false }])).verdict).toBe("unknown");
});

test("a lone state is an audit that says what it cannot show", async () => {
  const report = await reportOf("exclusive-migration", ["terraform.tfstate"]);
  expect(report).toMatchObject({ mode: "audit", verdict: "review", edges: [{ fate: "kept" }] });
  expect(blindSpotsOf(report)).toEqual(
    expect.arrayContaining(["lists-in-state", "ownership-unseen"]),
  );
});
