import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { analyze, InputError, reduce, renderText } from "../src";
import { renderMarkdown } from "../src/render/markdown";

const PROBES = fileURLToPath(new URL("../../../probes", import.meta.url));

function filesAt(folder, name) {
  const path = join(folder, name);
  if (statSync(path).isFile()) return [{ name, bytes: readFileSync(path) }];
  return readdirSync(path).flatMap((inner) => filesAt(folder, `${name}/${inner}`));
}

async function run(folder, args) {
  const before = args.filter((_, at) => args[at - 1] === "--before");
  const config = args[args.indexOf("--config") + 1];
  const names = args.filter((arg, at) => !arg.startsWith("--") && args[at - 1] !== "--config");
  const inputs = await reduce(names.flatMap((name) => filesAt(folder, name)));
  const files = Object.fromEntries(before.map((name) => [name, { before: true }]));
  const options = args.includes("--config")
    ? parse(readFileSync(join(folder, config), "utf8"))
    : {};
  return { inputs, report: await analyze(inputs, { ...options, files }) };
}

test.each(readdirSync(PROBES))("%s", async (name) => {
  const folder = join(PROBES, name);
  const spec = JSON.parse(readFileSync(join(folder, "case.json"), "utf8"));
  const { inputs, report } = await run(folder, spec.args).catch((error) => {
    if (error instanceof InputError) return { inputs: [], report: undefined };
    throw error;
  });
  expect(spec.verdict ?? ["review", "unsafe"]).toContain(report?.verdict ?? "refused");
  if (!report) return;

  const rules = report.findings.map(({ rule }) => rule);
  const comment = renderMarkdown(report);
  if (spec.apply) expect([spec.apply].flat()).toContain(report.apply);
  expect(rules).toEqual(expect.arrayContaining(spec.findings ?? []));
  expect(rules.filter((rule) => spec.absent?.includes(rule))).toEqual([]);
  for (const word of spec.mentions ?? []) expect(JSON.stringify(report.findings)).toContain(word);
  for (const word of spec.shows ?? []) expect(comment).toContain(word);
  for (const word of spec.omits ?? []) expect(comment).not.toContain(word);
  if (spec.hides)
    expect(JSON.stringify([inputs, report, renderText(report)])).not.toContain(spec.hides);
  if (spec.digestDiffersFrom)
    expect((await run(folder, spec.digestDiffersFrom)).report.digest).not.toBe(report.digest);
});
