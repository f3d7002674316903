import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { analyze } from "../analyze";
import { InputError } from "../model/input-error";
import { reduce } from "./reduce";
import { file, recorded, recordedText, recordingsWith } from "./test/files";

const RUNS = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 150),
  endOnFailure: true,
};

const SCRAPS = [
  '"',
  "{",
  "}",
  "[",
  "]",
  "${",
  "%{if",
  "<<EOT\n",
  " -> ",
  "\n",
  "\\",
  "null",
  "# (",
  "xxx",
  "jsonencode(\n",
  "\0",
  "__proto__",
];

const share = fc.noBias(fc.nat(9999)).map((n) => n / 10_000);
const edit = fc.record({
  at: share,
  from: share,
  cut: fc.oneof(fc.nat(30), fc.nat(30), fc.constant(Infinity)),
  put: fc.oneof(fc.constantFrom("", ...SCRAPS), fc.nat(200)),
});

/** Cuts, splices and mutates. A number for `put` copies that much from elsewhere in the text. */
function damage(text, edits) {
  return edits.reduce((current, { at, from, cut, put }) => {
    const [start, source] = [Math.floor(at * current.length), Math.floor(from * current.length)];
    const inserted = typeof put === "number" ? current.slice(source, source + put) : put;
    return current.slice(0, start) + inserted + current.slice(start + cut);
  }, text);
}

/** Puts a value of another shape somewhere in valid JSON. */
function reshape(json, [step, ...path], value) {
  const keys = typeof json === "object" && json !== null ? Object.keys(json) : [];
  if (step === undefined || keys.length === 0) return value;
  const key = keys[Math.floor(step * keys.length)];
  return Object.assign(structuredClone(json), { [key]: reshape(json[key], path, value) });
}

async function reportsOrRefuses(files) {
  const outcome = await reduce(files)
    .then(analyze)
    .catch((error) => error);
  if (outcome instanceof Error && !(outcome instanceof InputError)) throw outcome;
  expect(outcome.verdict ?? outcome.code).toBeTypeOf("string");
}

const edits = fc.array(edit, { minLength: 1, maxLength: 4 });
const recordingWith = (name) => fc.noBias(fc.constantFrom(...recordingsWith(name)));

test.each([
  ["plan.txt"],
  ["plan.txt", "terraform.tfstate", "after"],
  ["paste.txt"],
  ["after/main.tf"],
  ["after/main.tf", "plan.json"],
  ["plan.json"],
])("damaged %s, set %#", (name, ...beside) =>
  fc.assert(
    fc.asyncProperty(recordingWith(name), edits, (recording, made) =>
      reportsOrRefuses([
        file(name, damage(recordedText(recording, name), made)),
        ...recorded(recording, ...beside),
      ]),
    ),
    RUNS,
  ),
);

test.each(["plan.json", "terraform.tfstate", "account.json"])(
  "%s with a value of the wrong shape",
  (name) =>
    fc.assert(
      fc.asyncProperty(
        recordingWith(name),
        fc.array(share, { minLength: 2, maxLength: 8 }),
        fc.jsonValue({ maxDepth: 2 }),
        (recording, path, value) =>
          reportsOrRefuses([
            file(
              name,
              JSON.stringify(reshape(JSON.parse(recordedText(recording, name)), path, value)),
            ),
          ]),
      ),
      RUNS,
    ),
);

test("a damaged binary plan, outside or inside", () =>
  fc.assert(
    fc.asyncProperty(recordingWith("tfplan"), edits, fc.boolean(), (recording, made, isInside) => {
      const damaged = (bytes) =>
        Buffer.from(damage(Buffer.from(bytes).toString("latin1"), made), "latin1");
      const [{ bytes }] = recorded(recording, "tfplan");
      const entries = unzipSync(bytes);
      return reportsOrRefuses([
        file(
          "tfplan",
          isInside ? zipSync({ ...entries, tfplan: damaged(entries.tfplan) }) : damaged(bytes),
        ),
      ]);
    }),
    RUNS,
  ));
