import type { Node } from "web-tree-sitter";
import { literal, type Expression, type Loop } from "./syntax";

/** The grammar drops the spaces of a template, so its text is cut from the source instead. */

export type Converter = {
  source: string;
  expression(node: Node | undefined): Expression;
  loop(node: Node): Loop;
};

type Quoting = "quoted" | { indent: number };

const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

function unescaped(text: string, quoting: Quoting): string {
  const plain = text.replaceAll("\r\n", "\n").replace(/([$%])\1\{/g, "$1{");
  if (quoting !== "quoted")
    return plain.replace(new RegExp(`\n[ \t]{0,${quoting.indent}}`, "g"), "\n");
  return plain.replace(/\\(u[\da-fA-F]{4}|U000[\da-fA-F]{5}|.)/g, (_, code: string) =>
    code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  );
}

class Template {
  constructor(
    private readonly converter: Converter,
    private readonly quoting: Quoting,
  ) {}

  /** The text from `start` to `end`, with the interpolations and directives among `nodes`. */
  parts(nodes: Node[], start: number, end: number): Expression[] {
    const parts: Expression[] = [];
    let at = start;
    for (const node of nodes) {
      if (node.type !== "template_interpolation" && node.type !== "template_directive") continue;
      if (node.startIndex < start || node.endIndex > end) continue;
      parts.push(...this.text(at, node.startIndex), this.dynamicPart(node));
      at = node.endIndex;
    }
    return [...parts, ...this.text(at, end)];
  }

  private text(start: number, end: number): Expression[] {
    const { source } = this.converter;
    let text = source.slice(start, end);
    if (source.startsWith("~}", start - 2)) text = text.trimStart();
    if (source.startsWith("{~", end + 1)) text = text.trimEnd();
    return text === "" ? [] : [literal(unescaped(text, this.quoting))];
  }

  private dynamicPart(node: Node): Expression {
    const expressionIn = (parent: Node | undefined) =>
      this.converter.expression(parent?.namedChildren.find(({ type }) => type === "expression"));
    if (node.type === "template_interpolation") return expressionIn(node);

    const inner = node.firstNamedChild?.namedChildren ?? [];
    const [opening, closing] = [inner[0], inner.at(-1)];
    const between = (from: Node | undefined, to: Node | undefined): Expression => ({
      kind: "template",
      parts: from && to ? [literal(""), ...this.parts(inner, from.endIndex, to.startIndex)] : [],
    });
    if (opening?.type === "template_for_start") {
      const items: Expression = {
        kind: "for",
        ...this.converter.loop(opening),
        value: between(opening, closing),
      };
      return { kind: "call", name: "join", args: [literal(""), items] };
    }
    const otherwise = inner.find(({ type }) => type === "template_else_intro");
    const yes = between(opening, otherwise ?? closing);
    return {
      kind: "conditional",
      test: expressionIn(opening),
      yes,
      no: between(otherwise, closing),
    };
  }
}

function simplest(parts: Expression[]): Expression {
  // A lone interpolation keeps its type.
  return parts.length > 1 ? { kind: "template", parts } : (parts[0] ?? literal(""));
}

export function quotedTemplate(node: Node, converter: Converter): Expression {
  const start = converter.source.indexOf('"', node.startIndex) + 1;
  return simplest(
    new Template(converter, "quoted").parts(node.namedChildren, start, node.endIndex - 1),
  );
}

export function heredocTemplate(node: Node, converter: Converter): Expression {
  const { source } = converter;
  const start = source.indexOf("\n", node.startIndex) + 1;
  const end = source.lastIndexOf("\n", node.endIndex - 1) + 1;
  const margins = source.slice(start, end).match(/^[ \t]*(?=\S)/gm) ?? [];
  const isIndented = source.startsWith("<<-", node.startIndex) && margins.length > 0;
  const indent = isIndented
    ? margins.reduce((least, { length }) => Math.min(least, length), Infinity)
    : 0;
  const parts = new Template(converter, { indent }).parts(node.namedChildren, start + indent, end);
  return simplest(parts);
}
