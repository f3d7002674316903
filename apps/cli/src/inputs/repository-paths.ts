import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { UserFiles } from "./files";

function repositoryAround(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryAround(dirname(folder));
}

/** Code scanning takes each path from the repository's root, wherever the command is run. */
export function locator(pathOf: UserFiles["pathOf"]): (file: string, plan: string) => string {
  const root = repositoryAround(process.cwd()) ?? process.cwd();
  return (file, plan) => {
    // A binary plan names its source from the root module, which is mostly where the plan lies.
    const besidePlan = resolve(dirname(pathOf.get(plan) ?? plan), file);
    const path =
      pathOf.get(file) ??
      (existsSync(resolve(file)) && !existsSync(besidePlan) ? resolve(file) : besidePlan);
    const way = relative(root, path);
    const isOutside = way.split(sep)[0] === ".." || isAbsolute(way);
    return isOutside ? file : way.replaceAll(sep, "/");
  };
}
