import grammar from "@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm";
import { Language, Parser, type Node, type Tree } from "web-tree-sitter";
import runtime from "web-tree-sitter/web-tree-sitter.wasm";
import type { Span } from "../../model/input";
import { LIMITS, overLimit } from "../limits";
import { refusal } from "../refusals";
import { Expressions } from "./expressions";
import { expressionOf, INVALID, type Block, type Body, type Expression } from "./syntax";

/** `errorLine` is the first line that is not valid. The rest is read as far as it can be. */
export type ParsedFile = Body & { errorLine?: number };

const REST_OF_LINE = /[ \t]*(?:(?:#|\/\/).*)?\r?\n/y;

export type HclParser = { file(text: string): ParsedFile; template(text: string): Expression };

/** The whole lines of a node that has them to itself, but for a comment at the end. */
function linesOf({ startIndex, endIndex }: Node, text: string): Span | undefined {
  let start = startIndex;
  while (text[start - 1] === " " || text[start - 1] === "\t") start--;
  REST_OF_LINE.lastIndex = endIndex;
  if ((start > 0 && text[start - 1] !== "\n") || !REST_OF_LINE.test(text)) return undefined;
  // The text was given a last line end that the file may lack.
  return [start, Math.min(REST_OF_LINE.lastIndex, text.length - 1)];
}

function readBody(
  nodes: Node[],
  expressions: Expressions,
  body: Body = { attributes: new Map(), blocks: [] },
): Body {
  for (const node of nodes) {
    if (node.type === "block") body.blocks.push(readBlock(node, expressions));
    else if (node.type === "body" || node.isError) readBody(node.namedChildren, expressions, body);
    else if (node.type === "attribute") {
      const [name, ...rest] = node.namedChildren;
      const value = node.hasError ? undefined : rest.find(({ type }) => type === "expression");
      body.attributes.set(name?.text ?? "", {
        expression: expressions.expression(value),
        span: linesOf(node, expressions.source),
      });
    }
  }
  return body;
}

function readBlock(node: Node, expressions: Expressions): Block {
  const children = node.namedChildren;
  const [type = "", ...labels] = children
    .filter((child) => child.type === "identifier" || child.type === "string_lit")
    .map(({ text }) => text.replaceAll('"', ""));
  return {
    type,
    labels,
    line: node.startPosition.row + 1,
    span: linesOf(node, expressions.source),
    closing: node.lastChild ? linesOf(node.lastChild, expressions.source)?.[0] : undefined,
    ...readBody(children, expressions),
  };
}

function firstError(node: Node): Node {
  const child = node.children.find(({ hasError }) => hasError);
  return child ? firstError(child) : node;
}

/** Each keeps every offset: old Macintosh line ends, and the dots and spaces of a pasted excerpt. */
function tidied(text: string): string {
  return text
    .replace(/\r(?!\n)/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(/^[ \t]*(?:\.{3,}|…)[ \t]*$/gm, (line) => " ".repeat(line.length));
}

const CHUNK = 1024;
const GRACE_MS = 3000;
/** Some twenty times what valid source takes. */
const MS_PER_CHARACTER = 0.05;

/**
 * Recovery from errors can take quadratic time, and the parser does not tell when it is in error.
 * Only a clock can stop it, and it stops nothing that makes headway.
 */
function boundedParse(parser: Parser, text: string): Tree {
  const start = performance.now();
  let [reached, isStopped, isDone] = [0, false, false];
  const isStuck = () =>
    (isStopped ||= performance.now() - start > GRACE_MS + reached * MS_PER_CHARACTER);
  const read = (offset: number) => {
    reached = Math.max(reached, offset);
    // The tree reads a node's text in the same way.
    return isDone || !isStuck() ? text.slice(offset, offset + CHUNK) : undefined;
  };
  const tree = parser.parse(read, null, { progressCallback: isStuck });
  isDone = true;
  if (tree && !isStopped) return tree;
  tree?.delete();
  parser.reset();
  throw refusal("brokenSource");
}

function parseFile(parser: Parser, written: string): ParsedFile {
  if (written.length > LIMITS.sourceFileSize) throw overLimit("sourceFileSize");
  const text = `${tidied(written)}\n`;
  const tree = boundedParse(parser, text);
  try {
    const root = tree.rootNode;
    const errorLine = root.hasError ? firstError(root).startPosition.row + 1 : undefined;
    return { ...readBody(root.namedChildren, new Expressions(text)), errorLine };
  } finally {
    tree.delete();
  }
}

const BLOCK_START = /^(?=(?:resource|data|module|variable|output|provider|locals)\b[^\n=]*\{)/m;
const MOST_PIECES = 500;

/** One error can swallow all that follows it, so a broken file is read again, a block at a time. */
function parseLeniently(parser: Parser, text: string): ParsedFile {
  const whole = parseFile(parser, text);
  const pieces = whole.errorLine === undefined ? [] : text.split(BLOCK_START);
  if (pieces.length < 2 || pieces.length > MOST_PIECES) return whole;

  const file: ParsedFile = { attributes: whole.attributes, blocks: [] };
  let linesBefore = 0;
  for (const piece of pieces) {
    const { blocks, errorLine } = parseFile(parser, piece);
    // Without its span, a block of a broken file gets no patch.
    for (const block of blocks)
      file.blocks.push({ ...block, line: linesBefore + (block.line ?? 1), span: undefined });
    file.errorLine ??= errorLine && linesBefore + errorLine;
    linesBefore += piece.split("\n").length - 1;
  }
  return { ...file, errorLine: file.errorLine ?? whole.errorLine };
}

async function start(): Promise<HclParser> {
  // Without `locateFile` the runtime works out a path to its file, though it has the bytes.
  await Parser.init({ wasmBinary: runtime, locateFile: () => "" });
  const parser = new Parser().setLanguage(await Language.load(grammar));
  return {
    file: (text) => parseLeniently(parser, text),
    template: (text) => {
      const file = parseFile(parser, `text = <<END_OF_TEMPLATE\n${text}\nEND_OF_TEMPLATE\n`);
      return {
        kind: "call",
        name: "trimsuffix",
        args: [expressionOf(file, "text") ?? INVALID, { kind: "literal", value: "\n" }],
      };
    },
  };
}

let started: Promise<HclParser> | undefined;

export function hclParser(): Promise<HclParser> {
  return (started ??= start());
}
