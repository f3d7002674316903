import { append } from "@iam-radius/common";
import type { Span, Spans } from "../../model/input";
import { elementsOf, withNames, type Evaluator, type Names } from "../hcl/evaluate";
import { blocksOf, expressionOf, traversalOf, type Block, type Body } from "../hcl/syntax";
import { attempt, derivedFrom, forced, type Hcl } from "../hcl/values";
import { OPAQUE, Unresolved } from "../keep";

function nameOf(block: Block): string {
  return block.type === "dynamic" ? (block.labels[0] ?? "") : block.type;
}

/** The blocks that a `dynamic` block makes, or one unknown if their number is. */
function expand(block: Block, names: Names, evaluator: Evaluator): Hcl[] | Unresolved {
  const forEach = expressionOf(block, "for_each");
  const [content] = blocksOf(block, "content");
  if (!forEach || !content) return OPAQUE;
  const iterator = traversalOf(expressionOf(block, "iterator")) ?? nameOf(block);
  const collection = evaluator.valueOf(forEach, names);
  const made = attempt(() =>
    elementsOf(collection).map(([key, value]) => {
      const element = new Map([
        ["key", key],
        ["value", value],
      ]);
      return argumentsOf(content, withNames(names, { [iterator]: element }), evaluator);
    }),
  );
  if (!Array.isArray(made)) return OPAQUE;
  return forced(collection) instanceof Unresolved ? derivedFrom([made, OPAQUE]) : made;
}

/** The values of a block's arguments and nested blocks; with `isWanted`, of just those. */
export function argumentsOf(
  body: Body,
  names: Names,
  evaluator: Evaluator,
  isWanted: (name: string) => boolean = () => true,
): Map<string, Hcl> {
  const values = new Map<string, Hcl>();
  for (const [name, { expression }] of body.attributes) {
    if (isWanted(name)) values.set(name, evaluator.valueOf(expression, names));
  }
  const nested = new Map<string, (Hcl[] | Unresolved)[]>();
  for (const block of body.blocks) {
    if (!isWanted(nameOf(block))) continue;
    const made =
      block.type === "dynamic"
        ? expand(block, names, evaluator)
        : [argumentsOf(block, names, evaluator)];
    append(nested, nameOf(block), made);
  }
  for (const [name, parts] of nested) {
    const blocks = parts.flat();
    if (blocks.length > 0) values.set(name, blocks);
  }
  return values;
}

/** `undefined` if the block, or one of these arguments, shares a line with other code. */
export function spansOf(block: Block, listed: string[]): Spans | undefined {
  const parts = [
    ...Array.from(block.attributes, ([name, { span }]) => ({ name, span })),
    ...block.blocks.map((nested) => ({ name: nameOf(nested), span: nested.span })),
  ];
  const spans = new Map<string, Span[]>();
  for (const { name, span } of parts.filter(
    (part) => part.name === "lifecycle" || listed.includes(part.name),
  )) {
    if (!span) return undefined;
    append(spans, name, span);
  }
  const { span, closing } = block;
  return span && closing !== undefined
    ? { block: span, closing, arguments: Object.fromEntries(spans) }
    : undefined;
}

/** The arguments among `listed` that `ignore_changes` covers. */
export function ignoredArguments(lifecycle: Body | undefined, listed: string[]): string[] {
  const ignored = expressionOf(lifecycle, "ignore_changes");
  const names = (ignored?.kind === "tuple" ? ignored.items : [ignored]).map(traversalOf);
  return listed.filter(
    (name) => names.includes(name) || names.includes("all") || names.includes("*"),
  );
}
