import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Input, InputFile } from "../model/input";
import { InputError } from "../model/input-error";
import { objectOf } from "./json";
import { readJson } from "./read-json";
import { refusal } from "./refusals";

function parse(text: string): unknown {
  if (text.trim() === "") throw refusal("empty");
  try {
    return JSON.parse(text);
  } catch {
    throw refusal("brokenJson");
  }
}

/** Recognises each file by its content, and keeps only what decides access. */
export async function reduce(files: InputFile[]): Promise<Input[]> {
  await Promise.resolve();
  return files.map(({ name, bytes }) => {
    try {
      return readJson(name, objectOf(parse(legacyHookDecode(bytes))));
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(error.code, `${name} ${error.message}`)
        : error;
    }
  });
}
