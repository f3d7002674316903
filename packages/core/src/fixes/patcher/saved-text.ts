import type { Edit } from "../../model/copies";
import { InputError } from "../../model/input-error";
import { decode } from "../../read/files/decode";

/** What a byte that is no UTF-8 decodes to, as the accents of a Latin-1 file do. */
const UNDECODED = "\ufffd";
const isAscii = (code: number | undefined) => code !== undefined && code < 0x80;
const utf8 = (text: string) => new TextEncoder().encode(text);

function joined(parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const all = new Uint8Array(parts.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const part of parts) {
    all.set(part, at);
    at += part.length;
  }
  return all;
}

/** A file's text beside its bytes, so that all that an edit does not touch stays as it was saved. */
export class SavedText {
  readonly text: string;
  private readonly utf16?: { isLittleEndian: boolean };

  constructor(
    private readonly name: string,
    private readonly bytes: Uint8Array,
  ) {
    this.text = decode(bytes);
    const mark = bytes.subarray(0, 2).join();
    if (mark === "255,254" || mark === "254,255") this.utf16 = { isLittleEndian: bytes[0] === 255 };
  }

  /** `edits` are in order, and do not overlap. What they add gets the file's line ends. */
  edited(edits: Edit[]): Uint8Array<ArrayBuffer> {
    const lineEnd = /\r\n?|\n/.exec(this.text)?.[0] ?? "\n";
    const parts: Uint8Array[] = [];
    let at = 0;
    for (const { start, end, text } of edits) {
      parts.push(this.bytes.subarray(at, this.byteAt(start)));
      parts.push(this.encoded(text.replace(/\r?\n/g, lineEnd)));
      at = this.byteAt(end);
    }
    return joined([...parts, this.bytes.subarray(at)]);
  }

  /** ASCII is itself in UTF-8 and in every legacy encoding, so it is what text and bytes are aligned by. */
  private byteAt(offset: number): number {
    if (this.utf16) return 2 + 2 * offset;
    if (offset >= this.text.length) return this.bytes.length;
    const hasMark = this.bytes.subarray(0, 3).join() === "239,187,191";
    let byte = hasMark ? 3 : 0;
    for (let at = 0; at < offset; at++) {
      if (isAscii(this.text.charCodeAt(at))) byte++;
      else while (byte < this.bytes.length && !isAscii(this.bytes[byte])) byte++;
    }
    return byte;
  }

  private encoded(text: string): Uint8Array {
    if (!this.utf16) {
      const linesAndMargins = text.split(/([\r\n]+[ \t-]*)/);
      return joined(
        linesAndMargins.map((part) => (part.includes(UNDECODED) ? this.moved(part) : utf8(part))),
      );
    }
    const units = new DataView(new ArrayBuffer(2 * text.length));
    for (let at = 0; at < text.length; at++)
      units.setUint16(2 * at, text.charCodeAt(at), this.utf16.isLittleEndian);
    return new Uint8Array(units.buffer);
  }

  /** A line that a fix moves has lost its accents in decoding, so its bytes are fetched from where it stood. */
  private moved(line: string): Uint8Array {
    const words = line.trim();
    const places: Uint8Array[] = [];
    for (let at = this.text.indexOf(words); at >= 0; at = this.text.indexOf(words, at + 1))
      places.push(this.bytes.subarray(this.byteAt(at), this.byteAt(at + words.length)));
    const [first] = places;
    if (!first || places.some((place) => place.join() !== first.join())) {
      throw new InputError(
        "unsupported",
        `${this.name} is not UTF-8, and the fix would garble a line that it moves. Save the file as UTF-8, and analyse it again.`,
      );
    }
    const [before = "", after = ""] = line.split(words);
    return joined([utf8(before), first, utf8(after)]);
  }
}
