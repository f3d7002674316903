import { expect, test } from "vitest";
import { ACCOUNT, allow, arn, inline, plan, review, role } from "../../test/plans";

const found = async (input, options) =>
  (await review(input, options)).findings("runner-access-cut");
const caller = (name) => ({
  "data.aws_caller_identity.current": {
    account_id: ACCOUNT,
    arn: `arn:aws:sts::${ACCOUNT}:assumed-role/${name}/run-7`,
  },
});
const both = inline("role/deploy", allow(["sqs:*", "s3:*"]));
const narrowed = inline("role/deploy", allow("s3:*"));
const queue = { "aws_sqs_queue.jobs": { name: "jobs" } };
const cutting = (standing, ...after) => plan([role("deploy"), ...standing], [both], after);

test("it is high when a change that needs the access may still be waiting", async () => {
  const [finding] = await found(cutting([caller("deploy")], narrowed, queue));
  expect(finding.severity).toBe("high");
  expect(finding.explanation.join(" ")).toMatch(/`sqs:\*`.*`aws_sqs_queue.jobs`/);
});

test("the provider's role is the runner too", async () => {
  const input = cutting([], narrowed, queue);
  input.providers.aws.assumedRole = arn("role/deploy");
  expect(await found(input)).toHaveLength(1);
});

test("it is medium when what is waiting is of another service", async () => {
  const topic = { "aws_sns_topic.news": { name: "news" } };
  expect(await found(cutting([caller("deploy")], narrowed, topic))).toMatchObject([
    { severity: "medium" },
  ]);
});

test("it is quiet when the cut comes last, or another principal runs the apply", async () => {
  const last = {
    "aws_iam_role_policy.deploy": { ...Object.values(narrowed)[0], after: ["aws_sqs_queue.jobs"] },
  };
  expect(await found(cutting([caller("deploy")], last, queue))).toEqual([]);
  expect(await found(cutting([caller("other")], narrowed, queue))).toEqual([]);
});
