import { z } from "zod";
import { filtersSchema } from "../filters";

const nodeIds = z.array(z.string()).max(20).default([]);

export const graphQuerySchema = filtersSchema.extend({
  /** `change` is what changes and its neighbours; in an audit, what is at risk. */
  scope: z.enum(["change", "account"]).optional(),
  foldBy: z.enum(["fate", "module", "stack"]).default("fate"),
  /** Nodes whose neighbours are drawn too. */
  expanded: nodeIds,
  /** A member of each fold that was opened, in the order of the clicks. */
  opened: nodeIds,
  /** The finding or change whose radius is put on top, in a graph too large to see at once. */
  lead: z.string().optional(),
  selection: z.string().optional(),
  /** Packs the columns, so that two fit a phone at a size that can be read. */
  isNarrow: z.boolean().default(false),
});
export type GraphQuery = z.output<typeof graphQuerySchema>;
