import fc from "fast-check";
import { expect, test } from "vitest";
import { attach, policy, allow, role, state } from "./plans";
import { analyze } from "../src/analyze";
import { recordingsWith } from "../src/read/test/files";
import { inputsOf } from "./recordings";
import { fatesOf } from "./truth";

const recordings = fc.constantFrom(...recordingsWith("plan.json"));
const check = (property) => fc.assert(property, { seed: 20_260_101, numRuns: 80 });
const shuffled = (items, draw) => draw(fc.shuffledSubarray, items, { minLength: items.length });

test("the order of files and of resources does not matter", () =>
  check(
    fc.asyncProperty(recordings, fc.gen(), async (name, draw) => {
      const inputs = await inputsOf(
        name,
        "plan.json",
        "terraform.tfstate",
        "other.tfstate",
        "account.json",
      );
      const mixed = shuffled(inputs, draw).map((input) => ({
        ...input,
        resources: shuffled(input.resources, draw),
      }));
      expect(JSON.stringify(await analyze(mixed))).toBe(JSON.stringify(await analyze(inputs)));
    }),
  ));

test("a plan with no changes loses nothing", () =>
  check(
    fc.asyncProperty(recordings, async (name) => {
      const [plan, ...context] = await inputsOf(name, "plan.json", "other.tfstate", "account.json");
      const resources = plan.resources
        .filter(({ before }) => before)
        .map((resource) => ({
          ...resource,
          actions: ["no-op"],
          after: undefined,
          deposed: undefined,
        }));
      const report = await analyze([{ ...plan, resources }, ...context]);
      expect(report.edges.filter(({ fate }) => fate !== "kept")).toEqual([]);
      expect(report.impact.flatMap(({ lost }) => lost)).toEqual([]);
      expect(report.apply).toBe("succeeds");
    }),
  ));

test("an unrelated stack changes no fate", () =>
  check(
    fc.asyncProperty(
      recordings,
      fc.uniqueArray(fc.nat(9), { minLength: 1 }),
      async (name, numbers) => {
        const inputs = await inputsOf(name);
        const parts = numbers.flatMap((number) => [
          role(`far${number}`),
          attach(`role/far${number}`, "far"),
        ]);
        const text = JSON.stringify(state(policy("far", allow("sns:Publish")), ...parts));
        const stranger = {
          ...JSON.parse(text.replaceAll("111122223333", "123456789012")),
          label: "far.tfstate",
        };
        const beside = [...fatesOf(await analyze([...inputs, stranger]))].filter(
          ([edge]) => !edge.includes("/far"),
        );
        expect(new Map(beside)).toEqual(fatesOf(await analyze(inputs)));
      },
    ),
  ));
