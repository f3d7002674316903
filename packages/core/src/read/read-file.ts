import { decode } from "./files/decode";
import { findJson } from "./files/find-json";
import type { Unpacked } from "./files/unpack";
import { findTemplate } from "./find-template";
import { readJson } from "./read-json";
import { isReduced } from "./reduced-format";
import { refusal } from "./refusals";
import type { RawInput } from "./secrets/marked";

/** Reads one file by its content. A log may hold several plans, and a paste both plan and code. */
export async function readFile(file: Unpacked): Promise<RawInput[]> {
  if (file.entries) {
    const { readBinaryPlan } = await import("./binary/binary-plan");
    return [await readBinaryPlan(file.name, file.entries)];
  }
  const text = decode(file.bytes);
  if (!/\S/.test(text)) throw refusal("empty");

  const documents = findJson(text);
  const template = findTemplate(text, documents[0]);
  if (template !== undefined) {
    const [{ readTemplate }, { hashOfFile }] = await Promise.all([
      import("./template/read-template"),
      import("./files/hash"),
    ]);
    // A patch's offsets hold only where the template is the whole file.
    return [
      await readTemplate(file.name, template, () =>
        hashOfFile(template === text ? file.bytes : new TextEncoder().encode(template)),
      ),
    ];
  }
  if (documents.some(isReduced)) {
    const { readReduced } = await import("./reduced");
    return documents.flatMap(readReduced);
  }
  if (documents.length > 0) return Promise.all(documents.map((json) => readJson(file.name, json)));
  const { readText } = await import("./text/read-text");
  return readText(file, text);
}
