import type { Input } from "../model/input";
import { decode } from "./files/decode";
import { findJson } from "./files/find-json";
import type { Unpacked } from "./files/unpack";
import { readJson } from "./read-json";
import { isReduced } from "./reduced-format";
import { refusal } from "./refusals";

/** Reads one file by its content. A log may hold several plans, and a paste both plan and code. */
export async function readFile(file: Unpacked): Promise<Input[]> {
  if (file.entries) {
    const { readBinaryPlan } = await import("./binary/binary-plan");
    return [await readBinaryPlan(file.name, file.entries)];
  }
  const text = decode(file.bytes);
  if (!/\S/.test(text)) throw refusal("empty");

  const documents = findJson(text);
  if (documents.some(isReduced)) {
    const { readReduced } = await import("./reduced");
    return documents.flatMap(readReduced);
  }
  if (documents.length > 0) return documents.map((json) => readJson(file.name, json));
  const { readText } = await import("./text/read-text");
  return readText(file, text);
}
