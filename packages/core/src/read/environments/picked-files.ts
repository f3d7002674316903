// The values that can stand for the unknown part of a path, such as `${env}.tfvars`.
import { sortedUnique } from "@iam-radius/common";
import { partsOfText, Unknown, type Value } from "@iam-radius/hcl";
import { identityOf } from "../hcl/plain";
import type { Files } from "../source/file-functions";
import { baseName, folderOf } from "../source/paths";

const BLANK = "\0";

/** Files that lie beside those of the environments, and belong to none. */
const NO_ENVIRONMENT =
  /^(?:(?:common|global|shared|base|example|sample|template)s?|defaults|terraform|terragrunt|root)$|^\./;

/** The one unknown in a path, and each of its values for which the file exists below one of `folders`. */
export function valuesInPath(
  path: Value,
  files: Files,
  folders: string[],
): { unknown: Unknown; values: string[] } | undefined {
  const parts = path instanceof Unknown ? partsOfText(path) : [];
  const [unknown, ...others] = parts.filter((part) => part instanceof Unknown);
  if (!unknown || others.some((other) => identityOf(other) !== identityOf(unknown))) return;
  const pattern = parts.map((part) => (typeof part === "string" ? part : BLANK)).join("");
  // An unknown that starts a path is usually an absolute folder, such as `HOME`.
  if (!/\.\w+$/.test(pattern) || pattern.startsWith(`${BLANK}/`)) return undefined;

  const { tree } = files.reading.repository;
  const values = folders.flatMap((folder) => {
    const whole = files.resolve(pattern, folder);
    const [start = "", rest = ""] = whole.split(BLANK);
    const [prefix, suffix = ""] = [baseName(`${start}x`).slice(0, -1), rest.split("/")[0]];
    const entries = tree.list(folderOf(`${start}x`));
    return [...entries.files, ...entries.folders]
      .filter((name) => name.startsWith(prefix) && name.endsWith(suffix))
      .map((name) => name.slice(prefix.length, name.length - suffix.length))
      .filter((value) => value !== "" && !NO_ENVIRONMENT.test(value))
      .filter((value) => tree.read(whole.replaceAll(BLANK, value)));
  });
  return { unknown, values: sortedUnique(values) };
}
