// Whether a Terragrunt unit may pass the path of a file to a remote module. That module's code is
// not in the repository, so it is taken to read any path that it is given.
import { textsIn } from "@iam-radius/hcl";
import type { UnitSettings } from "../terragrunt/unit";
import { REPOSITORY } from "./file-functions";
import { baseName, isWithin, joinPath, outwardsFrom } from "./paths";

const PATH_WORD = /[\w./@+-]+/g;

/** The paths in a unit's evaluated settings that may leave its folder. Each may be only the start of a path. */
export function pathsPassedBy(
  { inputs, generated, extra }: UnitSettings,
  folder: string,
): string[] {
  const flags = extra.flags.flatMap((flag) => ("text" in flag ? flag.text : []));
  const texts = textsIn([inputs, generated, extra.environment, flags]);
  return texts
    .flatMap((text) => text.match(PATH_WORD) ?? [])
    .flatMap((word) => {
      if (isWithin(REPOSITORY, word)) return joinPath(word.slice(REPOSITORY.length));
      return word.split("/").includes("..") ? joinPath(folder, word) : [];
    });
}

/**
 * Whether the text of a unit in `folder` may spell a path to the file, also in a branch that is not
 * evaluated. Such a path holds the name of the file or of a folder on the way to it, unless it ends
 * in a computed name with the file's extension.
 */
export function maySpellPathTo(file: string, folder: string, text: string): boolean {
  const way = outwardsFrom(file, ".").filter((path) => path === file || !isWithin(path, folder));
  const extension = /\.\w+$/.exec(file)?.[0];
  return (
    way.some((path) => text.includes(`/${baseName(path)}`)) ||
    (extension !== undefined && text.includes(`}${extension}"`))
  );
}
