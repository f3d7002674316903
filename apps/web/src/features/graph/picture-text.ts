import { piecesOf } from "../../lib/long-names";

export type Font = { size: number; weight: number };

/** The page's own font does not travel with a picture. These are everywhere, and have the same widths. */
export const PICTURE_FONT = 'Arial, Helvetica, "Liberation Sans", sans-serif';

/** XML has no way to write a control character or half a surrogate pair. */
export function printable(text: string): string {
  return text.replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd");
}

export function widthOf(text: string, { size, weight }: Font): number {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  if (!context) return text.length * size;
  context.font = `${weight} ${size}px ${PICTURE_FONT}`;
  return context.measureText(text).width;
}

/** As many of the pieces as fit. */
function longestStart(pieces: string[], room: number, font: Font): string {
  let line = "";
  for (const piece of pieces) {
    if (widthOf(line + piece, font) > room) break;
    line += piece;
  }
  return line;
}

/** SVG neither wraps nor has an ellipsis. A line breaks between a name's words, or else its letters. */
export function linesOf(text: string, room: number, most: number, font: Font) {
  const lines: string[] = [];
  let rest = text;
  while (widthOf(rest, font) > room && lines.length < most - 1) {
    const line = longestStart(piecesOf(rest, 0), room, font) || longestStart([...rest], room, font);
    lines.push(line);
    rest = rest.slice(line.length);
  }
  const isCut = widthOf(rest, font) > room;
  const last = isCut ? `${longestStart([...rest], room - font.size, font)}…` : rest;
  return { lines: [...lines, last], isCut };
}
