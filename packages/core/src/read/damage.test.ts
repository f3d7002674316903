import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "..";
import { change, planFile, reportOfFiles } from "../../test/files";
import { reportOf } from "../../test/recordings";
import { file, recordedText, recordingsWith } from "./test/files";

const verdictOf = (...files) =>
  reportOfFiles(...files).then(
    ({ verdict }) => verdict,
    (error) => (error instanceof InputError ? "refused" : Promise.reject(error)),
  );

/** Every place in a document, down to a resource's attributes. */
function placesIn(value, path = []) {
  if (typeof value !== "object" || value === null || path.length > 5) return [path];
  return [path, ...Object.keys(value).flatMap((key) => placesIn(value[key], [...path, key]))];
}

function mutated(plan, path, replacement) {
  const copy = structuredClone(plan);
  const parent = path.slice(0, -1).reduce((node, key) => node[key], copy);
  if (replacement === "drop" && Array.isArray(parent)) parent.splice(Number(path.at(-1)), 1);
  else parent[path.at(-1)] = replacement === "drop" ? undefined : replacement;
  return copy;
}

test("no mutation of an unsafe plan's structure gives safe", async () => {
  const unsafe = [];
  for (const name of recordingsWith("plan.json")) {
    if ((await reportOf(name, ["plan.json"])).verdict === "unsafe")
      unsafe.push(JSON.parse(recordedText(name, "plan.json")));
  }
  expect(unsafe.length).toBeGreaterThan(20);
  const replacements = fc.constantFrom("drop", null, [], {}, "data", 0, ["no-op"], [null]);
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...unsafe.keys()),
      fc.gen(),
      replacements,
      async (at, draw, replacement) => {
        const plan = unsafe[at];
        const depth = draw(fc.integer, { min: 1, max: 5 });
        const isFirst = draw(fc.boolean) || draw(fc.boolean);
        const places = placesIn(plan).filter(
          (path) => path.length === depth && (!isFirst || path[0] === "resource_changes"),
        );
        const path = draw(fc.constantFrom, ...places);
        const verdict = await verdictOf(file("plan.json", mutated(plan, path, replacement)));
        expect(verdict, `${path.join(".")} = ${JSON.stringify(replacement)}`).not.toBe("safe");
      },
    ),
    { seed: 20_261_226, numRuns: Number(process.env.FUZZ_RUNS ?? 1500) },
  );
});

test("a refresh-only plan is not damaged", async () => {
  const plan = JSON.parse(recordedText("tags-only", "plan.json"));
  const refreshed = {
    ...plan,
    resource_changes: undefined,
    planned_values: { root_module: {} },
    applyable: false,
  };
  expect(await verdictOf(file("plan.json", refreshed))).toBe("safe");
});

test.each([
  [{ version: 4, serial: 1, resources: {} }],
  [{ version: 4, serial: 1, resources: [{ mode: "managed", name: "a", instances: [] }] }],
  [{ version: 4, serial: 1, resources: [{ mode: "managed", type: "a_b", instances: [{}] }] }],
  [{ format_version: "1.0", values: { root_module: { resources: "none" } } }],
])("the state %j is refused, also beside a plan", async (state) => {
  const plan = planFile([change("aws_vpc", undefined, {})]);
  expect(await verdictOf(plan, file("other.tfstate", state))).toBe("refused");
});

test("source with a syntax error in a block is unknown", async () => {
  const code = 'resource "aws_vpc" "a" {}\nresource "aws_iam_role" "b" {\n  name = = "b"\n}\n';
  expect(await verdictOf(file("main.tf", code))).toBe("unknown");
});
