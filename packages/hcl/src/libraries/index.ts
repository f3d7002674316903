// A separate entry point, so that reading a plan does not load these libraries.
import { cached } from "@iam-radius/common";
import { anything, fixed, string, type Functions } from "../functions/definition";
import { decodeJson, decodeText } from "../functions/json";
import { textOf } from "../values/text";
import type { Value } from "../values/value";
import { CIDR_FUNCTIONS } from "./cidr";
import { decodeCsv } from "./csv";
import { ENCODING_FUNCTIONS } from "./encoding";
import { regexFunctions } from "./regex";
import { decodeYaml } from "./yaml-decode";
import { encodeYaml } from "./yaml-encode";

export { FILE_ENCODINGS } from "./encoding";

const OPAQUE_FUNCTIONS: Functions = Object.fromEntries(
  Object.entries({ ...CIDR_FUNCTIONS, ...ENCODING_FUNCTIONS }).map(([name, definition]) => [
    name,
    { ...definition, isOpaque: true },
  ]),
);

/** A function that decodes each known text once. */
function decodingOnce(decode: Parameters<typeof decodeText>[1]) {
  const values = new Map<string, Value>();
  return fixed([textOf], (text) => {
    const decoded = () => decodeText(text, decode);
    return typeof text === "string" ? cached(values, text, decoded) : decoded();
  });
}

/**
 * The built-in functions that need a library or that remember their results. Evaluators that share
 * them compile each pattern and decode each document once.
 */
export function libraryFunctions(): Functions {
  return {
    ...OPAQUE_FUNCTIONS,
    ...regexFunctions(),
    csvdecode: fixed([string], decodeCsv),
    jsondecode: decodingOnce(decodeJson),
    yamldecode: decodingOnce(decodeYaml),
    yamlencode: fixed([anything], encodeYaml),
  };
}
