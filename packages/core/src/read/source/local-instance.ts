import { newEvaluator } from "../hcl/evaluator";
import { fileFunctions, Files } from "./file-functions";
import type { ModuleCode } from "./module-code";
import { ModuleInstance, type Context } from "./module-instance";
import { ModuleTree } from "./module-tree";
import type { Reading } from "./repository";

/** A root module with only its local modules, for evaluating single expressions in it. */
export function localInstance(
  reading: Reading,
  code: ModuleCode,
  context: Omit<Context, "evaluator">,
): ModuleInstance {
  const tree = ModuleTree.local(code, (folder) => reading.module(folder));
  const files = new Files(reading, [code.folder]);
  const evaluator = newEvaluator((own) => [
    reading.repository.parsed.functions,
    fileFunctions(files, own),
  ]);
  return new ModuleInstance(tree.root, { ...context, evaluator });
}
