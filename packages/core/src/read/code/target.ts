import { splitTraversal, type AddressPart } from "../../model/address";

/** What a traversal starts at. */
export type Target =
  | { kind: "variable" | "local"; name: string }
  | { kind: "module"; call: AddressPart; output?: string }
  | { kind: "resource"; block: AddressPart; attribute?: string }
  /** `each.key` or `count.index`. */
  | { kind: "key" }
  /** `each.value`. */
  | { kind: "element"; attribute?: string };

export function targetOf(traversal: string): Target | undefined {
  const [root, first, second, third] = splitTraversal(traversal);
  if (!root || !first) return undefined;
  switch (root.name) {
    case "var":
      return { kind: "variable", name: first.name };
    case "local":
      return { kind: "local", name: first.name };
    case "module":
      return { kind: "module", call: first, output: second?.name };
    // Terraform allows this prefix on any managed resource.
    case "resource":
      return targetOf(traversal.slice("resource.".length));
    case "count":
      return { kind: "key" };
    case "each":
      return first.name === "key" ? { kind: "key" } : { kind: "element", attribute: second?.name };
    case "data": {
      if (!second) return undefined;
      const block = { name: `data.${first.name}.${second.name}`, key: second.key };
      return { kind: "resource", block, attribute: third?.name };
    }
    default:
      return {
        kind: "resource",
        block: { name: `${root.name}.${first.name}`, key: first.key },
        attribute: second?.name,
      };
  }
}
