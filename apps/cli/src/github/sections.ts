/** One comment holds a section for each stack of a pull request. */
export type Sections = Map<string, string>;

export const COMMENT_MARK = "<!-- iam-radius -->";
const SECTION_MARK = /^<!-- iam-radius (\S+) -->$/m;
/** GitHub's limit is 65,536. */
const MAX_LENGTH = 65_000;

/** Percent-encoded, so that no name can end the mark. */
export function sectionKey(stack: string): string {
  return encodeURIComponent(stack).replaceAll("-", "%2D");
}

export function parseSections(comment: string): Sections {
  const [, ...parts] = comment.replaceAll("\r\n", "\n").split(SECTION_MARK);
  const sections: Sections = new Map();
  for (let at = 0; at < parts.length; at += 2)
    sections.set(parts[at] ?? "", parts[at + 1]?.trim() ?? "");
  return sections;
}

/** The verdict, the headline and the link. */
export function opening(section: string): string {
  return section.split("\n\n", 2).join("\n\n");
}

function heading(section: string): string {
  return section.split("\n", 1).join("");
}

/** While the comment is too long, the longest sections shrink to their opening, and then to their heading. */
export function formatComment(sections: Sections): string {
  const texts = new Map([...sections].sort(([a], [b]) => (a < b ? -1 : 1)));
  const format = () =>
    [
      COMMENT_MARK,
      ...Array.from(
        texts,
        ([key, text]) =>
          `<!-- iam-radius ${key} -->\n${text.replaceAll("<!-- iam-radius", "<!--  iam-radius")}`,
      ),
    ].join("\n\n");

  for (const shrink of [opening, heading]) {
    for (const [key, text] of [...texts].sort(([, a], [, b]) => b.length - a.length)) {
      if (format().length <= MAX_LENGTH) return format();
      texts.set(key, shrink(text));
    }
  }
  return format().slice(0, MAX_LENGTH);
}

export function holdsSection(comment: string, key: string, text: string): boolean {
  const section = parseSections(comment).get(key);
  return section !== undefined && (section === heading(text) || opening(section) === opening(text));
}
