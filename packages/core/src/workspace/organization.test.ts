import { renderText } from "@iam-radius/views/render/text";
import { describe, expect, test } from "vitest";
import { analyze } from "..";
import { allow, arn, deny, inline, lambda, plan, role, state } from "../../test/plans";
import { account, bucket, control, limit, organization, unit } from "../../test/reach";
import { checkAgainst } from "./check";
import { publication } from "./publish";

const TREE = [organization(), unit("live"), account("prod", "ou-live")];
const SCP = plan(
  [...TREE, control("own", "scp", deny("sqs:SendMessage"))],
  [],
  [limit("ou-live", "own")],
);

const service = (name, ...statements) => [
  role(name),
  inline(`role/${name}`, ...statements),
  lambda(`${name}-function`, name),
];

async function checked(stacks) {
  const workspace = [];
  for (const [name, parts] of Object.entries(stacks)) {
    const recorded = { ...state(...parts), lineage: `lineage-of-${name}` };
    recorded.resources.push({
      address: "aws_cloudwatch_metric_alarm.private",
      type: "aws_cloudwatch_metric_alarm",
      actions: ["no-op"],
      dependsOn: [],
    });
    recorded.resources[0].dependsOn = ["aws_cloudwatch_metric_alarm.private"];
    recorded.providers.unused = { account: "777788889999" };
    const { input, nameIndex, summary } = await publication(name, [recorded], {});
    workspace.push({ nameIndex, accounts: summary.accounts, open: () => input });
  }
  return checkAgainst(workspace, [SCP], {});
}

const SENDS = allow("sqs:SendMessage");
const HIT = { orders: service("orders", SENDS), billing: service("billing", SENDS) };

describe.each([
  ["every role", HIT],
  ["a stack with a bucket", { ...HIT, mixed: [...service("mail", SENDS), bucket("private")] }],
  [
    "a role whose policy names another",
    { ...HIT, mail: service("mail", SENDS, allow("iam:GetRole", arn("role/private"))) },
  ],
])("an SCP that reaches %s", (_, stacks) => {
  test("has the report that its stored inputs give", async () => {
    const { slice, report } = await checked(stacks);
    expect(report.verdict).toBe("review");
    expect(report).toEqual(await analyze([SCP, ...slice]));
  });

  test("keeps nothing that it does not touch", async () => {
    const stored = JSON.stringify(await checked(stacks));
    expect(stored).toContain("billing-function");
    expect(stored).not.toMatch(/private|lineage-of|777788889999/);
  });
});

test("the headline has the roles of all stacks, and each stack's row its own workloads", async () => {
  const text = renderText((await checked(HIT)).report, { width: 200 });
  expect(text).toContain("roles `billing` and `orders` lose `sqs:SendMessage`");
  expect(text).toMatch(/^Role `orders`, used by Lambda function `orders-function`( ·|$)/m);
});
