// Whether a module may read a file outside its own folder, as far as its text shows.
import { baseName, isWithin, outwardsFrom } from "./paths";

/** A path can lead out of a folder only if the code contains one of these. */
const WAY_OUT = /\.\.\/|\/\.\.|"\.\."|\b(?:dirname|abspath)\(|\bpath\.cwd/;

const FIXED_PATH = String.raw`\s*"(?:\$\{path\.(?:module|root)\})?[^$"]*"`;
/** A file whose path is computed may lie anywhere. */
const COMPUTED_PATH = new RegExp(String.raw`\b(?:template)?file\w*\((?!${FIXED_PATH})`);
const COMPUTED_FILENAME = new RegExp(String.raw`\bfilename"?\s*[=:](?!${FIXED_PATH})`);
/** Only for these types is the file that `filename` names read. */
const LOCAL_FILE = /\blocal_(?:sensitive_)?file\b/;

/** It gives the name of the module's own folder, which leads nowhere. */
const OWN_NAME = /\bbasename\(abspath\(path\.(?:module|root)\)\)/g;
/** In a heredoc such a line is text, so one with a quote, a call or an interpolation is kept. */
const PLAIN_COMMENT = /^[ \t]*#[^"({*\r\n]*$/gm;

export function mayReadOutside(text: string): boolean {
  const code = text.replace(PLAIN_COMMENT, "").replace(OWN_NAME, "");
  return (
    WAY_OUT.test(code) ||
    COMPUTED_PATH.test(code) ||
    (LOCAL_FILE.test(code) && COMPUTED_FILENAME.test(code))
  );
}

/**
 * Whether the values that a stack in `folder` is given may spell a path to the file, for a module
 * whose code is not in the repository to read. Such a path holds the name of the file or of a folder on
 * the way to it, unless it ends in a computed name with the file's extension.
 */
export function mayGivePathTo(file: string, folder: string, values: string): boolean {
  // Terraform and Terragrunt read these themselves.
  if (/\.(?:hcl|tfvars)$/.test(file)) return false;
  const way = outwardsFrom(file, ".").filter((path) => path === file || !isWithin(path, folder));
  const extension = /\.\w+$/.exec(file)?.[0];
  return (
    way.some((path) => values.includes(`/${baseName(path)}`)) ||
    (extension !== undefined && values.includes(`}${extension}"`))
  );
}
