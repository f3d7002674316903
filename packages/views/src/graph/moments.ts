import type { Fate } from "@iam-radius/contract";
import { harmOf } from "../harm";
import { lookAt, type Moment, type RaceOrder } from "../timeline";
import type { Graph, GraphNode } from "./graph";

/** How a node is drawn at one moment. A ghost is not there then. */
export type CardLook = { fate: Fate; subtitle: string; isGhost: boolean };

/** The apply's own outcome shows during and after it. At any other moment, a node follows its edges. */
export function cardAt(graph: Graph, node: GraphNode, moment: Moment, order?: RaceOrder): CardLook {
  const { fate, change, plainSubtitle } = node;
  const isGhost =
    moment === "now" ? change === "created" : moment !== "during" && change === "deleted";
  if (moment === "now")
    return { fate: "kept", subtitle: isGhost ? "Not there yet" : plainSubtitle, isGhost };
  const isOfThisApply = moment === "during" || moment === "after";
  if (isOfThisApply && !(order && fate === "raced"))
    return { fate, subtitle: node.fittedSubtitle, isGhost: false };
  const [worst] = graph.edges
    .filter(({ from }) => from === node.id)
    .map((edge) => lookAt(edge, moment, order))
    .filter(({ word, ghost }) => word && !ghost)
    .sort((a, b) => harmOf(b) - harmOf(a));
  if (isGhost) return { fate: "kept", subtitle: "Gone", isGhost };
  const subtitle = worst ? `Grant: ${worst.word?.toLowerCase()}` : plainSubtitle;
  return { fate: worst?.fate ?? "kept", subtitle, isGhost };
}
