import fc from "fast-check";
import { expect, it } from "vitest";
import { arn, plan, policy, role } from "../../test/plans";
import { predict } from ".";
import { assemble } from "../assemble";
import { isInScope } from "../model/grant";

const ROLES = ["a", "b"];
const policyArn = (name) => arn(`policy/${name}`);
const pick = (...values) => fc.constantFrom(...values);
const some = (values) => fc.subarray(values);

const TYPES = {
  aws_iam_role_policy_attachment: fc.record({
    role: pick(...ROLES),
    policy_arn: pick("p", "q").map(policyArn),
  }),
  aws_iam_role_policy_attachments_exclusive: fc.record({
    role_name: pick("a"),
    policy_arns: some(["p", "q"].map(policyArn)),
  }),
  aws_iam_policy_attachment: fc.record({
    policy_arn: pick(policyArn("p")),
    roles: some(ROLES),
    users: pick([]),
    groups: pick([]),
  }),
  aws_iam_policy: fc.record({ name: pick("q"), arn: pick(policyArn("q")) }),
};

const changes = fc.array(
  fc.oneof(
    ...Object.entries(TYPES).map(([type, values]) =>
      fc.record({
        type: pick(type),
        before: values,
        after: values,
        actions: pick(
          ["create"],
          ["delete"],
          ["no-op"],
          ["delete", "create"],
          ["create", "delete"],
          ...(type.endsWith("exclusive") ? [["update"]] : []),
        ),
        waitsFor: some([0, 1, 2]),
      }),
    ),
  ),
  { minLength: 2, maxLength: 4 },
);

function predictionOf(given) {
  const addressOf = (at) => `${given[at].type}.r${at}`;
  const resources = given.map(({ type, before, after, actions, waitsFor }, at) => ({
    address: addressOf(at),
    type,
    provider: "aws",
    actions,
    before: actions.join() === "create" ? undefined : before,
    after: /create|update/.test(actions.join()) ? after : undefined,
    dependsOn: waitsFor.filter((other) => other < at).map(addressOf),
  }));
  const standing = plan([...ROLES.map((name) => role(name)), policy("p")], [], []);
  return predict(
    assemble([{ ...standing, resources: [...standing.resources, ...resources] }], {}),
    () => undefined,
  );
}

/** What AWS holds after one call, or nothing if it refuses the call. */
function call(step, { held, gone }) {
  const without = (isDropped) => ({ gone, held: held.filter((grant) => !isDropped(grant)) });
  switch (step.kind) {
    case "put":
      return gone.includes(step.grant.to)
        ? undefined
        : { gone, held: [...new Set([...held, step.grant])] };
    case "remove":
      return without((grant) => grant === step.grant);
    case "clear":
      return without((grant) => isInScope(grant, step.scope) && !step.except.includes(grant));
    case "read-back":
      return held.some((grant) => isInScope(grant, step.scope)) ? { held, gone } : undefined;
    case "create":
      return gone.includes(step.entity) ? { held, gone: [] } : undefined;
    case "delete":
      return held.some(({ to }) => to === step.entity) ? undefined : { held, gone: [step.entity] };
  }
}

/** Makes the calls in every order that the apply allows, and gives each way in which it ends. */
function everyEnding({ operations, grants, entities, precedes }) {
  const start = {
    held: [...grants.values()].filter(({ before }) => before).map(({ grant }) => grant),
    gone: [...entities.values()].filter(({ before }) => !before).map(({ entity }) => entity),
  };
  const waits = operations.map((later) =>
    operations.flatMap((each, at) => (precedes(each, later) ? at : [])),
  );
  const [endings, seen] = [[], new Set()];
  const FAILED = -1;
  function walk(aws, done, missed) {
    const key = JSON.stringify([
      done,
      aws.held.map(({ id }) => id).sort(),
      aws.gone.length,
      missed.map(({ id }) => id),
    ]);
    if (seen.has(key)) return;
    seen.add(key);
    const isOver = (at) => done[at] === operations[at].steps.length;
    const ready = operations.flatMap((_, at) =>
      !isOver(at) && done[at] !== FAILED && waits[at].every(isOver) ? at : [],
    );
    if (ready.length === 0)
      endings.push({ held: aws.held, missed, hasFailed: done.includes(FAILED) });
    for (const at of ready) {
      const next = call(operations[at].steps[done[at]], aws);
      const missing = start.held.filter(
        (grant) => missed.includes(grant) || !(next ?? aws).held.includes(grant),
      );
      walk(next ?? aws, done.with(at, next ? done[at] + 1 : FAILED), missing);
    }
  }
  walk(
    start,
    operations.map(() => 0),
    [],
  );
  return endings;
}

function fateIn(endings, grant, before) {
  const kept = endings.filter(({ held }) => held.includes(grant)).length;
  if (kept > 0 && kept < endings.length) return "raced";
  if (kept === 0) return before ? "lost" : undefined;
  if (!before) return "gained";
  return endings.some(({ missed }) => missed.includes(grant)) ? "interrupted" : "kept";
}

it("gives each grant the fate that trying every order gives", () => {
  const met = new Set();
  fc.assert(
    fc.property(changes, (given) => {
      // Terraform gives a name to one resource only.
      fc.pre(given.filter(({ type }) => type === "aws_iam_policy").length < 2);
      const prediction = predictionOf(given);
      const { operations, precedes } = prediction;
      // Terraform hands `create_before_destroy` on to dependencies, and so makes no plan with a cycle.
      fc.pre(!operations.some((a) => operations.some((b) => precedes(a, b) && precedes(b, a))));
      const endings = everyEnding(prediction);
      const failing = endings.filter(({ hasFailed }) => hasFailed).length;
      if (prediction.apply === "succeeds") expect(failing).toBe(0);
      if (prediction.apply === "fails") expect(failing).toBe(endings.length);
      met.add(prediction.apply);

      const predicted = [...prediction.grants.values()].map(({ grant }) => grant);
      for (const grant of new Set([...predicted, ...endings.flatMap(({ held }) => held)])) {
        const { fate, before = false, after = "absent" } = prediction.grants.get(grant.id) ?? {};
        const real = fateIn(endings, grant, before);
        met.add(real);
        // Past a refusal that only some orders meet, it may call more a race than is one.
        if (prediction.failures.every(({ certain }) => certain)) expect(fate, grant.id).toBe(real);
        else if (after !== "either")
          expect(endings.every(({ held }) => held.includes(grant) === (after === "present"))).toBe(
            true,
          );
      }
    }),
    { seed: 13, numRuns: 1500 },
  );
  expect([...met]).toEqual(
    expect.arrayContaining([
      "kept",
      "gained",
      "lost",
      "raced",
      "interrupted",
      "succeeds",
      "may-fail",
      "fails",
    ]),
  );
});
