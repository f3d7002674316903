// A patch moves the user's own text by its range, since comments and policies may hold secrets.
import type { Patch } from "@iam-radius/contract";

export type Edit = Patch["edits"][number];
export type Range = NonNullable<Edit["copies"]>[number];

export const COPY_MARK = "\uFFFC";

function columnOf(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text[start - 1] !== "\n" && text[start - 1] !== "\r") start--;
  return offset - start;
}

/** The range's text, with its later lines as far from `column` as they were from its first. */
function movedTo(column: number, source: string, { start, end }: Range): string {
  const written = source.slice(start, end).replace(/\r\n?/g, "\n");
  const margins = (written.match(/(?<=\n)[ \t]*(?=\S)/g) ?? []).map(({ length }) => length);
  if (margins.length === 0) return written;
  const margin = margins.reduce((a, b) => Math.min(a, b), columnOf(source, start));
  return written.replace(new RegExp(`(?<=\\n)[ \\t]{${margin}}(?=.*\\S)`, "g"), " ".repeat(column));
}

/** The edit with its copies written out. */
export function withCopies(source: string, { start, end, text, copies = [] }: Edit): Edit {
  const ranges = copies.values();
  const filled = text.replaceAll(COPY_MARK, (mark, offset: number) => {
    const { done, value } = ranges.next();
    return done ? mark : movedTo(columnOf(text, offset), source, value);
  });
  return { start, end, text: filled };
}
