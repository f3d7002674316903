import type { Node } from "web-tree-sitter";
import { INVALID, literal, type Expression, type Loop, type Step } from "./syntax";
import { heredocTemplate, quotedTemplate, type Converter } from "./templates";

const STEPS = ["get_attr", "index", "splat"];

function childrenOf(node: Node): Node[] {
  return node.children.filter(({ type }) => type !== "comment");
}

function ofType(nodes: Node[], type: string): Node[] {
  return nodes.filter((node) => node.type === type);
}

/** Turns the parser's tree of an expression into plain data, which outlives the tree. */
export class Expressions implements Converter {
  constructor(readonly source: string) {}

  expression(node: Node | undefined): Expression {
    return node ? this.term(childrenOf(node)) : INVALID;
  }

  loop(node: Node): Loop {
    const children = childrenOf(node);
    const names = ofType(children, "identifier").map(({ text }) => text);
    const collection = this.expression(ofType(children, "expression")[0]);
    return { valueName: names.pop() ?? "", keyName: names.pop(), collection };
  }

  /** The grammar puts a term's steps beside it, not around it. */
  private term(nodes: Node[]): Expression {
    const head = nodes.find(({ type }) => type !== "(");
    if (!head || nodes.some((node) => node.isError)) return INVALID;
    const of = this.primary(head);
    const steps = nodes
      .filter(({ type }) => STEPS.includes(type))
      .flatMap((step) => this.steps(step));
    return steps.length > 0 ? { kind: "access", of, steps } : of;
  }

  private steps(node: Node): Step[] {
    if (node.type === "get_attr")
      return [{ kind: "index", key: literal(node.lastChild?.text ?? ""), isAttribute: true }];
    const inner = node.firstNamedChild;
    if (!inner) return [];
    if (inner.type === "legacy_index")
      return [{ kind: "index", key: literal(Number(inner.text.slice(1))) }];
    const children = childrenOf(inner);
    if (node.type === "index")
      return [{ kind: "index", key: this.expression(ofType(children, "expression")[0]) }];
    return [{ kind: "splat" }, ...children.slice(1).flatMap((step) => this.steps(step))];
  }

  private primary(node: Node): Expression {
    switch (node.type) {
      case "variable_expr":
        return { kind: "name", name: node.text };
      case "numeric_lit":
        return literal(Number(node.text));
      case "bool_lit":
        return literal(node.text === "true");
      case "null_lit":
        return literal(null);
      case "string_lit":
      case "quoted_template":
        return quotedTemplate(node, this);
      case "heredoc_template":
        return heredocTemplate(node, this);
      case "expression":
      case "literal_value":
      case "template_expr":
      case "collection_value":
      case "for_expr":
      case "operation":
        return this.expression(node);
      default:
        return this.composite(node.type, childrenOf(node));
    }
  }

  private composite(type: string, children: Node[]): Expression {
    const operands = (nodes = children) =>
      ofType(nodes, "expression").map((node) => this.expression(node));
    switch (type) {
      case "tuple":
        return { kind: "tuple", items: operands() };
      case "object":
        return {
          kind: "object",
          items: ofType(children, "object_elem").map((item) => this.member(item)),
        };
      case "function_call": {
        const args = ofType(children, "function_arguments").flatMap(childrenOf);
        const spreads = args.at(-1)?.type === "ellipsis";
        return { kind: "call", name: children[0]?.text ?? "", args: operands(args), spreads };
      }
      case "conditional":
        return this.conditional(ofType(children, "expression"));
      case "for_tuple_expr":
      case "for_object_expr":
        return this.comprehension(children, operands());
      case "unary_operation":
        return {
          kind: "operation",
          operator: children[0]?.type ?? "",
          operands: [this.term(children.slice(1))],
        };
      case "binary_operation": {
        const at = children.findIndex(
          (node) => !node.isNamed && node.type !== "(" && node.type !== ")",
        );
        const sides = [children.slice(0, at), children.slice(at + 1)];
        return {
          kind: "operation",
          operator: children[at]?.type ?? "",
          operands: sides.map((side) => this.term(side)),
        };
      }
      default:
        return INVALID;
    }
  }

  /** A bare name is the key itself; in parentheses it is evaluated. */
  private member(node: Node): [Expression, Expression] {
    const [key, value] = ofType(childrenOf(node), "expression");
    const isBare = key?.childCount === 1 && key.firstChild?.type === "variable_expr";
    return [isBare ? literal(key.text) : this.expression(key), this.expression(value)];
  }

  /** The grammar groups `a ? b : c ? d : e` from the left, and HCL from the right. */
  private conditional([test, yes, no]: Node[], otherwise = this.expression(no)): Expression {
    const inner = test?.firstChild;
    if (inner?.type !== "conditional") {
      return {
        kind: "conditional",
        test: this.expression(test),
        yes: this.expression(yes),
        no: otherwise,
      };
    }
    const outer = ofType(childrenOf(inner), "expression");
    return this.conditional(
      outer,
      this.conditional(
        [outer[2], yes].filter((node) => !!node),
        otherwise,
      ),
    );
  }

  private comprehension(children: Node[], results: Expression[]): Expression {
    const [intro] = ofType(children, "for_intro");
    const [condition] = ofType(children, "for_cond").flatMap((node) =>
      ofType(childrenOf(node), "expression"),
    );
    const value = results.pop();
    if (!intro || !value) return INVALID;
    const groups = ofType(children, "ellipsis").length > 0;
    const filter = condition && this.expression(condition);
    return { kind: "for", ...this.loop(intro), key: results.pop(), value, filter, groups };
  }
}
