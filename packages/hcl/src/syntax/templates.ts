import { trimEnd, trimStart } from "../values/unicode";
import { SYNTAX_ERROR, type Scanner } from "./scanner";
import { literal, type Expression, type Loop } from "./syntax";

/** Reads the expressions inside a template. */
export type Reader = { scanner: Scanner; expression(): Expression; loop(): Loop };

/** Outside quotes, each line is a token of its own, because `~` strips white space only within one. */
type Token =
  | { kind: "text"; text: string }
  | { kind: "interpolation"; expression: Expression }
  | { kind: "if"; test: Expression }
  | { kind: "for"; loop: Loop }
  | { kind: "else" | "endif" | "endfor" };

const PLAIN_STRING = /"[^"\\$%\n]*"/y;
const QUOTED_MARK = /\\.|([$%])\1\{|[$%]\{|["\n]|$/g;
const MARK = /([$%])\1\{|[$%]\{|$/g;
const HEREDOC = /<<-?[\w-]+[ \t]*\r?\n/y;
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

function unescaped(text: string, isQuoted: boolean): string {
  const plain = text.includes("{") ? text.replace(/([$%])\1\{/g, "$1{") : text;
  if (!isQuoted) return plain.replaceAll("\r\n", "\n");
  return plain.replace(/\\(u[\da-fA-F]{4}|U000[\da-fA-F]{5}|.)/g, (_, code: string) =>
    code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  );
}

/** The offset of the next interpolation or directive, or of the template's end. */
function endOfText(source: string, start: number, isQuoted: boolean): number {
  const marks = isQuoted ? QUOTED_MARK : MARK;
  marks.lastIndex = start;
  for (let mark = marks.exec(source); mark; mark = marks.exec(source)) {
    const isEscape = mark[0].startsWith("\\") || mark[1] !== undefined;
    if (!isEscape) return mark.index;
  }
  throw SYNTAX_ERROR;
}

function directive(reader: Reader): Token {
  const word = reader.scanner.expectWord();
  if (word === "if") return { kind: word, test: reader.expression() };
  if (word === "for") return { kind: word, loop: reader.loop() };
  if (word === "else" || word === "endif" || word === "endfor") return { kind: word };
  throw SYNTAX_ERROR;
}

/** Reads up to the closing quote or, with `findEnd`, up to the offset that it gives. */
function tokensOf(reader: Reader, findEnd?: () => number): Token[] {
  const { scanner } = reader;
  const isQuoted = !findEnd;
  let source = scanner.text.slice(0, findEnd?.());
  const tokens: Token[] = [];
  for (let stripsStart = false; ;) {
    // The end that was found belonged to a heredoc inside the last interpolation.
    if (scanner.at > source.length) source = scanner.text.slice(0, findEnd?.());
    const stop = endOfText(source, scanner.at, isQuoted);
    const stripsEnd = source.startsWith("{~", stop + 1) && source[stop] !== '"';
    const whole = unescaped(source.slice(scanner.at, stop), isQuoted);
    const lines = whole === "" ? [] : isQuoted ? [whole] : whole.split(/(?<=\n)/);
    for (const [at, line] of lines.entries()) {
      const text = stripsStart && at === 0 ? trimStart(line) : line;
      tokens.push({
        kind: "text",
        text: stripsEnd && at === lines.length - 1 ? trimEnd(text) : text,
      });
    }
    scanner.at = stop;
    if (isQuoted ? source[stop] === '"' : stop >= source.length) return tokens;

    const opening = source.slice(stop, stop + 2);
    if (opening !== "${" && opening !== "%{") throw SYNTAX_ERROR;
    scanner.at += stripsEnd ? 3 : 2;
    stripsStart = scanner.within(true, () => {
      tokens.push(
        opening === "%{"
          ? directive(reader)
          : { kind: "interpolation", expression: reader.expression() },
      );
      const strips = scanner.take("~");
      scanner.expect("}");
      return strips;
    });
  }
}

/** `<<-` removes from each line the indentation of the least indented one. Blank lines do not count. */
function removeIndentation(tokens: Token[]): void {
  const lineStarts = tokens.filter((token, at) => {
    const previous = tokens[at - 1];
    const startsLine = !previous || (previous.kind === "text" && previous.text.endsWith("\n"));
    const isBlank =
      token.kind === "text" && token.text.endsWith("\n") && trimStart(token.text) === "";
    return startsLine && !isBlank;
  });
  const indentOf = (token: Token) =>
    token.kind === "text" ? token.text.length - trimStart(token.text).length : 0;
  const least = lineStarts.reduce((width, token) => Math.min(width, indentOf(token)), Infinity);
  for (const token of lineStarts) if (token.kind === "text") token.text = token.text.slice(least);
}

/** Takes tokens up to one of `closers`, or to the end if there are none. */
function partsUpTo(tokens: Iterator<Token, undefined>, ...closers: Token["kind"][]) {
  const parts: Expression[] = [];
  let text = "";
  for (;;) {
    const token = tokens.next().value;
    if (token?.kind === "text") {
      text += token.text;
      continue;
    }
    if (text !== "") parts.push(literal(text));
    text = "";
    if (token ? closers.includes(token.kind) : closers.length === 0) {
      const template: Expression = { kind: "template", parts };
      return { template, parts, closedBy: token?.kind };
    }
    parts.push(partOf(token, tokens));
  }
}

function partOf(token: Token | undefined, rest: Iterator<Token, undefined>): Expression {
  if (token?.kind === "interpolation") return token.expression;
  if (token?.kind === "if") {
    const { template: yes, closedBy } = partsUpTo(rest, "else", "endif");
    const no = closedBy === "else" ? partsUpTo(rest, "endif").template : literal("");
    return { kind: "conditional", test: token.test, yes, no };
  }
  if (token?.kind !== "for") throw SYNTAX_ERROR;
  const items: Expression = {
    kind: "for",
    ...token.loop,
    value: partsUpTo(rest, "endfor").template,
  };
  return { kind: "call", name: "join", args: [literal(""), items] };
}

function templateOf(tokens: Token[]): Expression {
  const [first] = tokens;
  // A lone interpolation keeps its type.
  if (first?.kind === "interpolation" && tokens.length === 1) return first.expression;
  const { template, parts } = partsUpTo(tokens.values());
  return tokens.every(({ kind }) => kind === "text") ? (parts[0] ?? literal("")) : template;
}

export function quotedTemplate(reader: Reader): Expression {
  // Most strings have no escape and no interpolation.
  const plain = reader.scanner.match(PLAIN_STRING);
  if (plain !== undefined) return literal(plain.slice(1, -1));
  reader.scanner.at++;
  const template = templateOf(tokensOf(reader));
  reader.scanner.at++;
  return template;
}

export function heredocTemplate(reader: Reader): Expression {
  const { scanner } = reader;
  const opening = scanner.match(HEREDOC);
  if (opening === undefined) throw SYNTAX_ERROR;
  const closing = new RegExp(`^[ \t]*${opening.replace(/^<<-?/, "").trim()}[ \t]*$`, "gm");
  const tokens = tokensOf(reader, () => {
    closing.lastIndex = scanner.at;
    const end = closing.exec(scanner.text)?.index;
    if (end === undefined) throw SYNTAX_ERROR;
    return end;
  });
  if (opening.startsWith("<<-")) removeIndentation(tokens);
  scanner.at = closing.lastIndex;
  return templateOf(tokens);
}

/** A whole text as a template, as `templatefile` and a string of JSON syntax have it. */
export function bareTemplate(reader: Reader): Expression {
  return templateOf(tokensOf(reader, () => reader.scanner.text.length));
}
