// Small files in the formats' own shapes, for tests that start at the readers.
import { analyze, reduce } from "../src";
import { file } from "../src/read/test/files";

export function change(type, before, after, more = {}) {
  const actions = [!before ? "create" : !after ? "delete" : before === after ? "no-op" : "update"];
  const { name = "this", ...rest } = { name: undefined, ...more };
  const own = { actions, before: before ?? null, after: after ?? null, after_unknown: {}, ...rest };
  return { address: `${type}.${name}`, mode: "managed", type, name, change: own };
}

export const planFile = (changes, more = {}) =>
  file("plan.json", { format_version: "1.2", resource_changes: changes, ...more });

export async function reportOfFiles(...files) {
  return analyze(await reduce(files));
}

export const reportOfChanges = (...changes) => reportOfFiles(planFile(changes));

export async function reportOfTemplates(before, after) {
  const inputs = await reduce([file("old", before), file("new", after)]);
  return analyze(inputs, { files: { old: { before: true } } });
}
