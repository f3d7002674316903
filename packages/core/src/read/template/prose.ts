const SECTION =
  /^["']?(?:AWSTemplateFormatVersion|Description|Metadata|Parameters|Rules|Mappings|Conditions|Transform|Globals|Resources|Outputs|Hooks)["']?\s*:|^[\w.-]+:\s*(?:&\S+\s*)?$/;

/** Blanks the paragraphs before and after a YAML template. Offsets and line numbers stay. */
export function withoutProse(text: string): string {
  const margin = /^([ \t]*)["']?Resources["']?[ \t]*:/m.exec(text)?.[1];
  if (margin === undefined || /^\s*\{/.test(text)) return text;
  const lines = text.split("\n");
  const isSection = (line: string) =>
    line.startsWith(margin) && SECTION.test(line.slice(margin.length));
  const isInside = (line: string) =>
    line.search(/\S/) > margin.length || /^\s*(?:$|#|- |[\]}])/.test(line);
  const resources = lines.findIndex((line) => isSection(line) && line.includes("Resources"));
  const isProse = (line: string) => !isSection(line) && !isInside(line);
  const lastBefore = lines.findLastIndex((line, at) => at < resources && isProse(line));
  const start = lines.findIndex((line, at) => at > lastBefore && isSection(line));
  const end = lines.findIndex((line, at) => at > resources && isProse(line));
  // A stray line in the middle of a template is an error, and not its start or its end.
  const isTemplate = (line: string) => /^\s+Type\s*:/.test(line);
  const blanked = (from: number, to?: number) => {
    const some = lines.slice(from, to);
    return some.some(isTemplate) ? some : some.map((line) => line.replace(/[^\r]/g, " "));
  };
  const [first, last] = [lastBefore < 0 ? 0 : start, end < 0 ? lines.length : end];
  return [...blanked(0, first), ...lines.slice(first, last), ...blanked(last)].join("\n");
}
