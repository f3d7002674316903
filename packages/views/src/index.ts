export type { AccessTable, TracedLine } from "./access";
export type { DocumentView, NodeLink, StatementView } from "./access/statements";
export type { Trace } from "./access/traces";
export type { Filters } from "./filters";
export { SIZES } from "./graph/geometry";
export type { Graph, GraphEdge, GraphNode } from "./graph/graph";

export type { ListRow } from "./list";
export type { Page, Sample } from "./page";
export * from "./registry";
export { ACTION_WORDS, type GrantRow, type Row } from "./rows";
export { parseSelection, type Selection } from "./selection";
export type { Tally } from "./tally";
export { FATE_WORDS, type Look, lookAt, type Moment, MOMENTS, type RaceOrder } from "./timeline";
export { capitalised, counted, FATES, formatCount, SEVERITIES } from "@iam-radius/common";
export { ruleTitle, withControls } from "./words";
