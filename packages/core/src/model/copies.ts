// A patch moves the user's own text by its range, since comments and policies may hold secrets.
import type { Patch } from "@iam-radius/contract";

export type Edit = Patch["edits"][number];
export type FileEdit = Edit & { file: string };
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

/** In HCL only the line's indentation counts, and the writer has worked out how much it changes. */
function shifted(source: string, { start, end, shift = 0 }: Range): string {
  const written = source.slice(start, end).replace(/\r\n?/g, "\n");
  if (shift >= 0) return written.replace(/\n(?=.*\S)/g, `\n${" ".repeat(shift)}`);
  return written.replace(new RegExp(`\\n[ \\t]{0,${-shift}}`, "g"), "\n");
}

/** The text with its copies written out. `sourceOf` gives the text of the file that a copy is from. */
export function withCopies(
  { text, copies = [] }: Pick<Edit, "text" | "copies">,
  sourceOf: (copy: Range) => string,
): string {
  const ranges = copies.values();
  return text.replaceAll(COPY_MARK, (mark, offset: number) => {
    const { done, value: copy } = ranges.next();
    if (done) return mark;
    if (copy.file !== undefined) return shifted(sourceOf(copy), copy);
    return movedTo(columnOf(text, offset), sourceOf(copy), copy);
  });
}
