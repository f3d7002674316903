// Whether a module may read a file outside its own folder, as far as its text shows.
import { baseName } from "./paths";

/** A path can lead out of a folder only if the code contains one of these. */
const WAY_OUT = /\.\.\/|\/\.\.|"\.\."|\b(?:dirname|abspath)\(|\bpath\.cwd/;

const FIXED_PATH = String.raw`\s*"(?:\$\{path\.(?:module|root)\})?[^$"]*"`;
/** A file whose path is computed may lie anywhere. */
const COMPUTED_PATH = new RegExp(String.raw`\b(?:template)?file\w*\((?!${FIXED_PATH})`);
const COMPUTED_FILENAME = new RegExp(String.raw`\bfilename"?\s*[=:](?!${FIXED_PATH})`);
/** Only for these types is the file that `filename` names read. */
const LOCAL_FILE = /\blocal_(?:sensitive_)?file\b/;

const READ_BY_FIXED_PATH = /(?:\b(?:template)?file\(|\bfilename"?\s*[=:])\s*"([^"]*)"/g;
const FILE_CALL = /\b(?:template)?file\w*\(/;

/** This call gives the name of the module's own folder, which leads nowhere. */
const OWN_NAME = /\bbasename\(abspath\(path\.(?:module|root)\)\)/g;
/** In a heredoc such a line is text, so one with a quote, a call or an interpolation is kept. */
const PLAIN_COMMENT = /^[ \t]*#[^"({*\r\n]*$/gm;

const withoutHarmless = (text: string) => text.replace(PLAIN_COMMENT, "").replace(OWN_NAME, "");

export function mayReadOutside(text: string): boolean {
  const code = withoutHarmless(text);
  return (
    WAY_OUT.test(code) ||
    COMPUTED_PATH.test(code) ||
    (LOCAL_FILE.test(code) && COMPUTED_FILENAME.test(code))
  );
}

/** These lead to a module's own package. */
const WITHIN_PACKAGE = /(?:\$\{path\.module\}\/|\bsource"?\s*[=:]\s*")[./]*/g;

/** Whether a remote module's own code may spell a path that leaves the folder of the stack that calls it. */
export function mayLeaveStack(text: string): boolean {
  return WAY_OUT.test(withoutHarmless(text).replace(WITHIN_PACKAGE, ""));
}

/** Whether a template, a document or a variables file may hold a path that leaves the folder, or read a further file. */
export function mayPointOutside(text: string): boolean {
  return WAY_OUT.test(text.replace(PLAIN_COMMENT, "")) || FILE_CALL.test(text);
}

/** The names, without their folders, of the files whose text a module reads by a fixed path. */
export function fileNamesReadBy(text: string): string[] {
  return [...text.matchAll(READ_BY_FIXED_PATH)]
    .filter(([use]) => !use.startsWith("filename") || LOCAL_FILE.test(text))
    .map(([, path = ""]) => baseName(path));
}
