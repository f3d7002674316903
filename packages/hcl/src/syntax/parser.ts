import { Expressions } from "./expressions";
import { Scanner, SYNTAX_ERROR } from "./scanner";
import type { Block, Body, Expression, Span } from "./syntax";
import { bareTemplate } from "./templates";

/** `errorLine` is the first line that is not valid. The rest is read as far as it can be. */
export type ParsedFile = Body & { errorLine?: number };

const REST_OF_LINE = /[ \t]*(?:(?:#|\/\/).*)?\r?(?:\n|$)/y;
const LABEL = /"[^"\n]*"/y;
const TOP_BLOCK = /(?:resource|data|module|variable|output|provider|locals)\b[^\n=]*\{/y;
/** A line that may start an argument or a block, or end one. */
const NEXT_ITEM = /^([ \t]*)(?:\}|[\w-]+[ \t]*[={"]|[\w-]+[ \t]+[\w-]+[ \t]*[{"])/gm;
/** Each error costs a scan of what follows it. */
const MOST_ERRORS = 200;

function endOfLine(text: string, from: number): number {
  const end = text.indexOf("\n", from);
  return end < 0 ? Infinity : end;
}

class FileParser {
  errorLine?: number;
  private errors = 0;
  private readonly scanner: Scanner;
  private readonly expressions: Expressions;
  /** The last line that was counted, and the offset of its end. */
  private readonly counted: { line: number; end: number };

  constructor(private readonly text: string) {
    this.counted = { line: 1, end: endOfLine(text, 0) };
    this.scanner = new Scanner(text);
    this.expressions = new Expressions(this.scanner);
  }

  body(isTop: boolean): Body {
    const { scanner } = this;
    const body: Body = { attributes: new Map(), blocks: [] };
    for (let next = scanner.peek(true); next !== ""; next = scanner.peek(true)) {
      if (!isTop && (next === "}" || this.startsTopBlock())) break;
      const start = scanner.at;
      try {
        this.item(body, start);
      } catch (error) {
        if (error !== SYNTAX_ERROR) throw error;
        this.recover(start);
      }
    }
    return body;
  }

  /** After an error, a block's own brace may be missing. */
  private startsTopBlock(): boolean {
    const { at } = this.scanner;
    TOP_BLOCK.lastIndex = at;
    return this.errors > 0 && this.text[at - 1] === "\n" && TOP_BLOCK.test(this.text);
  }

  private item(body: Body, start: number): void {
    const { scanner } = this;
    const name = scanner.expectWord();
    if (!scanner.take("=")) {
      body.blocks.push(this.block(name, start));
      return;
    }
    body.attributes.set(name, { expression: { kind: "invalid", text: "" } });
    const expression = this.expressions.expression();
    // A line end is not required after it, since a paste may have lost them.
    body.attributes.set(name, { expression, span: this.linesOf(start) });
  }

  private block(type: string, start: number): Block {
    const { scanner } = this;
    const line = this.lineAt(start);
    const labels: string[] = [];
    while (!scanner.take("{"))
      labels.push(scanner.match(LABEL)?.slice(1, -1) ?? scanner.expectWord());
    const { attributes, blocks } = this.body(false);
    const brace = scanner.at;
    if (!scanner.take("}")) this.errorLine ??= line;
    const [span, closing] = [this.linesOf(start), this.linesOf(brace)?.[0]];
    return { type, labels, line, span, closing, attributes, blocks };
  }

  /** Goes on at the next line that stands no further in than the item that failed. */
  private recover(start: number): void {
    const { scanner, text } = this;
    this.errorLine ??= this.lineAt(start);
    const depth = start - text.lastIndexOf("\n", start) - 1;
    NEXT_ITEM.lastIndex = start + 1;
    let next = ++this.errors < MOST_ERRORS ? NEXT_ITEM.exec(text) : null;
    while (next && (next[1]?.length ?? 0) > depth - Number(next[0].endsWith("}")))
      next = NEXT_ITEM.exec(text);
    scanner.at = next?.index ?? text.length;
    scanner.skipsLines = false;
  }

  /** The offsets only grow, so each line end is counted once. */
  private lineAt(offset: number): number {
    const { counted, text } = this;
    while (counted.end < offset) {
      counted.line++;
      counted.end = endOfLine(text, counted.end + 1);
    }
    return counted.line;
  }

  /** The whole lines from `first` to here, if nothing else is on them but a comment at the end. */
  private linesOf(first: number): Span | undefined {
    const { text } = this;
    let start = first;
    while (text[start - 1] === " " || text[start - 1] === "\t") start--;
    REST_OF_LINE.lastIndex = this.scanner.at;
    if ((start > 0 && text[start - 1] !== "\n") || !REST_OF_LINE.test(text)) return undefined;
    return [start, REST_OF_LINE.lastIndex];
  }
}

/** Each keeps every offset: old Macintosh line ends, and the dots and spaces of a pasted excerpt. */
function tidied(text: string): string {
  return text
    .replace(/\r(?!\n)/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(/^[ \t]*(?:\.{3,}|…)[ \t]*$/gm, (line) => " ".repeat(line.length));
}

export function parseFile(text: string): ParsedFile {
  const parser = new FileParser(tidied(text));
  const { attributes, blocks } = parser.body(true);
  const { errorLine } = parser;
  // Without its span, a block of a broken file gets no patch.
  if (errorLine !== undefined) for (const block of blocks) block.span = undefined;
  return { attributes, blocks, errorLine };
}

export function parseTemplate(text: string): Expression {
  try {
    return bareTemplate(new Expressions(new Scanner(tidied(text))));
  } catch (error) {
    if (error !== SYNTAX_ERROR) throw error;
    return { kind: "invalid", text };
  }
}

/** A whole text as one expression, as a type in JSON syntax or a `TF_VAR_` variable has it. */
export function parseExpression(text: string): Expression {
  const scanner = new Scanner(text);
  try {
    const expression = scanner.within(true, () => new Expressions(scanner).expression());
    if (scanner.peek(true) === "") return expression;
  } catch (error) {
    if (error !== SYNTAX_ERROR) throw error;
  }
  return { kind: "invalid", text };
}
